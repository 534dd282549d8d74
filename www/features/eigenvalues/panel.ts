// The panel of eigenvalues: their chart, or a table.

import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { formatEigenvalue } from "../../base/format.js";
import type { Result } from "../../state/result.js";
import { segments } from "../../ui/fields.js";
import { term } from "../../ui/term.js";
import { describeGap } from "../../views/eigenvalue-chart.js";
import { panel } from "../../views/panel.js";
import { View } from "../../views/view.js";
import "../../views/eigenvalue-chart.js";

const VIEWS: ["log" | "linear" | "table", string][] = [
  ["log", "log"],
  ["linear", "linear"],
  ["table", "table"],
];

@customElement("sp-eigenvalues")
export class EigenvaluePanel extends View {
  static override styles = css`
    .panel { height: 100%; }
    .stage { position: relative; flex: 1; min-height: calc(var(--plot-height) + 40px); }
    sp-eigenvalue-chart, .numbers { position: absolute; inset: 0; }
    .numbers { overflow: auto; padding: 4px 12px; }
    .narrow { display: none; }
    @container (max-width: 1000px) { .wide { display: none; } .narrow { display: inline; } }
    table { width: 100%; }
    .stage > p { position: absolute; inset: 0; display: grid; place-content: center; padding: 24px; text-align: center; }
  `;

  @state() private tabulated = false;

  override render() {
    const { store } = this;
    const { result } = store.state;
    const views = segments("View", this.tabulated ? "table" : store.scene.settings.axis, VIEWS, (view) => {
      this.tabulated = view === "table";
      if (view !== "table") store.set({ axis: view });
    });
    const body = html`<div class="stage">
      ${this.tabulated ? nothing : html`<sp-eigenvalue-chart></sp-eigenvalue-chart>`}
      ${result ? this.table(result) : html`<p class="muted">Each separate group shows up here as an eigenvalue near zero.</p>`}
    </div>`;
    const heading = {
      about: "eigenvalue",
      subtitle: html`one <span class="wide">near zero</span><span class="narrow">≈ 0</span> per group, then a ${term("gap")}`,
    } as const;
    return panel("Eigenvalues", body, nothing, {
      ...heading,
      menu: html`<p class="heading">View</p>${views}`,
    });
  }

  /** Screen readers get the table beside the chart as well. */
  private table(result: Result) {
    return html`<div class=${this.tabulated ? "numbers" : "unseen"} tabindex=${this.tabulated ? 0 : nothing}>
      <table>
        <caption class="small muted">${describeGap(result)}</caption>
        <tr><th scope="col">Rank</th><th scope="col">Eigenvalue</th></tr>
        ${Array.from(
          result.spectral.eigenvalues,
          (value, at) => html`<tr><th scope="row">${at + 1}</th><td>${formatEigenvalue(value)}</td></tr>`,
        )}
      </table>
    </div>`;
  }
}
