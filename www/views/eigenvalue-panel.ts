// The lowest eigenvalues, as a chart whose gaps set k, and as a table.

import { css, html, nothing, svg } from "lit";
import { customElement, state } from "lit/decorators.js";
import { EIGENVALUE_FLOOR, formatEigenvalue, formatNumber, formatPower } from "../format.js";
import { type Area, type Axis, axisStyles, bottomAxis, decades, leftAxis } from "../plot/axes.js";
import { roundTicks, scaleLinear, scaleLog } from "../plot/scales.js";
import { Size } from "../plot/size.js";
import type { Result } from "../state/solver.js";
import { controlStyles } from "../styles/controls.js";
import { segments } from "./fields.js";
import { panel } from "./panel.js";
import { View } from "./view.js";

const VIEWS: ["log" | "linear" | "table", string][] = [
  ["log", "log"],
  ["linear", "linear"],
  ["table", "table"],
];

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

@customElement("sp-eigenvalues")
export class EigenvaluePanel extends View {
  static override styles = [
    controlStyles,
    css`
      .panel { height: 100%; }
      .stage { position: relative; flex: 1; min-height: max(180px, var(--plot-height) + 28px); }
      sp-eigenvalue-chart, .numbers { position: absolute; inset: 0; }
      .numbers { overflow: auto; padding: 4px 12px; }
      table { width: 100%; }
      @container (660px < width < 940px) {
        .panel > header { gap: 0; padding-right: 4px; }
        .segments button { padding: 0 4px; }
      }
      p { position: absolute; inset: 0; display: grid; place-content: center; padding: 24px; text-align: center; }
    `,
  ];

  @state() private tabulated = false;

  override render() {
    const { store } = this;
    const { result } = store.state;
    const controls = segments("View", this.tabulated ? "table" : store.scene.settings.axis, VIEWS, (view) => {
      this.tabulated = view === "table";
      if (view !== "table") store.set({ axis: view });
    });
    const body = html`<div class="stage">
      ${this.tabulated ? nothing : html`<sp-eigenvalue-chart .store=${store}></sp-eigenvalue-chart>`}
      ${result ? this.table(result) : html`<p class="muted">Each separate group shows up here as an eigenvalue near zero.</p>`}
    </div>`;
    return panel(store, "Eigenvalues", body, controls);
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
