// A scatter plot with equal aspect, on two canvases: the points, and above them whatever follows the pointer.

import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Network } from "../model/network.js";
import { type Bounds, boundsOf } from "../model/scene.js";
import { axisStyles } from "../ui/plot/axes.js";
import { type Flight, inFlight } from "../ui/plot/flight.js";
import { Frame } from "../ui/plot/frame.js";
import { linksAsSvg, linksOf, paintLinks, type Web } from "../ui/plot/links.js";
import { nodeRadius, paintLabels } from "../ui/plot/nodes.js";
import { type Marks, marksAsSvg, paintMarks, radiusOf } from "../ui/plot/paint.js";
import { Size } from "../ui/plot/size.js";
import { svgElement } from "../ui/plot/svg.js";
import { GUTTER, scatterAxes } from "../ui/plot/ticks.js";
import { View } from "./view.js";

/** Draws in CSS pixels. `token("ink")` is the colour `--ink`. */
export type Layer = (
  context: CanvasRenderingContext2D,
  frame: Frame,
  token: (name: string) => string,
) => void;

const HOVER_PIXELS = 12;
/** The area of a plot for each ring of a selection, at the least. */
const RING_PIXELS = 60;
/** More markers than this make a file that editors choke on, so they are saved as pixels. */
const MOST_VECTORS = 10_000;
/** Pixels to a CSS pixel on paper: about 300 to the inch. */
const PRINT_RATIO = 3;

