// The map from the data's units to a plot's CSS pixels, the same along both axes.

import type { Bounds } from "../../model/scene.js";

export class Frame {
  /** Pixels per unit. */
  readonly scale: number;
  private readonly middleX: number;
  private readonly middleY: number;

  constructor(
    [left, bottom, right, top]: Bounds,
    readonly width: number,
    readonly height: number,
    inset = 0,
  ) {
    const margin = 0.05 * Math.min(width, height) + 2 + inset;
    this.scale = Math.min((width - 2 * margin) / (right - left), (height - 2 * margin) / (top - bottom));
    this.middleX = left / 2 + right / 2;
    this.middleY = bottom / 2 + top / 2;
  }

  x(x: number): number {
    return this.width / 2 + (x - this.middleX) * this.scale;
  }

  y(y: number): number {
    return this.height / 2 - (y - this.middleY) * this.scale;
  }

  toData(x: number, y: number): [number, number] {
    return [
      this.middleX + (x - this.width / 2) / this.scale,
      this.middleY - (y - this.height / 2) / this.scale,
    ];
  }
}
