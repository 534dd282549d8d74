// An experiment: the user's own split, scored by what each algorithm tries to make small.

import { css, html } from "lit";
import { customElement } from "lit/decorators.js";
import { formatCount, formatEigenvalue, formatNumber } from "../../base/format.js";
import type { Answer } from "../../engine/client.js";
import { NO_SLOT } from "../../model/colors.js";
import { inWordsOf } from "../../model/scene.js";
import type { Result } from "../../state/result.js";
import { splitBy } from "../../state/result.js";
import { note, StepView, stepStyles } from "./step.js";

type Cuts = Answer<"compareCuts"> & { slots: Uint32Array };

const SCORES = [
  { key: "normalized", format: formatEigenvalue },
  { key: "variance", format: (variance: number) => formatNumber(variance, 4) },
] as const;

@customElement("sp-cut")
export class CutExperiment extends StepView<Cuts> {
  static override styles = [
    stepStyles,
    css`
      .scores { display: grid; gap: 10px; align-content: center; }
      th, td { padding: 6px; }
      td { white-space: nowrap; }
      th:first-child { text-align: left; }
      .best { background: var(--tint); font-weight: 600; }
    `,
  ];

  protected readonly name = "Cut it yourself";
  protected readonly subtitle = "Experiment: lasso a group";

  protected explain() {
    return {
      formulas: [
        "Ncut = {cut ( A , B ) over vol ( A )} + {cut ( A , B ) over vol ( B )}",
        "variance = {1 over n} ∑_i ‖ x_i − μ ( i ) ‖^2",
      ],
      text: "The normalised cut is the weight of the links that a split severs, relative to each side's total degree, and spectral clustering solves a relaxed form of making it small. k-means makes the variance about the centres small instead, so each method can win at its own game.",
    };
  }

  protected override inputs() {
    return [this.store.state.selection];
  }

  protected async load(result: Result) {
    const mine = splitBy(this.store.state.selection, result);
    const cuts = await this.ask("compareCuts", { options: result.options, mine });
    return (
      cuts && { ...cuts, slots: result.spectral.labels.map((_, point) => (mine?.[point] ? 2 : NO_SLOT)) }
    );
  }

  protected picture({ mine, spectral, kmeans, slots }: Cuts, result: Result) {
    const rows = Object.entries({ You: mine, "Spectral clustering": spectral, "k-means": kmeans });
    const row = ([name, cut]: (typeof rows)[number]) => html`<tr>
      <th scope="row">${name}</th>
      <td>${cut ? Array.from(cut.sizes, formatCount).join(" / ") : "–"}</td>
      ${SCORES.map(({ key, format }) => {
        const least = format(Math.min(...rows.map(([, other]) => other?.[key] ?? Infinity)));
        const score = cut ? format(cut[key]) : "–";
        return score === least
          ? html`<td class="best">${score}<span class="unseen">, lowest</span></td>`
          : html`<td>${score}</td>`;
      })}
    </tr>`;
    const caption = mine
      ? "Your group against the rest"
      : inWordsOf(result.scene, "Drag a loop around some of the points");
    return html`<div class="figures">
      ${this.plot(result, { caption, slots, picks: "group" })}
      <div class="scores" aria-live="polite">
        <table>
          <tr>${["Split by", "Sizes", "Normalised cut", "Within-cluster variance"].map((title) => html`<th scope="col">${title}</th>`)}</tr>
          ${rows.map(row)}
        </table>
        ${note(!!result.scene.network && "A node's x is its row of the adjacency matrix.")}
        ${note(`The lowest of each score is marked.${result.spectral.k === 2 ? "" : " To match your split, both algorithms are asked for two groups here."}`)}
      </div>
    </div>`;
  }
}
