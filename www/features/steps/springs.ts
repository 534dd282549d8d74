// The idea before any formula: the network as weights on springs, wobbling in its slowest ways.

import { css, html } from "lit";
import { customElement, state } from "lit/decorators.js";
import { formatEigenvalue, subscript } from "../../base/format.js";
import { countOf } from "../../model/scene.js";
import type { Result } from "../../state/result.js";
import { icon } from "../../ui/icons.js";
import { prefersStillness } from "../../ui/motion.js";
import { StepView, stepStyles } from "./step.js";
import "./wobble.js";

const MOST_WAYS = 6;
/** More points than this take the time of a whole frame to paint, so they wait for Play. */
const MOST_POINTS_UNASKED = 5000;
/** Swings a second. True speeds differ a thousandfold, and a way that costs nothing would never come back. */
const [SLOWEST, FASTEST] = [0.3, 1.4];

/** A wave with this many half-swings, as a sign of speed. */
const wave = (halves: number) =>
  html`<svg class="wave" viewBox="0 0 48 12" aria-hidden="true">
    <path d="M0 6q${24 / halves} -10 ${48 / halves} 0${`t${48 / halves} 0`.repeat(halves - 1)}" />
  </svg>`;

function describe({ spectral: { eigenvalues, suggestedK } }: Result, rank: number): string {
  if (formatEigenvalue(eigenvalues[rank - 1]) === "0")
    return "Whatever is linked moves as one, so it stretches no spring.";
  if (suggestedK === null || suggestedK === 1)
    return "There is no weak seam to swing about, so the network has to bend.";
  return rank <= suggestedK
    ? "Whole groups swing against each other, which stretches only the weak springs between them."
    : "Now a group has to bend. That stretches strong springs, which pull back fast.";
}

@customElement("sp-springs")
export class SpringsStep extends StepView<Float64Array[]> {
  static override styles = [
    stepStyles,
    css`
      .figures { grid-auto-flow: row; grid-template-columns: minmax(0, 1fr) auto; }
      sp-wobble { height: calc(var(--figure-height, clamp(200px, 22cqw, 340px)) + 50px); }
      .ways { display: grid; align-content: center; gap: 3px; }
      .ways button { justify-content: start; gap: 8px; font-size: 13px; }
      .ways .play { justify-content: center; margin-top: 5px; }
      .wave { width: 48px; height: 12px; fill: none; stroke: currentColor; stroke-width: 1.3; overflow: visible; }
      @container (max-width: 520px) {
        .figures { grid-template-columns: minmax(0, 1fr); }
        .ways { grid-template-columns: repeat(3, 1fr); }
        .ways button { flex-wrap: wrap; justify-content: center; gap: 0 6px; padding: 3px; font-size: 12px; }
        .ways p, .ways .play { grid-column: 1 / -1; }
      }
      @media print { .ways .play { display: none; } }
    `,
  ];

  protected readonly name = "Springs";
  protected readonly subtitle = "The idea: shake the network";

  @state() private rank = 2;
  /** Undefined until the reader chooses. */
  @state() private playing?: boolean;

  protected explain() {
    return {
      formulas: [],
      text: "Make every link a spring, and give the network a shake. It can wobble in many ways, some slow and some fast. In the slowest, whole groups swing against each other, because only weak springs lie between them. So to find the groups, see which points swing together. Each way is called an eigenvector, and its stiffness an eigenvalue.",
    };
  }

  protected load({ options }: Result) {
    return this.ask("slowestWays", { options, count: MOST_WAYS });
  }

  protected picture(ways: Float64Array[], result: Result) {
    const { eigenvalues } = result.spectral;
    const rank = Math.min(this.rank, ways.length);
    const playing =
      this.playing ?? (!prefersStillness() && countOf(result.scene.points) <= MOST_POINTS_UNASKED);
    // A spring's frequency goes with the root of its stiffness.
    const speedOf = (at: number) =>
      Math.sqrt(Math.max(0, eigenvalues[at]) / eigenvalues[ways.length - 1]) || 0;
    const speed = (at: number) => (formatEigenvalue(eigenvalues[at]) === "0" ? 0 : speedOf(at));
    const choice = (
      _: unknown,
      at: number,
    ) => html`<button aria-pressed=${at + 1 === rank} @click=${() => (this.rank = at + 1)}>
      <span class="unseen">Way</span><b>${at + 1}</b>${wave(1 + Math.round(7 * speed(at)))}
      <span>λ${subscript(at + 1)} = ${formatEigenvalue(eigenvalues[at])}</span>
    </button>`;
    return html`
      <div class="figures">
        <sp-wobble .result=${result} .swings=${ways[rank - 1]} .rate=${playing ? SLOWEST + (FASTEST - SLOWEST) * speed(rank - 1) : 0}></sp-wobble>
        <div class="ways" role="group" aria-label="Ways to wobble">
          <p class="muted small aside">Slowest first</p>
          ${ways.map(choice)}
          <button class="play" @click=${() => (this.playing = !playing)}>
            ${playing ? [icon("pause"), "Stop shaking"] : [icon("play"), "Shake"]}
          </button>
        </div>
      </div>
      <p role="status"><b>Way ${rank}.</b> ${describe(result, rank)}
        <span class="muted">Green rises as purple falls. Speeds are in order, but not to scale.</span></p>
    `;
  }
}
