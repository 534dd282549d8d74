// Zooming and panning the main plots, which share one view.

import { html } from "lit";
import { roomFor } from "../../model/scene.js";
import type { Store } from "../../state/store.js";
import { icon } from "../../ui/icons.js";
import { isShortcut } from "../../ui/keys.js";
import { ARROWS } from "../../ui/plot/cursor.js";
import { distance, type Spot } from "../../ui/plot/frame.js";
import type { Scatter } from "../../views/scatter.js";
import { canDraw, type Drawing } from "./drawing.js";

const ZOOM_STEP = 1.5;
const ZOOM_KEYS: Record<string, number> = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };
/** How much of the data's size the view can take in. */
const [NARROWEST, WIDEST] = [1e-6, 100];
/** An arrow key moves the view by this share of the plot. */
const PAN_STEP = 0.1;
const MIDDLE_BUTTON = 1;

const between = (a: Spot, b: Spot): Spot => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

const sizeOf = ([left, bottom, right, top]: readonly number[]) => Math.max(right - left, top - bottom);

export class Navigation {
  /** The pointers that are down, and whether they move the view. */
  private readonly pointers = new Map<number, Spot>();
  private active = false;
  private dragged = false;

  constructor(
    private readonly panel: { store: Store; plot: Scatter },
    private readonly drawing: Drawing,
  ) {}

  /** Whether a drag moves the view: with the Pan tool, or once zoomed where it could do nothing else. */
  get pans(): boolean {
    const { store } = this.panel;
    const { tool, viewport } = store.state;
    return tool === "move" || (viewport !== null && !canDraw(store) && !store.scene.network);
  }

  /** Listeners that come before the tools', and keep from them what moves the view. */
  readonly down = this.capturing((event: PointerEvent) => {
    const { plot, store } = this.panel;
    if (event.composedPath().some((node) => node instanceof HTMLButtonElement)) return;
    if (event.isPrimary) this.pointers.clear();
    this.pointers.set(event.pointerId, plot.locate(event));
    const alone = event.pointerType === "touch" ? store.state.tool === "move" : this.pans;
    this.active = this.pointers.size > 1 || alone || event.button === MIDDLE_BUTTON;
    this.dragged = this.pointers.size > 1;
    if (!this.active) return;
    this.drawing.abandon();
    plot.setPointerCapture(event.pointerId);
    if (event.button === MIDDLE_BUTTON) event.preventDefault();
    event.stopPropagation();
  });

  readonly move = this.capturing((event: PointerEvent) => {
    const from = this.pointers.get(event.pointerId);
    // A button that was let go outside the plot gave no sign.
    if (!from || event.buttons === 0) return;
    const to = this.panel.plot.locate(event);
    this.pointers.set(event.pointerId, to);
    if (!this.active || distance(from, to) === 0) return;
    event.stopPropagation();
    this.dragged = true;
    const other = [...this.pointers.values()].find((spot) => spot !== to);
    if (other)
      this.shift(between(from, other), between(to, other), distance(to, other) / distance(from, other));
    else this.shift(from, to);
  });

  readonly up = this.capturing((event: PointerEvent) => {
    const { plot, store } = this.panel;
    const spot = this.pointers.get(event.pointerId);
    this.pointers.delete(event.pointerId);
    // For those who cannot drag, a click with the Pan tool brings its place to the middle.
    const clicked = event.type === "pointerup" && !this.dragged && store.state.tool === "move";
    if (spot && clicked) this.shift(spot, plot.frame.centre);
  });

  /** The plain wheel is left to scroll the page. A trackpad's pinch arrives as a wheel with Ctrl. */
  readonly wheel = {
    passive: false,
    handleEvent: (event: WheelEvent) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const spot = this.panel.plot.locate(event);
      this.shift(spot, spot, Math.min(ZOOM_STEP, Math.max(1 / ZOOM_STEP, Math.exp(-event.deltaY / 100))));
    },
  };

  readonly key = (event: KeyboardEvent) => {
    if (isShortcut(event)) return;
    const { centre, width } = this.panel.plot.frame;
    const arrow = this.pans && ARROWS[event.key];
    if (arrow)
      this.shift([centre[0] + arrow[0] * PAN_STEP * width, centre[1] + arrow[1] * PAN_STEP * width], centre);
    else if (event.key in ZOOM_KEYS) this.zoom(ZOOM_KEYS[event.key]);
    else if (event.key === "0") this.fit();
    else return;
    event.preventDefault();
  };

  /** Whether the view has been moved from where Fit would leave it. */
  get isAdrift(): boolean {
    const { state, scene } = this.panel.store;
    return state.viewport !== null && String(state.viewport) !== String(roomFor(scene));
  }

  fit() {
    const { store } = this.panel;
    const extent = roomFor(store.scene);
    store.update({ viewport: String(extent) === String(store.scene.bounds) ? null : extent });
  }

  menu() {
    const { store } = this.panel;
    const moving = store.state.tool === "move";
    const toggle = () => store.update({ tool: moving ? "brush" : "move", drawing: false });
    return html`
      <button @click=${() => this.zoom(ZOOM_STEP)}>${icon("zoomIn")}Zoom in</button>
      <button @click=${() => this.zoom(1 / ZOOM_STEP)}>${icon("zoomOut")}Zoom out</button>
      <button class="choice" @click=${() => this.fit()}>${icon("fit")}Fit the points</button>
      <button class="choice" aria-pressed=${moving} @click=${toggle}>${icon("move")}Pan</button>
    `;
  }

  private zoom(factor: number) {
    const { centre } = this.panel.plot.frame;
    this.shift(centre, centre, factor);
  }

  private shift(from: Spot, to: Spot, factor = 1) {
    const { store, plot } = this.panel;
    const viewport = plot.frame.moved(from, to, factor);
    const share = sizeOf(viewport) / sizeOf(store.scene.bounds);
    const allowed = (factor <= 1 || share >= NARROWEST) && (factor >= 1 || share <= WIDEST);
    if (allowed && viewport.every(Number.isFinite)) store.update({ viewport });
  }

  private capturing(handleEvent: (event: PointerEvent) => void) {
    return { handleEvent, capture: true };
  }
}
