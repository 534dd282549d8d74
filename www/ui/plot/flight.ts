// Points on their way from the data to other places, which are given in a disc of radius 1.

import type { Frame } from "./frame.js";

export interface Flight {
  /** x0, y0, x1, y1, … */
  to: Float64Array;
  /** How much of the way they have gone. */
  share: number;
}

/** Where a place in the disc is in the data's units. The disc leaves room for labels around it. */
export function landingOf(frame: Frame): (x: number, y: number) => [number, number] {
  const { left, right, bottom } = frame.area;
  const radius = (0.34 * Math.min(right - left, bottom)) / frame.scale;
  const [middleX, middleY] = frame.toData(...frame.centre);
  return (x, y) => [middleX + radius * x, middleY + radius * y];
}

export function inFlight(from: Float64Array, { to, share }: Flight, frame: Frame): Float64Array {
  const land = landingOf(frame);
  const middle = land(0, 0);
  const radius = land(1, 0)[0] - middle[0];
  const places = new Float64Array(from.length);
  for (let at = 0; at < from.length; at++) {
    places[at] = from[at] + share * (middle[at & 1] + radius * to[at] - from[at]);
  }
  return places;
}
