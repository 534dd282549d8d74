// The lowest eigenvalues, as a chart whose gaps set k.

import { css, html, nothing, svg } from "lit";
import { customElement } from "lit/decorators.js";
import { EIGENVALUE_FLOOR, formatEigenvalue, formatNumber, formatPower } from "../base/format.js";
import type { Result } from "../state/result.js";
import { type Area, type Axis, axisStyles, bottomAxis, decades, leftAxis } from "../ui/plot/axes.js";
import { roundTicks, scaleLinear, scaleLog } from "../ui/plot/scales.js";
import { Size } from "../ui/plot/size.js";
import { View } from "./view.js";

function valueAxis(values: Float64Array, logarithmic: boolean, { top, bottom }: Area): Axis {
  const highest = Math.max(...values, 1e3 * EIGENVALUE_FLOOR);
  if (!logarithmic) {
    const ticks = roundTicks(highest);
    const scale = scaleLinear([0, Math.max(...ticks)], [bottom - 8, top]);
    return { scale, ticks, format: (tick) => formatNumber(tick, 3) };
  }
  const ceiling = Math.max(1, 10 ** Math.ceil(Math.log10(highest)));
  const scale = scaleLog([EIGENVALUE_FLOOR, ceiling], [bottom - 8, top]);
  return { scale, ticks: decades(EIGENVALUE_FLOOR, ceiling, (bottom - top) / 32), format: formatPower };
}

@customElement("sp-eigenvalue-chart")
export class EigenvalueChart extends View {
  static override styles = [
    axisStyles,
    css`
      svg { position: absolute; }
      circle { fill: var(--surface); stroke: var(--muted); stroke-width: 1.5; pointer-events: none; }
      circle.used { fill: var(--ink); stroke: var(--ink); }
      circle.lit { stroke: var(--accent); stroke-width: 6; }
      .floor { stroke: var(--edge); stroke-dasharray: 3 3; }
      .over { paint-order: stroke; stroke: var(--surface); stroke-width: 4; stroke-linejoin: round; }
      .band { fill: var(--tint); }
      .jump { fill: none; stroke: var(--accent); stroke-width: 1.5; }
      svg text.named { fill: var(--accent); font-size: 13px; font-weight: 600; }
      .cut { stroke: var(--edge); }
      .gap { fill: var(--accent); fill-opacity: 0; cursor: pointer; outline: none; }
      .gap:hover { fill-opacity: 0.1; }
      .gap:focus-visible { stroke: var(--accent); stroke-width: 2; }
    `,
  ];

  protected override topics = ["scene", "result", "rank"] as const;
  private readonly size = new Size(this);

  override render() {
    const { width, height } = this.size;
    const { result } = this.store.state;
    if (!result || width < 100 || height < 80) return nothing;
    const { eigenvalues, k, suggestedK } = result.spectral;
    const count = eigenvalues.length;
    const logarithmic = this.store.scene.settings.axis === "log";
    const area = { left: 52, top: 22, right: width - 12, bottom: height - 38 };
    const x = scaleLinear([0.5, count + 0.5], [area.left, area.right]);
    const axis = valueAxis(eigenvalues, logarithmic, area);
    const y = (rank: number) => axis.scale(eigenvalues[rank - 1]);
    const ranks = Array.from(eigenvalues, (_, at) => at + 1);
    const step = x(2) - x(1);
    const ticks = ranks.filter((rank) => rank % Math.ceil(18 / step) === 0);
    const gap = suggestedK !== null && suggestedK < count ? suggestedK : null;
    const column = { y: area.top, height: area.bottom - area.top };
    const light = (rank: number | null) => this.store.update({ rank });
    return html`<svg
      width=${width} height=${height} role="group" aria-label="Chart. ${describeGap(result)}"
      @pointermove=${({ offsetX }: PointerEvent) => light(Math.round(x.invert(offsetX)))} @pointerleave=${() => light(null)}
    >
      ${gap && svg`<rect class="band" x=${x(gap)} width=${step} y=${column.y} height=${column.height} />`}
      ${leftAxis(axis, area)}
      ${bottomAxis({ scale: x, ticks, title: "Click a gap to set k" }, area)}
      <g aria-hidden="true">
        <line class="cut" x1=${x(k + 0.5)} x2=${x(k + 0.5)} y1=${area.top - 4} y2=${area.bottom} />
        <text x=${Math.min(x(k + 0.5), width - 24)} y=${area.top - 8} text-anchor="middle">k = ${k}</text>
        ${gap ? this.jump(gap, x, y, area) : svg`<text x=${area.right} y=${area.bottom - 40} text-anchor="end">no clear gap</text>`}
        ${logarithmic ? this.floor(axis.scale(EIGENVALUE_FLOOR), area) : nothing}
        ${ranks.map(
          (rank) =>
            svg`<circle class="${rank <= k ? "used" : ""} ${rank === this.store.state.rank ? "lit" : ""}" cx=${x(rank)} cy=${y(rank)} r=${Math.min(4.5, step / 2.5)} />`,
        )}
      </g>
      ${ranks.slice(0, -1).map(
        (rank) => svg`<rect
          class="gap" x=${x(rank)} width=${step} y=${column.y} height=${column.height}
          role="button" tabindex=${rank === Math.min(k, count - 1) ? 0 : -1} aria-label="Gap after ${rank}: set k to ${rank}"
          @click=${() => this.store.set({ k: rank })}
          @keydown=${(event: KeyboardEvent) => this.key(event, rank)}
        ><title>From ${formatEigenvalue(eigenvalues[rank - 1])} to ${formatEigenvalue(eigenvalues[rank])}</title></rect>`,
      )}
    </svg>`;
  }

  private floor(y: number, { left, right }: Area) {
    return svg`<line class="floor" x1=${left} x2=${right} y1=${y} y2=${y} />
      <text class="over" x=${right} y=${y - 8} text-anchor="end">${right - left < 260 ? "floor" : "floor: below 10⁻¹² counts as 0"}</text>`;
  }

  private jump(gap: number, x: (rank: number) => number, y: (rank: number) => number, area: Area) {
    const onRight = x(gap + 1) + 90 < area.right;
    const middle = Math.min(area.bottom - 36, Math.max((y(gap) + y(gap + 1)) / 2 + 4, y(gap + 1) + 22));
    return svg`<path class="jump" d="M${x(gap)} ${y(gap)}H${x(gap + 0.5)}V${y(gap + 1)}H${x(gap + 1)}" />
      <text class="named" x=${onRight ? x(gap + 1) + 6 : x(gap) - 6} y=${middle} text-anchor=${onRight ? "start" : "end"}>
        gap after ${gap}
      </text>`;
  }

  private key(event: KeyboardEvent, rank: number) {
    const move = { ArrowLeft: -1, ArrowRight: 1, Enter: 0, " ": 0 }[event.key];
    if (move === undefined) return;
    event.preventDefault();
    if (move === 0) this.store.set({ k: rank });
    else this.renderRoot.querySelectorAll<SVGElement>(".gap")[rank - 1 + move]?.focus();
  }
}

export const describeGap = ({ spectral: { suggestedK } }: Result): string =>
  suggestedK === null ? "There is no clear gap." : `The clearest gap is after eigenvalue ${suggestedK}.`;
