// The map from the data's units to a plot's CSS pixels, the same along both axes.

import type { Bounds } from "../../model/scene.js";
import type { Area } from "./axes.js";

type Spot = [x: number, y: number];

/** Each step back takes in this much more. */
const STEP_BACK = 1.1;

export class Frame {
  /** Pixels per unit. */
  readonly scale: number;
  /** The part of the plot that has points in it. */
  readonly area: Area;
  readonly centre: Spot;
  private readonly middleX: number;
  private readonly middleY: number;

  /** The gutter is the room for axes, on the left and below. */
  constructor(
    readonly bounds: Bounds,
    readonly width: number,
    readonly height: number,
    private readonly gutter: Spot = [0, 0],
  ) {
    const [left, bottom, right, top] = bounds;
    const [across, down] = [width - gutter[0], height - gutter[1]];
    const margin = 0.04 * Math.min(across, down) + 2;
    this.scale = Math.min((across - 2 * margin) / (right - left), (down - 2 * margin) / (top - bottom));
    this.area = { left: gutter[0], top: 0, right: width, bottom: down };
    this.centre = [gutter[0] + across / 2, down / 2];
    this.middleX = left / 2 + right / 2;
    this.middleY = bottom / 2 + top / 2;
  }

  x(x: number): number {
    return this.centre[0] + (x - this.middleX) * this.scale;
  }

  y(y: number): number {
    return this.centre[1] - (y - this.middleY) * this.scale;
  }

  toData(x: number, y: number): [number, number] {
    return [
      this.middleX + (x - this.centre[0]) / this.scale,
      this.middleY - (y - this.centre[1]) / this.scale,
    ];
  }

  /** Whether a place in the data is in view. */
  shows(x: number, y: number): boolean {
    const [across, down, { left, top, right, bottom }] = [this.x(x), this.y(y), this.area];
    return across >= left && across <= right && down >= top && down <= bottom;
  }

  /** The bounds that magnify the view by a factor, and bring what is at one spot to another. */
  moved(from: Spot, to: Spot, factor: number): Bounds {
    const [x, y] = this.toData(...from);
    const scale = this.scale * factor;
    const [middleX, middleY] = [x - (to[0] - this.centre[0]) / scale, y + (to[1] - this.centre[1]) / scale];
    const [left, bottom, right, top] = this.bounds;
    const [across, up] = [(right - left) / (2 * factor), (top - bottom) / (2 * factor)];
    return [middleX - across, middleY - up, middleX + across, middleY + up];
  }

  /**
   * Steps back until all of these points are in view. The steps are whole, so that adding
   * points to what is already in view moves nothing.
   */
  takingIn(positions: ArrayLike<number>): Frame {
    let [across, up] = [0, 0];
    for (let at = 0; at < positions.length; at += 2) {
      across = Math.max(across, Math.abs(positions[at] - this.middleX));
      up = Math.max(up, Math.abs(positions[at + 1] - this.middleY));
    }
    // Drawn points are rounded, which can put one a little past the edge.
    const [x, y] = [across * this.scale - 0.5, up * this.scale - 0.5];
    const beyond = Math.max(x / (this.area.right - this.centre[0]), y / this.centre[1]);
    if (!(beyond > 1)) return this;
    const factor = STEP_BACK ** -Math.ceil(Math.log(beyond) / Math.log(STEP_BACK));
    return new Frame(this.moved(this.centre, this.centre, factor), this.width, this.height, this.gutter);
  }
}
