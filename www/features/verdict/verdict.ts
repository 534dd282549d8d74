// What the result means, in a sentence or two, with a button for each remedy.

import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import type { Remedy } from "../../../pkg/spectral_playground.js";
import { settingsOfGraph } from "../../model/graphs.js";
import { View } from "../../views/view.js";

@customElement("sp-verdict")
export class VerdictView extends View {
  static override styles = css`
    button { min-height: 24px; margin-left: 8px; padding: 0 8px; border-color: var(--accent); color: var(--accent); font-size: 13px; }
  `;

  protected override topics = ["result", "show"] as const;

  override render() {
    const { store } = this;
    const verdict = store.state.result?.verdict;
    if (!verdict) return nothing;
    // A remedy would change a control that is not there.
    const offered = verdict.remedies.filter(({ k }) => store.shows(k ? "clusters" : "scale"));
    const apply = ({ k, graph }: Remedy) =>
      store.set({ ...(k && { k }), ...(graph && settingsOfGraph(graph)) });
    return html`<p data-verdict=${verdict.code}>
      ${verdict.message}${offered.map((remedy) => html`<button @click=${() => apply(remedy)}>${remedy.label}</button>`)}
    </p>`;
  }
}
