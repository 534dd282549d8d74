// The map from the data's units to a plot's CSS pixels, the same along both axes.

import type { Bounds } from "../../model/scene.js";
import type { Area } from "./axes.js";

/** A place in a plot's pixels. */
export type Spot = [x: number, y: number];

export const distance = (a: Spot, b: Spot): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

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

  /** Where one of the points is, given x0, y0, x1, y1, … */
  spotOf(positions: ArrayLike<number>, point: number): Spot {
    return [this.x(positions[2 * point]), this.y(positions[2 * point + 1])];
  }

  shows(positions: ArrayLike<number>, point: number): boolean {
    const across = this.x(positions[2 * point]);
    const down = this.y(positions[2 * point + 1]);
    const { left, top, right, bottom } = this.area;
    return across >= left && across <= right && down >= top && down <= bottom;
  }

  pointsInView(positions: ArrayLike<number>): number[] {
    const points: number[] = [];
    for (let point = 0; point < positions.length / 2; point++)
      if (this.shows(positions, point)) points.push(point);
    return points;
  }

  /** The point nearest to a spot, if one is within this many pixels. */
  nearest(positions: ArrayLike<number>, [x, y]: Spot, reach: number): number | undefined {
    let nearest: number | undefined;
    let least = reach ** 2;
    for (let at = 0; at < positions.length; at += 2) {
      const square = (this.x(positions[at]) - x) ** 2 + (this.y(positions[at + 1]) - y) ** 2;
      if (square < least) [nearest, least] = [at / 2, square];
    }
    return nearest;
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
