// The scale map's picture. It is also a slider: dragging on it sets the scale.

import { css, html, nothing, svg } from "lit";
import { customElement, property } from "lit/decorators.js";
import { formatScore } from "../../base/format.js";
import { type Area, axisStyles, bottomAxis } from "../../ui/plot/axes.js";
import { scaleLog } from "../../ui/plot/scales.js";
import { SLIDE_PIXELS } from "../../ui/slider.js";
import { sampleAt } from "./map.js";
import "../../views/scatter.js";
import { parameterOf } from "../../state/parameter.js";
import { Size } from "../../ui/plot/size.js";
import { View } from "../../views/view.js";
import { formatScale, formatSizes, type Sample, type ScaleMap } from "./map.js";
import { eigenvalueRow, heading, marks, plateauRow, rowStyles, scoreRow, type ToX } from "./rows.js";

const HEIGHT = 470;
const SMALLEST_PICTURE = 46;
const LARGEST_PICTURE = 68;
/** A pointer this many pixels from a computed scale lands on it. */
const SNAP = 4;

@customElement("sp-scale-chart")
export class ScaleChart extends View {
  static override styles = [
    axisStyles,
    rowStyles,
    css`
      :host { display: block; position: relative; height: ${HEIGHT}px; }
      svg { position: absolute; cursor: ew-resize; touch-action: pan-y; user-select: none; outline: none; }
      svg:focus-visible { outline: 2px solid var(--accent); border-radius: 4px; }
      .pictures { position: absolute; inset: 0; pointer-events: none; }
      /* Nothing is measured again for paper. */
      @media print { :host { height: auto; } svg { position: static; display: block; width: 100%; height: auto; } }
      sp-scatter { position: absolute; box-sizing: border-box; border: 1px solid var(--grid); border-radius: 5px; }
      sp-scatter.current { border-color: var(--accent); }
      svg text.sizes { font-size: 10px; text-anchor: middle; }
      .cursor { fill: var(--ink); stroke: var(--ink); }
    `,
  ];

  @property({ attribute: false }) map!: ScaleMap;

  protected override topics = ["scene", "result", "status"] as const;
  private landed?: PointerEvent;
  private readonly size = new Size(this);

