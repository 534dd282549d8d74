// What an approximation gains and loses: its time and its labels beside those of the exact method.

import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { formatCount, formatScore, formatTime } from "../../base/format.js";
import type { Result } from "../../state/result.js";
import { failureOf, isPending, View } from "../../views/view.js";

@customElement("sp-approximation")
export class Approximation extends View {
  static override styles = css`button { min-height: 24px; font-size: 13px; }`;

  protected override topics = ["result"] as const;

  private readonly comparison = this.follow(
    () => [this.store.state.result],
    async (result) =>
      result?.spectral.approximate ? this.compare(result) : void this.dismiss("compareWithExact"),
  );

  private async compare({ options: { nystrom, subsample, ...options }, spectral, scene }: Result) {
    const job = { points: scene.points, priority: "background" } as const;
    const exact = await this.ask("compareWithExact", { options, labels: spectral.labels }, job);
    return (
      exact &&
      `The exact answer took ${formatTime(exact.milliseconds)}; the two agree with ARI ${formatScore(exact.ari)}.`
    );
  }

  override render() {
    const { result } = this.store.state;
    if (!result?.spectral.approximate) return nothing;
    const { nystrom, subsample } = result.options;
    const failure = failureOf(this.comparison);
    const outcome = failure ? `There is no exact answer to compare with. ${failure}` : this.comparison.value;
    const method = nystrom
      ? `Nyström with ${formatCount(nystrom)} landmarks`
      : `a subsample of ${formatCount(subsample ?? 0)} rows`;
    return html`<p><b>Approximate:</b> ${method} took ${formatTime(result.spectral.milliseconds)}. ${isPending(this.comparison) ? "Computing the exact answer, to compare…" : outcome}
      <button @click=${() => this.store.set({ nystrom: null, subsample: null })}>Go back to exact</button></p>`;
  }
}
