// Clusters: k, for both methods.

import { css, html } from "lit";
import { customElement } from "lit/decorators.js";
import { LIMITS } from "../../../pkg/limits.js";
import { setFromText } from "../../state/typed.js";
import { numberField } from "../../ui/fields.js";
import { controlName, nameStyles } from "../../ui/main-control.js";
import { View } from "../../views/view.js";

@customElement("sp-cluster-count")
export class ClusterCount extends View {
  static override styles = [
    nameStyles,
    css`
      :host { flex: none !important; }
      .name { min-width: 6.6em; }
      .stepper { display: flex; gap: 3px; }
      .stepper input[type="number"] { width: 42px; padding: 0; font-size: 16px; font-weight: 600; text-align: center; }
    `,
  ];

  override render() {
    const { store } = this;
    const chosen = store.scene.settings.k;
    const k = chosen === "auto" ? store.state.result?.spectral.k : chosen;
    const step = (by: number) => store.set({ k: Math.min(LIMITS.clusters, Math.max(1, (k ?? 1) + by)) });
    return html`
      ${controlName("clusters", "Clusters", chosen === "auto" ? "set by Auto" : `held at ${k}`)}
      <span class="stepper">
        <button aria-label="Decrease k" @click=${() => step(-1)}>−</button>
        ${numberField({ name: "Clusters", value: k ?? "", min: 1, change: (text) => setFromText(store, "k", text, "auto") })}
        <button aria-label="Increase k" @click=${() => step(1)}>+</button>
      </span>
    `;
  }
}
