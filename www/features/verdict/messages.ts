// What went wrong, the engine's notices, and the announcement of each result to screen readers.

import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { formatScore, plural } from "../../base/format.js";
import type { Result } from "../../state/result.js";
import { icon } from "../../ui/icons.js";
import { describeGap } from "../../views/eigenvalue-chart.js";
import { View } from "../../views/view.js";

/** A drag gives many results a second; only the one it rests on is spoken. */
const QUIET_MS = 600;

function announce(result: Result): string {
  const { k, sizes, notices } = result.spectral;
  return [
    `Spectral clustering found ${plural(k, "cluster")}, of ${k === 1 ? "size" : "sizes"} ${sizes.join(", ")}.`,
    `Its agreement with k-means is ${formatScore(result.ari.between)}.`,
    // Where there is no gap, the verdict says so.
    ...(result.spectral.suggestedK === null ? [] : [describeGap(result)]),
    result.verdict.message,
    ...notices.map(({ code }) => `Notice: ${code.replace("-", " ")}.`),
  ].join(" ");
}

@customElement("sp-messages")
export class Messages extends View {
  static override styles = css`
    :host { position: relative; }
    .warning { display: flex; align-items: center; justify-content: space-between; gap: 8px; margin: 2px 0; overflow-wrap: anywhere; }
    .warning button { min-height: 24px; padding: 0; }
    .notice { color: var(--warn); }
  `;

  protected override topics = ["result", "failure", "problem", "show"] as const;

  @state() private announcement = "";
  private announced: Result | null = null;
  private timer?: number;

  override willUpdate() {
    const { result } = this.store.state;
    if (result === this.announced) return;
    this.announced = result;
    clearTimeout(this.timer);
    if (result) this.timer = setTimeout(() => (this.announcement = announce(result)), QUIET_MS);
    else this.announcement = "";
  }

  override render() {
    const { store } = this;
    const { result, failure, problem } = store.state;
    const dismiss = html`<button class="quiet" aria-label="Dismiss" @click=${() => store.update({ problem: null })}>${icon("close")}</button>`;
    // The verdict says the others in its own words, with their remedies.
    const notices = result?.spectral.notices.filter(
      ({ code }) => code === "outliers" || !store.shows("verdict"),
    );
    return html`
      ${problem ? html`<div class="warning"><p role="alert">${problem}</p>${dismiss}</div>` : nothing}
      ${failure && failure !== problem ? html`<p class="warning" role="alert">${failure}</p>` : nothing}
      ${notices?.map(({ message }) => html`<p class="notice">${message}</p>`)}
      <p class="unseen" role="status" aria-live="polite">${this.announcement}</p>
    `;
  }
}
