// Step 3: the points coloured by each of the lowest eigenvectors, beside the chart of their eigenvalues.

import { css, html } from "lit";
import { customElement } from "lit/decorators.js";
import { formatEigenvalue, subscript } from "../../base/format.js";
import type { Result } from "../../state/result.js";
import "../../views/eigenvalue-chart.js";
import { signedRamp } from "./ramps.js";
import { note, StepView, stepStyles } from "./step.js";

const MOST_PICTURES = 10;

@customElement("sp-eigenvectors")
export class EigenvectorStep extends StepView<Uint8Array[]> {
  static override styles = [
    stepStyles,
    css`
      .figures { grid-template-columns: 2fr 1fr; }
      .small-plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(104px, 1fr)); gap: 4px; align-content: start; }
      .small-plots > div { border: 1px solid transparent; border-radius: 6px; }
      .small-plots > .used { border-color: var(--edge); }
      .small-plots > .lit { border-color: var(--accent); background: var(--tint); }
      sp-picker { height: auto; aspect-ratio: 1; }
      sp-eigenvalue-chart { position: absolute; inset: 0; }
      @container (max-width: 700px) { .figures { grid-template-columns: none; grid-auto-flow: row; } }
    `,
  ];

  protected override topics = ["result", "status", "dark", "rank"] as const;
  protected readonly name = "Eigenvectors";
  protected readonly subtitle = "Step 3: find the smoothest patterns";

  protected explain(result: Result | null) {
    const laplacian = result?.spectral.laplacian ?? "symmetric";
    const [mass, values] = laplacian === "unnormalized" ? ["", "u"] : ["d_i ", "f"];
    const change = `∑_ij w_ij ( ${values}_i − ${values}_j )^2`;
    return {
      formulas: [
        laplacian === "random-walk" ? "L f = λ f" : "L u = λ u",
        ...(mass ? ["f = D^−½ u"] : []),
        `λ = {${change} over 2 ∑_i ${mass}${values}_i^2}`,
      ],
      text: "An eigenvector gives each point a number, and its eigenvalue λ says how much those numbers change across the links. A pattern that changes only where there are no links costs nothing, so each separate group brings one eigenvalue near zero and an eigenvector that marks it out.",
    };
  }

  protected load({ options }: Result) {
    return this.ask("eigenvectorShades", { options, count: MOST_PICTURES });
  }

  protected picture(vectors: Uint8Array[], result: Result) {
    const { store } = this;
    const { eigenvalues, k } = result.spectral;
    const small = (slots: Uint8Array, at: number) => {
      const rank = at + 1;
      const [enter, leave] = [rank, null].map((rank) => () => store.update({ rank }));
      const caption = `λ${subscript(rank)} = ${formatEigenvalue(eigenvalues[at])}`;
      return html`<div
        class="${rank <= k ? "used" : ""} ${rank === store.state.rank ? "lit" : ""}"
        @pointerenter=${enter} @focusin=${enter} @pointerleave=${leave} @focusout=${leave}
      >${this.plot(result, { caption, slots, ramp: signedRamp(store.state.dark) })}</div>`;
    };
    return html`
      <div class="figures">
        <div class="small-plots">${vectors.map(small)}</div>
        <div class="chart"><sp-eigenvalue-chart></sp-eigenvalue-chart></div>
      </div>
      ${note(`Green is positive, purple negative and grey zero. The embedding uses the first ${k}, which are framed.`)}
      ${note(eigenvalues.length > vectors.length && `The first ${vectors.length} of ${eigenvalues.length} are drawn.`)}
    `;
  }
}
