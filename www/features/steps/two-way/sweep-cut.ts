// A threshold along the Fiedler vector: the cut that it makes, by four scores, and Cheeger's bounds.

import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { formatCount, formatEigenvalue, formatNumber } from "../../../base/format.js";
import type { Answer } from "../../../engine/client.js";
import type { Result } from "../../../state/result.js";
import { segments } from "../../../ui/fields.js";
import { slider } from "../../../ui/slider.js";
import { note, StepView, stepStyles } from "../step.js";
import "./score-chart.js";
import "./values-chart.js";

type Sweep = Answer<"sweepCuts">;

const SCORES = { cut: "Cut", ratioCut: "RatioCut", normalized: "Normalised cut", conductance: "Conductance" };
type Score = keyof typeof SCORES;
const SCORE_NAMES = Object.entries(SCORES) as [Score, string][];
const SPLITS = { sign: "Sign split", best: "Best sweep cut" };
type Split = keyof typeof SPLITS;

@customElement("sp-sweep-cut")
export class SweepCut extends StepView<Sweep> {
  static override styles = [
    stepStyles,
    css`
      .charts { display: grid; grid-template-rows: 1fr 1fr; gap: 4px; min-height: 300px; }
      .threshold { flex: 1 1 260px; }
      .threshold input { flex: 1; min-width: 0; }
      output { min-width: 9ch; }
      .segments { flex-wrap: wrap; }
      table { width: 100%; max-width: 560px; table-layout: fixed; }
      th, td { padding: 3px; }
      th:first-child { text-align: left; }
      td:first-of-type { background: var(--tint); font-weight: 600; }
      .scored { --figure-height: 175px; }
      .scored table { table-layout: auto; font-size: 12.5px; }
      .scored :is(th, td) { padding-block: 0; }
    `,
  ];

  protected readonly name = "Two-way cut";
  protected readonly subtitle = "Experiment: drag the threshold";

  /** A named split, which follows the result, or the share of the points below the threshold. */
  @state() private chosen: Split | number = "sign";
  @state() private score: Score = "conductance";

  protected explain() {
    return {
      formulas: [
        "RatioCut = {cut over | A |} + {cut over | B |}",
        "Ncut = {cut over vol ( A )} + {cut over vol ( B )}",
        "h = {cut over min ( vol ( A ) , vol ( B ) )}",
        "{λ_2 over 2} ≤ h_min ≤ √ ( 2 λ_2 )",
      ],
      text: "A threshold on the Fiedler vector splits the graph into A and B, and the cut is the weight of the links between them. The cut alone favours shaving off a stray, so the other scores divide it by each side's size or volume, its total degree. Cheeger's inequality says that no split at all has a conductance h below the lower bound, and that some threshold gets under the upper one.",
    };
  }

  protected load({ options }: Result) {
    return this.ask("sweepCuts", { options });
  }

  private sizeOf(sweep: Sweep, split: Split | number): number {
    const count = sweep.order.length;
    const size = typeof split === "number" ? Math.round(split * count) : sweep[split];
    return Math.min(count - 1, Math.max(1, size));
  }

  protected picture(sweep: Sweep, result: Result) {
    const { values, order, lower, upper } = sweep;
    const { score } = this;
    const count = order.length;
    const size = this.sizeOf(sweep, this.chosen);
    const resize = (to: number) => (this.chosen = to / count);
    // Each side takes the colour that most of the lower one has in the main plots.
    const below = result.spectral.labels[order[size >> 1]] === 1 ? 1 : 0;
    const slots = new Uint8Array(count).fill(1 - below);
    for (const point of order.subarray(0, size)) slots[point] = below;
    const between = (values[order[size - 1]] + values[order[size]]) / 2;
    const threshold = formatNumber(this.chosen === "sign" && size === sweep.sign ? 0 : between, 3);
    const [sign, best] = [this.sizeOf(sweep, "sign"), sweep.best];
    const landmarks: [number, string][] =
      sign === best
        ? [[best, "sign = best"]]
        : [
            [sign, "sign"],
            [best, "best"],
          ];
    const text = `${threshold}, with ${size} below it. Conductance ${formatEigenvalue(sweep.conductance[size - 1])}`;
    const scaled = result.spectral.laplacian === "symmetric" ? " over √degree" : "";
    const splits = Object.entries(SPLITS) as [Split, string][];
    const plot = this.plot(result, { caption: "The two sides of the threshold", slots });
    const table = this.table(sweep, size);
    // A slide has no room for the scores below the controls.
    const onSlide = this.store.state.slide !== null;
    return html`
      <div class="figures">
        ${onSlide ? html`<div class="scored">${plot}${table}</div>` : plot}
        <div class="charts">
          <sp-values-chart
            label="The Fiedler vector${scaled}, sorted" .values=${values} .order=${order} .slots=${slots}
            .network=${result.scene.network} .size=${size} .resize=${resize}
          ></sp-values-chart>
          <sp-score-chart
            label="${SCORES[score]} at each threshold" .scores=${sweep[score]} .landmarks=${landmarks}
            .levels=${score === "conductance" ? { "√(2λ₂)": upper, "λ₂/2": lower } : {}} .size=${size} .resize=${resize}
          ></sp-score-chart>
        </div>
      </div>
      <div class="row">
        <label class="threshold"><span class="muted">Threshold</span>
          ${slider({ name: "Threshold", value: size - 1, text, max: count - 2, change: (at) => resize(at + 1) })}
          <output aria-hidden="true">${threshold}</output>
        </label>
        ${segments<Split | number>("Put the threshold at", this.chosen, splits, (split) => (this.chosen = split))}
        ${segments("Score to chart", score, SCORE_NAMES, (other) => (this.score = other))}
      </div>
      ${onSlide ? nothing : table}
      ${this.cheeger(sweep, result)}
    `;
  }

  private table(sweep: Sweep, size: number) {
    const sizes = [size, this.sizeOf(sweep, "sign"), sweep.best];
    const row = (name: string, cell: (below: number) => string) =>
      html`<tr><th scope="row">${name}</th>${sizes.map((below) => html`<td>${cell(below)}</td>`)}</tr>`;
    return html`<table>
      <tr>${["Split", "Threshold", ...Object.values(SPLITS)].map((title) => html`<th scope="col">${title}</th>`)}</tr>
      ${row("Sizes", (below) => `${formatCount(below)} / ${formatCount(sweep.order.length - below)}`)}
      ${SCORE_NAMES.map(([score, name]) => row(name, (below) => formatNumber(sweep[score][below - 1], 3)))}
    </table>`;
  }

  private cheeger({ lambda2, lower, upper, conductance, best }: Sweep, { spectral }: Result) {
    const [low, found, high] = [lower, conductance[best - 1], upper].map(formatEigenvalue);
    const isPlain = spectral.laplacian === "unnormalized";
    return html`
      <p class="cheeger">
        The normalised Laplacian has λ₂ = ${formatEigenvalue(lambda2)}. Cheeger's bounds are λ₂/2 = <b>${low}</b> and
        √(2λ₂) = <b>${high}</b>, and the best sweep cut has a conductance of <b>${found}</b>.
      </p>
      ${note(isPlain && "This is the unnormalised Laplacian's vector, which aims at RatioCut. The upper bound is promised only for a normalised one's.")}
      ${note(spectral.regularize > 0 && "The scores include the weight that regularising adds to every pair. Set it to 0 for those of the links alone.")}
    `;
  }
}
