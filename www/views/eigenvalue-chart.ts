// The lowest eigenvalues, as a chart whose gaps set k.

import { css, html, nothing, svg } from "lit";
import { customElement } from "lit/decorators.js";
import { EIGENVALUE_FLOOR, formatEigenvalue, formatNumber } from "../base/format.js";
import type { Result } from "../state/result.js";
import { type Area, axisStyles, bottomAxis, leftAxis } from "../ui/plot/axes.js";
import { linearAxis, logAxis, ZERO_LANE } from "../ui/plot/eigenvalue-axis.js";
import { scaleLinear } from "../ui/plot/scales.js";
import { Size } from "../ui/plot/size.js";
import { View } from "./view.js";

@customElement("sp-eigenvalue-chart")
export class EigenvalueChart extends View {
  static override styles = [
    axisStyles,
    css`
      svg { position: absolute; width: 100%; height: 100%; }
      circle { fill: var(--surface); stroke: var(--muted); stroke-width: 1.5; pointer-events: none; }
      circle.used { fill: var(--ink); stroke: var(--ink); }
      circle.lit { stroke: var(--accent); stroke-width: 6; }
      .zeros { fill: var(--grid); }
      .break { fill: none; stroke: var(--edge); stroke-dasharray: 3 3; }
      @media print { .gap, .hint { display: none; } }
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
    const strays = hasStrayZeros(result);
    const count = eigenvalues.length;
    const logarithmic = this.store.scene.settings.axis === "log";
    const area = { left: 56, top: 22, right: width - 12, bottom: height - 38 };
    const x = scaleLinear([0.5, count + 0.5], [area.left, area.right]);
    const gap = suggestedK !== null && suggestedK < count && !strays ? suggestedK : null;
    const axis = logarithmic ? logAxis(eigenvalues, area, gap) : linearAxis(eigenvalues, area);
    const y = (rank: number) => axis.scale(eigenvalues[rank - 1]);
    const ranks = Array.from(eigenvalues, (_, at) => at + 1);
    const step = x(2) - x(1);
    const ticks = ranks.filter((rank) => rank % Math.ceil(18 / step) === 0);
    const column = { y: area.top, height: area.bottom - area.top };
    const light = (rank: number | null) => this.store.update({ rank });
    return html`<svg
      viewBox="0 0 ${width} ${height}" role="group" aria-label="Chart. ${describeGap(result)}"
      @pointermove=${({ offsetX }: PointerEvent) => light(Math.round(x.invert(offsetX)))} @pointerleave=${() => light(null)}
    >
      ${logarithmic ? this.zeroLane(area) : nothing}
      ${gap && svg`<rect class="band" x=${x(gap)} width=${step} y=${column.y} height=${column.height} />`}
      ${leftAxis(axis, area)}
      ${bottomAxis({ scale: x, ticks }, area)}
      <g aria-hidden="true">
        <text class="hint" x=${(area.left + area.right) / 2} y=${area.bottom + 30} text-anchor="middle">Click a gap to set k</text>
        <line class="cut" x1=${x(k + 0.5)} x2=${x(k + 0.5)} y1=${area.top - 4} y2=${area.bottom} />
        <text x=${Math.min(x(k + 0.5), width - 24)} y=${area.top - 8} text-anchor="middle">k = ${k}</text>
        ${gap ? this.jump(gap, x, y, area) : this.noGap(result, logarithmic, area)}
        ${ranks.map(
          (rank) =>
            svg`<circle
              class="${rank <= k ? "used" : ""} ${rank === this.store.state.rank ? "lit" : ""}"
              cx=${x(rank)} cy=${y(rank)} r=${Math.min(4.5, step / 2.5)}
            />`,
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

  /** Set apart, because the height from zero to the next value is no measure of a jump. */
  private zeroLane({ left, right, bottom }: Area) {
    const top = bottom - ZERO_LANE;
    return svg`<rect class="zeros" x=${left} y=${top} width=${right - left} height=${ZERO_LANE} />
      <path class="break" d="M${left} ${top}H${right}" />`;
  }

  /** Some jump is always the biggest, so on a log axis this says how small it is. */
  private noGap(result: Result, logarithmic: boolean, { right, bottom }: Area) {
    const { eigenvalues, suggestedK } = result.spectral;
    const positive = eigenvalues.filter((value) => value >= EIGENVALUE_FLOOR);
    const biggest = Math.max(...positive.slice(1).map((value, at) => value / positive[at]));
    const y = bottom - ZERO_LANE - 8;
    const step = logarithmic && positive.length > 1 ? `biggest step ×${formatNumber(biggest, 2)}` : "";
    const [first, second] = hasStrayZeros(result)
      ? [`zeros past ${suggestedK}`, "are stray pieces"]
      : ["no clear gap", step];
    return svg`<g text-anchor="end">
      <text class="over" x=${right} y=${y - 15}>${first}</text>
      ${second ? svg`<text class="over" x=${right} y=${y}>${second}</text>` : nothing}
    </g>`;
  }

  private jump(gap: number, x: (rank: number) => number, y: (rank: number) => number, area: Area) {
    const onRight = x(gap + 1) + 90 < area.right;
    const middle = Math.min(area.bottom - 38, Math.max((y(gap) + y(gap + 1)) / 2 + 4, y(gap + 1) + 22));
    return svg`<path class="jump" d="M${x(gap)} ${y(gap)}H${x(gap + 0.5)}V${y(gap + 1)}H${x(gap + 1)}" />
      <text class="named over" x=${onRight ? x(gap + 1) + 6 : x(gap) - 6} y=${middle} text-anchor=${onRight ? "start" : "end"}>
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

/** The engine does not count unlinked strays as groups, but each has a zero, so its k is then at no gap. */
const hasStrayZeros = ({ spectral: { eigenvalues, suggestedK } }: Result): boolean =>
  suggestedK !== null && eigenvalues[suggestedK] < EIGENVALUE_FLOOR;

export function describeGap(result: Result): string {
  const { suggestedK } = result.spectral;
  if (suggestedK === null) return "There is no clear gap.";
  if (hasStrayZeros(result)) return `The zeros past eigenvalue ${suggestedK} belong to stray pieces.`;
  return `The clearest gap is after eigenvalue ${suggestedK}.`;
}
