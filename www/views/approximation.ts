// What an approximation gains and loses: its time and its labels beside those of the exact method.

import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { formatCount, formatScore, formatTime } from "../format.js";
import type { Result } from "../state/solver.js";
import { View } from "./view.js";

@customElement("sp-approximation")
export class Approximation extends View {
  protected override topics = ["result"] as const;

  @state() private comparison = "";
  private compared: Result | null = null;

  override willUpdate() {
    const { result } = this.store.state;
    if (result === this.compared) return;
    this.compared = result;
    if (result?.spectral.approximate) this.compare(result);
    else this.dismiss("compareWithExact");
  }

  private async compare({ options: { nystrom, subsample, ...options }, spectral, scene }: Result) {
    this.comparison = "Computing the exact answer, to compare…";
    try {
      const job = { points: scene.points, priority: "background" } as const;
      const exact = await this.ask("compareWithExact", { options, labels: spectral.labels }, job);
      if (!exact) return;
      this.comparison = `The exact answer took ${formatTime(exact.milliseconds)}; the two agree with ARI ${formatScore(exact.ari)}.`;
    } catch (error) {
      this.comparison = `There is no exact answer to compare with. ${(error as Error).message}`;
    }
  }

  override render() {
    const { result } = this.store.state;
    if (!result?.spectral.approximate) return nothing;
    const { nystrom, subsample } = result.options;
    const method = nystrom
      ? `Nyström with ${formatCount(nystrom)} landmarks`
      : `a subsample of ${formatCount(subsample ?? 0)} rows`;
    return html`<p><b>Approximate:</b> ${method} took ${formatTime(result.spectral.milliseconds)}. ${this.comparison}</p>`;
  }
}
