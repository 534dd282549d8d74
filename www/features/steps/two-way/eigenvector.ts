// Any one eigenvector, enlarged, beside its values in sorted order.

import { html } from "lit";
import { customElement, state } from "lit/decorators.js";
import { formatEigenvalue, formatNumber, subscript } from "../../../base/format.js";
import type { Answer } from "../../../engine/client.js";
import { nameAt } from "../../../model/scene.js";
import type { Result } from "../../../state/result.js";
import { selectField } from "../../../ui/fields.js";
import { signedRamp } from "../ramps.js";
import { note, StepView } from "../step.js";
import "./values-chart.js";

type Sorted = Answer<"sortedEigenvector">;

@customElement("sp-eigenvector")
export class OneEigenvector extends StepView<Sorted> {
  protected override topics = ["result", "status", "dark", "hover"] as const;
  protected readonly name = "One eigenvector";
  protected readonly subtitle = "Experiment: sort its values";

  @state() private rank = 2;

  protected explain() {
    return {
      formulas: ["0 = λ_1 ≤ λ_2 ≤ λ_3 ≤ ⋯"],
      text: "The first eigenvector tells no groups apart. The second, the Fiedler vector, is the smoothest pattern that does. In sorted order its values make a step wherever few links cross, and a slope where the groups run into each other. Later eigenvectors change more often.",
    };
  }

  protected override inputs() {
    return [this.rank];
  }

  protected load({ options, spectral }: Result) {
    return this.ask("sortedEigenvector", { options, rank: Math.min(this.rank, spectral.eigenvalues.length) });
  }

  protected picture({ rank, values, order, shades }: Sorted, result: Result) {
    const { scene, spectral } = result;
    const { hover, dark } = this.store.state;
    const title = (value: number, at: number) =>
      `${at + 1}: λ${subscript(at + 1)} = ${formatEigenvalue(value)}`;
    const choices = Object.fromEntries(
      Array.from(spectral.eigenvalues, (value, at) => [at + 1, title(value, at)]),
    );
    const caption = `Eigenvector ${rank}${rank === 2 ? ", the Fiedler vector" : ""}`;
    const pointed = hover !== null && hover < values.length;
    return html`
      <div class="row">
        ${selectField("Eigenvector", String(rank), choices, (chosen) => (this.rank = Number(chosen)))}
        <span>${pointed ? `The value at ${nameAt(scene, hover)} is ${formatNumber(values[hover], 3)}.` : ""}</span>
      </div>
      <div class="figures">
        ${this.plot(result, { caption, slots: shades, ramp: signedRamp(dark) })}
        <sp-values-chart
          class="chart" label="Its values, sorted" .values=${values} .order=${order}
          .slots=${spectral.labels} .network=${scene.network}
        ></sp-values-chart>
      </div>
      ${note("Green is positive, purple negative and grey zero. The sorted values have their clusters' colours.")}
    `;
  }
}