function sameSlots(a?: ArrayLike<number>, b?: ArrayLike<number>): boolean {
  if (a === b || !a || !b || a.length !== b.length) return a === b;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

@customElement("sp-scatter")
export class Scatter extends View implements Marks {
  static override styles = css`
    ${axisStyles}
    :host { display: block; position: relative; overflow: hidden; }
    /* On paper the plot gets another shape with no chance to be drawn again, and circles must stay round. */
    canvas, svg { position: absolute; inset: 0; width: 100%; height: 100%; object-fit: contain; }
  `;

  @property({ attribute: false }) positions: Float64Array = new Float64Array();
  @property({ attribute: false }) slots?: ArrayLike<number>;
  @property({ attribute: false }) ramp?: readonly string[];
  @property({ attribute: false }) radius?: number;
  /** What to show at the least. The plot steps back from them if that leaves a point out. */
  @property({ attribute: false }) bounds?: Bounds;
  /** What to show, whatever that leaves out. */
  @property({ attribute: false }) viewport?: Bounds;
  /** Holds the view as it is while the points change. */
  @property({ attribute: false }) still = false;
  /** The axes' titles. With them, it has ticks. */
  @property({ attribute: false }) axes?: readonly [string, string];
  /** Makes the points its nodes, with their links and names. */
  @property({ attribute: false }) network?: Network;
  /** Links to draw, in place of a network's plain ones. */
  @property({ attribute: false }) web?: Web;
  @property({ attribute: false }) flight?: Flight;
  /** Under the points. A new function repaints them all, so keep it the same while nothing changes. */
  @property({ attribute: false }) underlay?: Layer;
  /** Over the points, and cheap to repaint. */
  @property({ attribute: false }) overlay?: Layer;
  /** Whether its points are the scene's, in order, so that it shares the store's hover and selection. */
  @property({ attribute: false }) linked = true;
  /** What the plot shows, for those who cannot see it. */
  @property() label = "";

  frame = new Frame([0, 0, 1, 1], 0, 0);

  protected override topics = ["hover", "selection", "dark"] as const;
  @state() private printing = false;
  private readonly size = new Size(this);
  /** The points as they are drawn. */
  private marks = { positions: this.positions, radius: 1 };
  private placed: unknown[] = [];
  private painted: unknown[] = [];
  private paintedSlots?: ArrayLike<number>;

  constructor() {
    super();
    const hover = (index: number | null) => this.linked && this.store.update({ hover: index });
    this.addEventListener("pointermove", (event) => hover(event.buttons ? null : this.nearest(event)));
    this.addEventListener("pointerleave", () => hover(null));
  }

  protected override listen(signal: AbortSignal) {
    addEventListener("beforeprint", () => (this.printing = true), { signal });
    addEventListener("afterprint", () => (this.printing = false), { signal });
  }

  /** Where a pointer is, in the plot's pixels, even on a slide that CSS has scaled. */
  locate({ clientX, clientY }: { clientX: number; clientY: number }): [number, number] {
    const box = this.getBoundingClientRect();
    const { width, height } = this.frame;
    return [((clientX - box.left) * width) / box.width, ((clientY - box.top) * height) / box.height];
  }

  /** The point nearest to a pointer, if one is within reach. */
  nearest(pointer: { clientX: number; clientY: number }, reach = HOVER_PIXELS): number | null {
    return this.frame.nearest(this.marks.positions, this.locate(pointer), reach) ?? null;
  }

  /** All but its axes, for a file. What only a canvas can draw has `ratio` pixels to a CSS pixel. */
  toSvg(ratio: number): SVGElement {
    const { frame, marks, slots, ramp } = this;
    const { dark } = this.store.state;
    const pixels = (...layers: (Layer | undefined)[]) => {
      const context = this.clear(document.createElement("canvas"), ratio);
      const blank = context.canvas.toDataURL();
      for (const layer of layers) this.paint(context, layer);
      const href = context.canvas.toDataURL();
      return href === blank ? [] : [svgElement("image", { href, width: frame.width, height: frame.height })];
    };
    const web = this.shownWeb;
    const few = marks.positions.length / 2 <= MOST_VECTORS;
    const { left, right, bottom } = frame.area;
    const box = {
      x: left,
      width: right - left,
      height: bottom,
      viewBox: `${left} 0 ${right - left} ${bottom}`,
    };
    return svgElement("svg", box, [
      ...pixels(this.underlay),
      ...(web ? linksAsSvg(web, frame, dark, this.token) : []),
      ...(few ? [marksAsSvg({ ...marks, slots, ramp }, frame, dark)] : pixels(this.markLayer)),
      ...pixels(this.nameLayer, this.overlay),
    ]);
  }

  override willUpdate() {
    const { width, height } = this.size;
    const { positions, bounds, viewport, still, flight, radius, network } = this;
    const gutter = this.axes && GUTTER;
    const inputs = [positions, bounds, viewport, still, flight, radius, network, width, height, gutter];
    if (width < 8 || height < 8 || inputs.every((input, at) => input === this.placed[at])) return;
    this.placed = inputs;
    const held = viewport ?? (still ? this.frame.bounds : undefined);
    this.frame = new Frame(held ?? bounds ?? boundsOf(positions), width, height, gutter);
    if (!held) this.frame = this.frame.takingIn(positions);
    const suited = radius ?? (network ? nodeRadius(positions, this.frame) : radiusOf(this, this.frame));
    this.marks = { positions: flight ? inFlight(positions, flight, this.frame) : positions, radius: suited };
  }

  override render() {
    const { axes, flight, frame } = this;
    return html`${axes && !flight && frame.width > 0 ? scatterAxes(frame, axes) : nothing}
      <canvas role="img" aria-label=${this.label}></canvas><canvas aria-hidden="true"></canvas>`;
  }

  override updated() {
    if (this.size.width < 8 || this.size.height < 8) return;
    const [lower, upper] = this.renderRoot.querySelectorAll("canvas");
    const { marks, slots, ramp, underlay, web } = this;
    const ratio = Math.max(devicePixelRatio * this.size.zoom, this.printing ? PRINT_RATIO : 0);
    const inputs = [marks, ramp, underlay, web?.links, web?.clusters, ratio, this.store.state.dark];
    // Most results during a drag colour the points as the last one did.
    if (inputs.some((input, at) => input !== this.painted[at]) || !sameSlots(slots, this.paintedSlots)) {
      this.painted = inputs;
      const context = this.clear(lower, ratio);
      for (const layer of [underlay, this.linkLayer, this.markLayer, this.nameLayer])
        this.paint(context, layer);
    }
    this.paintedSlots = slots;
    const context = this.clear(upper, ratio);
    this.paint(context, this.overlay);
    if (!this.linked) return;
    const { hover, selection } = this.store.state;
    if (selection) this.ring(context, selection, 1);
    if (hover !== null) this.ring(context, [hover], 2);
  }

  /** Circles some of the points, or an even sample of them if they would crowd the plot. */
  ring(context: CanvasRenderingContext2D, indices: ArrayLike<number>, lineWidth: number) {
    // Asking for a colour makes the browser lay out the page at once.
    if (indices.length === 0) return;
    const { frame } = this;
    const { positions } = this.marks;
    const radius = 1.3 * this.marks.radius + 1.5 * lineWidth;
    context.strokeStyle = this.token("ink");
    context.lineWidth = lineWidth;
    const stride = Math.ceil((indices.length * RING_PIXELS) / (frame.width * frame.height));
    for (let at = 0; at < indices.length; at += stride) {
      context.beginPath();
      context.arc(...frame.spotOf(positions, indices[at]), radius, 0, 7);
      context.stroke();
    }
  }

  private readonly token = (name: string) => getComputedStyle(this).getPropertyValue(`--${name}`);

  private get shownWeb(): Web | undefined {
    const { web, network, flight } = this;
    const { positions } = this.marks;
    if (web) return flight ? { ...web, positions } : web;
    return network && { links: linksOf(network), positions };
  }

  private readonly linkLayer: Layer = (context, frame, token) => {
    const web = this.shownWeb;
    if (web) paintLinks(context, web, frame, this.store.state.dark, token);
  };

  private readonly markLayer: Layer = (context, frame) =>
    paintMarks(context, { ...this.marks, slots: this.slots, ramp: this.ramp }, frame, this.store.state.dark);

  private readonly nameLayer: Layer = (context, frame, token) => {
    const { network, positions, flight } = this;
    if (network && !flight) paintLabels(context, { network, positions, frame }, token);
  };

  private clear(canvas: HTMLCanvasElement, ratio: number): CanvasRenderingContext2D {
    const [width, height] = [Math.round(this.frame.width * ratio), Math.round(this.frame.height * ratio)];
    // Not clearRect, which Chromium prints as a white sheet over whatever is under the canvas.
    Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.scale(ratio, ratio);
    return context;
  }

  private paint(context: CanvasRenderingContext2D, layer?: Layer) {
    const { left, right, bottom } = this.frame.area;
    context.save();
    if (this.axes && !this.flight) context.clip(new Path2D(`M${left} 0H${right}V${bottom}H${left}`));
    layer?.(context, this.frame, this.token);
    context.restore();
  }
}
