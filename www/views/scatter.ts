// A scatter plot with equal aspect, on two canvases: the points, and above them whatever follows the pointer.

import { css, html } from "lit";
import { customElement, property } from "lit/decorators.js";
import { type Bounds, boundsOf } from "../model/scene.js";
import { Frame } from "../ui/plot/frame.js";
import { type Marks, paintMarks, radiusOf } from "../ui/plot/paint.js";
import { Size } from "../ui/plot/size.js";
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

function sameSlots(a?: ArrayLike<number>, b?: ArrayLike<number>): boolean {
  if (a === b || !a || !b || a.length !== b.length) return a === b;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

@customElement("sp-scatter")
export class Scatter extends View implements Marks {
  static override styles = css`
    :host { display: block; position: relative; overflow: hidden; }
    canvas { position: absolute; inset: 0; width: 100%; height: 100%; }
  `;

  @property({ attribute: false }) positions: Float64Array = new Float64Array();
  @property({ attribute: false }) slots?: ArrayLike<number>;
  @property({ attribute: false }) ramp?: readonly string[];
  @property({ attribute: false }) radius?: number;
  /** By default, those of the positions. */
  @property({ attribute: false }) bounds?: Bounds;
  /** Pixels to leave free on each side, for the axes' titles. */
  @property({ attribute: false }) inset = 0;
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
  private readonly size = new Size(this);
  private painted: unknown[] = [];
  private paintedSlots?: ArrayLike<number>;

  constructor() {
    super();
    const hover = (index: number | null) => this.linked && this.store.update({ hover: index });
    this.addEventListener("pointermove", (event) => hover(event.buttons ? null : this.nearest(event)));
    this.addEventListener("pointerleave", () => hover(null));
  }

  /** Where a pointer is, in the plot's pixels, even on a slide that CSS has scaled. */
  locate({ clientX, clientY }: { clientX: number; clientY: number }): [number, number] {
    const box = this.getBoundingClientRect();
    const { width, height } = this.frame;
    return [((clientX - box.left) * width) / box.width, ((clientY - box.top) * height) / box.height];
  }

  /** The point nearest to a pointer, if one is within reach. */
  nearest(pointer: { clientX: number; clientY: number }, reach = HOVER_PIXELS): number | null {
    const { frame, positions } = this;
    const [x, y] = this.locate(pointer);
    let best: number | null = null;
    let least = reach ** 2;
    for (let at = 0; at < positions.length; at += 2) {
      const distance = (frame.x(positions[at]) - x) ** 2 + (frame.y(positions[at + 1]) - y) ** 2;
      if (distance < least) [best, least] = [at / 2, distance];
    }
    return best;
  }

  /** The plot with its overlay on an opaque background, at `ratio` pixels to a CSS pixel. */
  toCanvas(ratio: number): HTMLCanvasElement {
    const canvas = document.createElement("canvas");
    const context = this.clear(canvas, ratio);
    context.fillStyle = this.token("surface");
    context.fillRect(0, 0, this.frame.width + 1, this.frame.height + 1);
    this.paintPoints(context);
    this.paintLayer(context, this.overlay);
    return canvas;
  }

  override render() {
    return html`<canvas role="img" aria-label=${this.label}></canvas><canvas aria-hidden="true"></canvas>`;
  }

  override updated() {
    const { width, height } = this.size;
    if (width < 8 || height < 8) return;
    const [lower, upper] = this.renderRoot.querySelectorAll("canvas");
    const { positions, slots, ramp, radius, bounds, underlay } = this;
    const ratio = devicePixelRatio;
    const inputs = [positions, ramp, radius, bounds, underlay, width, height, ratio, this.store.state.dark];
    // Most results during a drag colour the points as the last one did.
    if (inputs.some((input, at) => input !== this.painted[at]) || !sameSlots(slots, this.paintedSlots)) {
      this.painted = inputs;
      this.frame = new Frame(bounds ?? boundsOf(positions), width, height, this.inset);
      this.paintPoints(this.clear(lower, ratio));
    }
    this.paintedSlots = slots;
    const context = this.clear(upper, ratio);
    this.paintLayer(context, this.overlay);
    if (!this.linked) return;
    const { hover, selection } = this.store.state;
    if (selection) this.ring(context, selection, 1);
    if (hover !== null) this.ring(context, [hover], 2);
  }

  /** Circles some of the points, or an even sample of them if they would crowd the plot. */
  ring(context: CanvasRenderingContext2D, indices: ArrayLike<number>, lineWidth: number) {
    const { frame, positions } = this;
    const radius = 1.3 * radiusOf(this, frame) + 1.5 * lineWidth;
    context.strokeStyle = this.token("ink");
    context.lineWidth = lineWidth;
    const stride = Math.ceil((indices.length * RING_PIXELS) / (frame.width * frame.height));
    for (let at = 0; at < indices.length; at += stride) {
      context.beginPath();
      context.arc(frame.x(positions[2 * indices[at]]), frame.y(positions[2 * indices[at] + 1]), radius, 0, 7);
      context.stroke();
    }
  }

  private readonly token = (name: string) => getComputedStyle(this).getPropertyValue(`--${name}`);

  private clear(canvas: HTMLCanvasElement, ratio: number): CanvasRenderingContext2D {
    const [width, height] = [Math.round(this.frame.width * ratio), Math.round(this.frame.height * ratio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.scale(ratio, ratio);
    return context;
  }

  private paintPoints(context: CanvasRenderingContext2D) {
    this.paintLayer(context, this.underlay);
    paintMarks(context, this, this.frame, this.store.state.dark);
  }

  private paintLayer(context: CanvasRenderingContext2D, layer?: Layer) {
    context.save();
    layer?.(context, this.frame, this.token);
    context.restore();
  }
}
