// One score of the cut at every threshold, with the bounds that Cheeger's inequality sets for it.

import { svg } from "lit";
import { customElement, property } from "lit/decorators.js";
import { EIGENVALUE_FLOOR, formatNumber, formatPower } from "../../../base/format.js";
import { type Area, type Axis, decades, leftAxis } from "../../../ui/plot/axes.js";
import { roundTicks, type Scale, scaleLinear, scaleLog } from "../../../ui/plot/scales.js";
import { RankedChart } from "./ranked-chart.js";

/** Past this ratio, a linear axis would hide the dip. */
const LOGARITHMIC_FROM = 200;

function axisFor(lowest: number, highest: number, { top, bottom }: Area): Axis {
  if (lowest <= 0 || highest < LOGARITHMIC_FROM * lowest) {
    const ticks = roundTicks(highest || 1);
    const scale = scaleLinear([0, Math.max(...ticks)], [bottom, top]);
    return { scale, ticks, format: (tick) => formatNumber(tick, 3) };
  }
  const low = 10 ** Math.floor(Math.log10(Math.max(lowest, highest * EIGENVALUE_FLOOR)));
  const high = 10 ** Math.ceil(Math.log10(highest));
  const ticks = decades(low, high, Math.max(2, (bottom - top) / 22));
  return { scale: scaleLog([low, high], [bottom, top]), ticks, format: formatPower };
}

/** The sizes with the lowest score in each of so many runs, so that thinning never loses the dip. */
function lowestOfEach(scores: Float64Array, runs: number): number[] {
  const lowest: number[] = [];
  scores.forEach((score, at) => {
    const run = Math.floor((at * Math.min(runs, scores.length)) / scores.length);
    if (lowest[run] === undefined || score < scores[lowest[run] - 1]) lowest[run] = at + 1;
  });
  return lowest;
}

@customElement("sp-score-chart")
export class ScoreChart extends RankedChart {
  /** For 1, 2, … points below the threshold. */
  @property({ attribute: false }) scores!: Float64Array;
  /** Levels to rule across the chart, by their names. */
  @property({ attribute: false }) levels: Record<string, number> = {};
  /** Thresholds to name below the chart, by their sizes. */
  @property({ attribute: false }) landmarks: [size: number, name: string][] = [];
  @property() label = "";

  protected override topics = [] as const;

  protected get count() {
    return this.scores.length + 1;
  }

  protected marks(x: Scale, area: Area) {
    const { scores, levels, landmarks, size = 1 } = this;
    const sizes = lowestOfEach(scores, area.right - area.left);
    const all = [...sizes.map((size) => scores[size - 1]), ...Object.values(levels)];
    const axis = axisFor(Math.min(...all), Math.max(...all), area);
    const y = (size: number) => axis.scale(scores[size - 1]);
    const level = ([name, value]: [string, number]) => svg`
      <line class="bound" x1=${area.left} x2=${area.right} y1=${axis.scale(value)} y2=${axis.scale(value)} />
      <text class="over" x=${area.right} y=${axis.scale(value) - 4} text-anchor="end">${name}</text>`;
    // Two names lean away from each other, as their thresholds may be a pixel apart.
    const anchors = landmarks.length === 1 ? ["middle"] : ["end", "start"];
    const landmark = ([size, name]: [number, string], at: number) => svg`
      <line class="baseline" x1=${x(size)} x2=${x(size)} y1=${y(size)} y2=${area.bottom + 5} />
      <text x=${Math.min(x(size) + 4 * at, area.right - 24)} y=${area.bottom + 15} text-anchor=${anchors[at]}>${name}</text>`;
    return svg`
      ${leftAxis(axis, area)}
      <text x=${area.left} y="11">${this.label}</text>
      ${Object.entries(levels).map(level)}
      ${[...landmarks].sort(([a], [b]) => a - b).map(landmark)}
      <polyline class="curve" points=${sizes.map((size) => `${x(size)},${y(size)}`).join(" ")} />
      <circle class="threshold" cx=${x(size)} cy=${y(size)} r="5" />
    `;
  }
}
