// How far long work has got, and the ways out of it.

import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { formatCount } from "../base/format.js";
import { countOf } from "../model/scene.js";
import type { Stage } from "../state/operations.js";
import { View } from "./view.js";

const STAGES: Record<Stage, string> = {
  neighbors: "Finding neighbours",
  graph: "Building the graph",
  eigenvectors: "Finding eigenvectors",
  labels: "Assigning labels",
  "k-means": "Running k-means",
};

/** A stage's pace says little until it has run for this long. */
const PACE_KNOWN_MS = 1000;
/** A wait that is worth a quicker, approximate answer. */
const LONG_WAIT_MS = 6000;
const SUBSAMPLE = 2000;

@customElement("sp-progress")
export class Progress extends View {
  static override styles = css`
    :host { position: absolute; inset: 4px 4px auto; display: flex; justify-content: center; pointer-events: none; }
    div.row {
      justify-content: center;
      padding: 4px 4px 4px 12px;
      border: 1px solid var(--line);
      border-radius: var(--radius);
      background: var(--surface);
      box-shadow: 0 2px 10px #0002;
      pointer-events: auto;
    }
    progress { width: 96px; accent-color: var(--accent); }
    /* Quick work is over before this appears, so nothing flickers. */
    .late { animation: appear 0s 350ms backwards; }
    @keyframes appear { from { visibility: hidden; } }
  `;

  protected override topics = ["status", "progress"] as const;

  /** A stage may be silent for a long while, and the wait grows all the same. */
  private tick?: number;
  /** When the job began that has earned the offer of a subsample, which then stays. */
  private offeredFor?: number;

  override render() {
    const { status, progress } = this.store.state;
    const { solver } = this.store;
    clearTimeout(this.tick);
    if (status === "cancelled") {
      return html`<div class="row small">Cancelled <button @click=${() => solver.wake()}>Resume</button></div>`;
    }
    if (status !== "working" && status !== "loading") return nothing;
    this.tick = setTimeout(() => this.requestUpdate(), PACE_KNOWN_MS);
    const doing = status === "loading" ? "Loading" : (progress && STAGES[progress.stage]) || "Working";
    return html`<div class="row small late">
      <span>${doing}…</span>
      <progress aria-label=${doing} value=${progress?.fraction || nothing}></progress>
      ${this.shortCut()}
      <button @click=${() => solver.cancel()}>Cancel</button>
    </div>`;
  }

  private shortCut() {
    const { store } = this;
    const { settings, points, network } = store.scene;
    const { progress } = store.state;
    if (!progress || network || settings.subsample || countOf(points) < 2 * SUBSAMPLE) return nothing;
    const { fraction, started, stageStarted } = progress;
    const inStage = performance.now() - stageStarted;
    const left = inStage > PACE_KNOWN_MS && fraction > 0 ? (inStage * (1 - fraction)) / fraction : 0;
    if (performance.now() - started + left > LONG_WAIT_MS) this.offeredFor = started;
    if (this.offeredFor !== started) return nothing;
    return html`<button title="Quicker, but approximate" @click=${() => store.set({ subsample: SUBSAMPLE })}>
      Use a subsample of ${formatCount(SUBSAMPLE)}
    </button>`;
  }
}
