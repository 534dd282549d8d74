// An eigenvector's values in sorted order. Groups show as steps.

import { nothing, svg } from "lit";
import { customElement, property } from "lit/decorators.js";
import { formatCount, formatNumber } from "../../../base/format.js";
import { type Network, nameOf } from "../../../model/network.js";
import { type Area, bottomAxis, leftAxis } from "../../../ui/plot/axes.js";
import { colorOf, shapeOf } from "../../../ui/plot/palette.js";
import { roundTicks, type Scale, scaleLinear } from "../../../ui/plot/scales.js";
import { RankedChart } from "./ranked-chart.js";

/** More would lie on top of each other. */
const MOST_MARKERS = 400;
const LETTER_PIXELS = 6.5;

/** Round ticks from below the lowest value to above the highest, zero among them. */
function ticksAbout(lowest: number, highest: number): number[] {
  const [low, high] = [Math.min(0, lowest), Math.max(0, highest)];
  const step = roundTicks(1.5 * (high - low) || 1)[1];
  const first = Math.floor(low / step);
  return Array.from(
    { length: Math.max(2, Math.ceil(high / step) - first + 1) },
    (_, at) => (first + at) * step,
  );
}

@customElement("sp-values-chart")
export class ValuesChart extends RankedChart {
  @property({ attribute: false }) values!: Float64Array;
  @property({ attribute: false }) order!: Uint32Array;
  /** Each point's slot in the palette. */
  @property({ attribute: false }) slots!: ArrayLike<number>;
  @property({ attribute: false }) network?: Network;
  @property() label = "";

  protected override topics = ["hover", "dark"] as const;

  protected get count() {
    return this.order.length;
  }

  protected override point(rank: number | null) {
    const hover = rank === null ? null : this.order[rank];
    if (this.store.state.status === "ready") this.store.update({ hover });
  }

  /** Every node's name where there is room, and else only the first and last places. */
  private places(x: Scale) {
    const { count, order, network } = this;
    const names =
      count <= 60 ? Array.from(order, (point) => (network ? nameOf(network, point) : `${point + 1}`)) : [];
    const fits = names.length > 0 && names.every((name) => name.length * LETTER_PIXELS < x(1) - x(0));
    const scale = (rank: number) => x(rank + 0.5);
    if (fits) return { scale, ticks: [...names.keys()], format: (rank: number) => names[rank] };
    const middle = (count - 1) / 2;
    return { scale, ticks: [middle], format: () => `all ${formatCount(count)}, from lowest to highest` };
  }

  protected marks(x: Scale, area: Area) {
    const { count, values, order, slots } = this;
    const { hover, dark } = this.store.state;
    const ticks = ticksAbout(values[order[0]], values[order[count - 1]]);
    const y = scaleLinear([ticks[0], ticks[ticks.length - 1]], [area.bottom - 5, area.top]);
    const shown = Math.min(count, MOST_MARKERS);
    const radius = Math.max(1.6, Math.min(4.5, (x(1) - x(0)) / 2));
    const marker = (_: unknown, at: number) => {
      const rank = Math.round((at * (count - 1)) / Math.max(1, shown - 1));
      const slot = slots[order[rank]];
      const place = `translate(${x(rank + 0.5)} ${y(values[order[rank]])}) scale(${radius})`;
      return svg`<path d=${shapeOf(slot)} fill=${colorOf(slot, dark)} transform=${place} />`;
    };
    const hovered = hover === null ? -1 : order.indexOf(hover);
    return svg`
      ${leftAxis({ scale: y, ticks, format: (tick) => formatNumber(tick, 3) }, area)}
      ${bottomAxis(this.places(x), area)}
      <line class="baseline" x1=${area.left} x2=${area.right} y1=${y(0)} y2=${y(0)} />
      <text x=${area.left} y="11">${this.label}</text>
      ${Array.from({ length: shown }, marker)}
      ${hovered < 0 ? nothing : svg`<circle class="hover" cx=${x(hovered + 0.5)} cy=${y(values[order[hovered]])} r=${radius + 3} />`}
    `;
  }
}
