// The stage that long work has reached, and the button that cancels it.

import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import type { Stage } from "../state/operations.js";
import { View } from "./view.js";

const STAGES: Record<Stage, string> = {
  neighbors: "Finding neighbours",
  graph: "Building the graph",
  eigenvectors: "Finding eigenvectors",
  labels: "Assigning labels",
  "k-means": "Running k-means",
};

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
    /* Quick work is over before this appears, so nothing flickers. */
    .late { animation: appear 0s 350ms backwards; }
    @keyframes appear { from { visibility: hidden; } }
  `;

  protected override topics = ["status", "stage"] as const;

  override render() {
    const { status, stage } = this.store.state;
    const { solver } = this.store;
    if (status === "cancelled") {
      return html`<div class="row small">Cancelled <button @click=${() => solver.wake()}>Resume</button></div>`;
    }
    if (status !== "working" && status !== "loading") return nothing;
    const doing = status === "loading" ? "Loading" : (stage && STAGES[stage]) || "Working";
    return html`<div class="row small late">${doing}… <button @click=${() => solver.cancel()}>Cancel</button></div>`;
  }
}
