// Turns a pointer or the keyboard on a plot into edits of the scene. Positions here are in the plot's pixels.

import { isDrawable, withoutPoints, withPoints } from "../../model/scene.js";
import type { Store } from "../../state/store.js";
import { isShortcut } from "../../ui/keys.js";
import { ARROWS, moveCursor } from "../../ui/plot/cursor.js";
import { distance, type Spot } from "../../ui/plot/frame.js";
import type { Layer, Scatter } from "../../views/scatter.js";

/** Radii, and the travel from each point or rub to the next, as shares of the plot's shorter side. */
const RADIUS = { brush: 0.028, pen: 0.012, eraser: 0.055 };
const SPACING = { brush: 0.006, pen: 0.04, eraser: RADIUS.eraser / 2 };
const FIRST_PUFF = 6;

export const canDraw = (store: Store): boolean => isDrawable(store.scene) && store.mayEdit;

export class Drawing {
  private cursor?: Spot;
  /** The stroke under way; it is also the gesture by which the store makes it one step of undo. */
  private stroke?: { pointer: number; at: Spot; travel: number };

  constructor(
    private readonly panel: { store: Store; plot: Scatter; isFlown: boolean; requestUpdate(): void },
  ) {}

  get enabled(): boolean {
    const { store, isFlown } = this.panel;
    return canDraw(store) && !isFlown && store.state.tool !== "move";
  }

  get isUnderWay(): boolean {
    return this.stroke !== undefined;
  }

  /** The hidden tools cannot be changed, so an eraser must not be left in the hand. */
  private get tool(): keyof typeof RADIUS {
    const { store } = this.panel;
    const { tool } = store.state;
    return tool !== "move" && store.shows("tools") ? tool : "brush";
  }

  readonly outline: Layer = (context, _, token) => {
    if (!this.cursor || !this.enabled) return;
    context.strokeStyle = token("muted");
    context.beginPath();
    context.arc(...this.cursor, this.radius, 0, 7);
    context.stroke();
  };

  readonly down = (event: PointerEvent) => {
    if (!this.enabled || event.button !== 0 || this.stroke) return;
    // Outside the drawing mode, a finger is there to scroll.
    if (event.pointerType === "touch" && !this.panel.store.state.drawing) return;
    this.panel.plot.setPointerCapture(event.pointerId);
    this.stroke = { pointer: event.pointerId, at: this.panel.plot.locate(event), travel: 0 };
    this.dab(this.stroke.at, this.stroke);
  };

  readonly move = (event: PointerEvent) => {
    const { stroke } = this;
    if (stroke || event.pointerType !== "touch") this.point(this.panel.plot.locate(event));
    if (stroke?.pointer !== event.pointerId) return;
    // A quick stroke has several positions to a frame, and its curves are in them.
    const samples = event.getCoalescedEvents?.() ?? [];
    const spots: Spot[] = [];
    const step = SPACING[this.tool] * this.side;
    for (const sample of samples.length > 0 ? samples : [event]) {
      const [from, to] = [stroke.at, this.panel.plot.locate(sample)];
      const length = distance(from, to);
      stroke.at = to;
      // A plot that is hidden, or not yet measured, has no size: the walk along it would never end.
      if (step === 0 || !Number.isFinite(length)) continue;
      for (stroke.travel += length; stroke.travel >= step; stroke.travel -= step) {
        const back = (stroke.travel - step) / length;
        spots.push([to[0] + back * (from[0] - to[0]), to[1] + back * (from[1] - to[1])]);
      }
    }
    this.apply(spots, stroke);
  };

  readonly up = (event: PointerEvent) => {
    if (this.stroke?.pointer !== event.pointerId) return;
    // The browser cancels a stylus's stroke that turns into a scroll, and the reader never meant to draw.
    if (event.type === "pointercancel" && !this.panel.store.state.drawing) this.abandon();
    this.stroke = undefined;
    this.panel.requestUpdate();
  };

  /** Takes back a stroke that turned out to be the start of a scroll or a pinch. */
  abandon() {
    if (this.stroke) this.panel.store.retract(this.stroke);
    this.stroke = undefined;
  }

  readonly leave = () => this.point(undefined);

  readonly key = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    const presses = event.key === "Enter" || event.key === " ";
    if (!this.enabled || !(arrow || presses) || isShortcut(event)) return;
    event.preventDefault();
    const spot = moveCursor(this.cursor, event, this.panel.plot.frame);
    this.point(spot);
    if (presses) this.dab(spot);
  };

  private get side(): number {
    return Math.min(this.panel.plot.frame.width, this.panel.plot.frame.height);
  }

  private get radius(): number {
    return RADIUS[this.tool] * this.side;
  }

  private point(cursor: Spot | undefined) {
    this.cursor = cursor;
    this.panel.plot.requestUpdate();
  }

  private dab(spot: Spot, gesture?: unknown) {
    this.apply(new Array(this.tool === "brush" ? FIRST_PUFF : 1).fill(spot), gesture);
  }

  private apply(spots: Spot[], gesture: unknown) {
    const { store } = this.panel;
    const { frame } = this.panel.plot;
    const { scene } = store;
    const { radius } = this;
    if (spots.length === 0 || !this.enabled) return;
    if (this.tool === "eraser") {
      const { data } = scene.points;
      const touched = (index: number) => {
        const [x, y] = frame.spotOf(data, index);
        return spots.some((spot) => (spot[0] - x) ** 2 + (spot[1] - y) ** 2 < radius ** 2);
      };
      return store.edit(withoutPoints(scene, touched), gesture);
    }
    // Digits finer than a third of a pixel would only lengthen share links.
    const decimals = Math.ceil(Math.log10(3 * frame.scale));
    const round = (value: number) =>
      decimals >= 0 && decimals < 100 ? Number(value.toFixed(decimals)) + 0 : value;
    const added = spots
      .map((spot) => (this.tool === "brush" ? scatter(spot, radius) : spot))
      .filter(([x, y]) => x >= 0 && y >= 0 && x <= frame.width && y <= frame.height)
      .flatMap(([x, y]) => frame.toData(x, y).map(round));
    if (added.length === 0) return;
    store.edit(withPoints(scene, added), gesture);
  }
}

/** A spot anywhere in the disc about this one. */
function scatter([x, y]: Spot, radius: number): Spot {
  const [length, angle] = [radius * Math.sqrt(Math.random()), 2 * Math.PI * Math.random()];
  return [x + length * Math.cos(angle), y + length * Math.sin(angle)];
}
