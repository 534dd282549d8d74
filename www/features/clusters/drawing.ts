// Turns a pointer or the keyboard on a plot into edits of the scene. Positions here are in the plot's pixels.

import { isDrawable, withoutPoints, withPoints } from "../../model/scene.js";
import type { Store } from "../../state/store.js";
import type { Spot } from "../../ui/plot/cursor.js";
import { ARROWS, moveCursor } from "../../ui/plot/cursor.js";
import type { Layer, Scatter } from "../../views/scatter.js";

/** Radii, and the brush's travel for each point, as shares of the plot's shorter side. */
const RADIUS = { brush: 0.028, pen: 0.012, eraser: 0.055 };
const SPACING = 0.006;
const FIRST_PUFF = 6;

export class Drawing {
  private cursor?: Spot;
  /** The stroke under way; it is also the gesture by which the store makes it one step of undo. */
  private stroke?: { pointer: number; at: Spot; travel: number };

  constructor(
    private readonly store: () => Store,
    private readonly plot: () => Scatter,
  ) {}

  /** Without the tools there is no undo, so only a canvas that started blank can then be drawn on. */
  get enabled(): boolean {
    const store = this.store();
    return isDrawable(store.scene) && (store.shows("tools") || store.scene.settings.dataset === "blank");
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
    this.plot().setPointerCapture(event.pointerId);
    this.stroke = { pointer: event.pointerId, at: this.plot().locate(event), travel: 0 };
    this.dab(this.stroke.at, this.stroke);
  };

  readonly move = (event: PointerEvent) => {
    const { stroke } = this;
    this.point(this.plot().locate(event));
    if (stroke?.pointer !== event.pointerId || this.store().state.tool === "pen") return;
    // A quick stroke has several positions to a frame, and its curves are in them.
    const samples = event.getCoalescedEvents?.() ?? [];
    const spots: Spot[] = [];
    const step = this.store().state.tool === "eraser" ? this.radius / 2 : SPACING * this.side;
    for (const sample of samples.length > 0 ? samples : [event]) {
      const [from, to] = [stroke.at, this.plot().locate(sample)];
      const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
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
    // The browser cancels a touch that turns into a scroll, and the reader never meant to draw.
    if (event.type === "pointercancel" && !this.store().state.drawing) this.store().retract(this.stroke);
    else this.store().update({ drawing: true });
    this.stroke = undefined;
  };

  readonly leave = () => this.point(undefined);

  readonly key = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    const presses = event.key === "Enter" || event.key === " ";
    if (!this.enabled || !(arrow || presses) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const spot = moveCursor(this.cursor, event, this.plot().frame);
    this.point(spot);
    if (presses) this.dab(spot);
  };

  private get side(): number {
    return Math.min(this.plot().frame.width, this.plot().frame.height);
  }

  private get radius(): number {
    return RADIUS[this.store().state.tool] * this.side;
  }

  private point(cursor: Spot | undefined) {
    this.cursor = cursor;
    this.plot().requestUpdate();
  }

  private dab(spot: Spot, gesture?: unknown) {
    this.apply(new Array(this.store().state.tool === "brush" ? FIRST_PUFF : 1).fill(spot), gesture);
  }

  private apply(spots: Spot[], gesture: unknown) {
    const store = this.store();
    const { frame } = this.plot();
    const { scene } = store;
    const { radius } = this;
    if (spots.length === 0 || !this.enabled) return;
    if (store.state.tool === "eraser") {
      const { data } = scene.points;
      const touched = (index: number) => {
        const [x, y] = [frame.x(data[2 * index]), frame.y(data[2 * index + 1])];
        return spots.some((spot) => (spot[0] - x) ** 2 + (spot[1] - y) ** 2 < radius ** 2);
      };
      return store.edit(withoutPoints(scene, touched), gesture);
    }
    // Digits finer than a third of a pixel would only lengthen share links.
    const decimals = Math.ceil(Math.log10(3 * frame.scale));
    const round = (value: number) =>
      decimals >= 0 && decimals < 100 ? Number(value.toFixed(decimals)) + 0 : value;
    const added = spots
      .map((spot) => (store.state.tool === "brush" ? scatter(spot, radius) : spot))
      .filter(([x, y]) => x >= 0 && y >= 0 && x <= frame.width && y <= frame.height)
      .flatMap(([x, y]) => frame.toData(x, y).map(round));
    if (added.length > 0) store.edit(withPoints(scene, added), gesture);
  }
}

/** A spot anywhere in the disc about this one. */
function scatter([x, y]: Spot, radius: number): Spot {
  const [distance, angle] = [radius * Math.sqrt(Math.random()), 2 * Math.PI * Math.random()];
  return [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];
}