  override render() {
    const { map } = this;
    const { width } = this.size;
    const value = parameterOf(this.store)?.value;
    if (width < 200 || value === undefined) return nothing;
    const [left, right] = [44, width - 12];
    const row = (top: number, bottom: number): Area => ({ left, right, top, bottom });
    const [curves, strip, scores] = [row(50, 212), row(246, 256), row(372, HEIGHT - 38)];
    const [low, high] = [map.scales[0], map.scales[map.scales.length - 1]];
    const inset = Math.max(SMALLEST_PICTURE, (right - left) / map.scales.length) / 2;
    const x = scaleLog([low, high], [left + inset, right - inset]);
    const pitch = (right - left - 2 * inset) / Math.max(1, map.scales.length - 1);
    const here = sampleAt(map, value);
    const origin = Math.max(0, map.scales.indexOf(map.usual));
    const every = (pixels: number) =>
      map.scales.filter((_, at) => (at - origin) % Math.ceil(pixels / pitch) === 0);
    const pictured = every(SMALLEST_PICTURE);
    const shown = map.steps.filter(({ scale }) => pictured.includes(scale));
    const side = Math.floor(Math.min(2 * inset, LARGEST_PICTURE) - 4);
    const roomy = width > 480;
    const drag = (event: PointerEvent) => {
      const chart = event.currentTarget as SVGElement;
      if (event.type === "pointerdown" && event.button === 0) chart.setPointerCapture(event.pointerId);
      if (event.type === "pointerdown") this.landed = event.pointerType === "mouse" ? undefined : event;
      // A finger that lands may be about to scroll the page, so it counts once it slides sideways or lifts.
      const { x: fromX, y: fromY } = this.landed ?? event;
      if (Math.abs(event.x - fromX) > Math.max(SLIDE_PIXELS, Math.abs(event.y - fromY)))
        this.landed = undefined;
      if ((this.landed && event.type !== "pointerup") || !chart.hasPointerCapture(event.pointerId)) return;
      const box = chart.getBoundingClientRect();
      const at = ((event.clientX - box.left) * width) / box.width;
      const snapped = map.scales.find((scale) => Math.abs(x(scale) - at) <= SNAP);
      this.choose(snapped ?? Number(x.invert(at).toPrecision(4)));
    };
    return html`
      <svg width=${width} height=${HEIGHT} viewBox="0 0 ${width} ${HEIGHT}" role="slider" tabindex="0" aria-label="Position on the map"
        aria-valuemin=${low} aria-valuemax=${high} aria-valuenow=${value} aria-valuetext=${formatScale(value)}
        @pointerdown=${drag} @pointermove=${drag} @pointerup=${drag}
        @keydown=${(event: KeyboardEvent) => this.key(event, value)}
      >
        ${eigenvalueRow(map, x, curves)}
        ${plateauRow(map, x, strip, inset, here)}
        ${scoreRow(map, x, scores)}
        ${marks(map, x, [curves, scores])}
        ${bottomAxis({ scale: x, ticks: every(64), format: formatScale, title: map.kind.parameter.axisTitle }, scores)}
        <g class="cursor" transform="translate(${x(value)})">
          <path d="M0 ${curves.top}V${strip.top}M0 ${scores.top}V${scores.bottom}" />
          <circle cy=${curves.bottom + 4} r="4" />
        </g>
        ${heading(curves, svg`Lowest eigenvalues <tspan>· ${roomy ? `the gap after ${map.k} is shaded` : `gap after ${map.k}`}</tspan>`)}
        ${heading(strip, svg`Partitions <tspan>· one bar, one answer</tspan>`)}
        ${heading(scores, this.legend(roomy, here))}
        ${shown.map((step) => svg`<text class="sizes" x=${x(step.scale)} y=${strip.bottom + side + 20}>${formatSizes(step)}</text>`)}
      </svg>
      ${this.pictures(x, shown, side, strip.bottom + 8, here)}
    `;
  }

  private legend(roomy: boolean, here?: Sample) {
    const score = (value?: number | null) => (typeof value === "number" ? formatScore(value) : "");
    const { current, scene } = this.store;
    const truth = svg`<tspan class="ari">━ ARI ${roomy ? "against the truth " : ""}${score(current?.ari.spectral)}&emsp;</tspan>`;
    const silhouette = svg`<tspan class="silhouette">╍ silhouette ${score(here?.silhouette)}</tspan>`;
    return svg`${scene.truth ? truth : nothing}${scene.network ? nothing : silhouette}`;
  }

  private pictures(x: ToX, steps: Sample[], side: number, top: number, here?: Sample) {
    const { positions, bounds } = this.map;
    const across = (pixels: number) => `${(100 * pixels) / this.size.width}%`;
    const down = (pixels: number) => `${(100 * pixels) / HEIGHT}%`;
    const picture = (step: Sample) => html`<sp-scatter
      class=${step === here ? "current" : ""}
      .style=${`left: ${across(Math.round(x(step.scale) - side / 2))}; top: ${down(top)}; width: ${across(side)}; height: ${down(side)}`}
      .linked=${false} .positions=${positions} .slots=${step.labels} .bounds=${bounds}
    ></sp-scatter>`;
    return html`<div class="pictures" inert>${steps.map(picture)}</div>`;
  }

  /** The map is drawn for one k, so that k is kept too. */
  private choose(scale: number) {
    const parameter = parameterOf(this.store);
    if (parameter) this.store.set({ ...parameter.change(scale), k: this.map.k });
  }

  private key(event: KeyboardEvent, value: number) {
    const { scales } = this.map;
    const narrower = scales.filter((scale) => scale < 0.999 * value).pop();
    const wider = scales.find((scale) => scale > 1.001 * value);
    const targets: Record<string, number | undefined> = {
      ArrowLeft: narrower,
      ArrowDown: narrower,
      ArrowRight: wider,
      ArrowUp: wider,
      Home: scales[0],
      End: scales[scales.length - 1],
    };
    if (!(event.key in targets)) return;
    event.preventDefault();
    this.choose(targets[event.key] ?? value);
  }
}
