// A scene is everything that a result depends on, as plain data that is replaced and never changed.
// Undo, tours, share links and scene files all keep scenes.

import type { Network } from "./network.js";
import type { Settings } from "./settings.js";
import type { SourceTable } from "./table.js";

/** Row-major points. */
export interface Matrix {
  data: Float64Array;
  dims: number;
}

/** Left, bottom, right and top, in the data's units. */
export type Bounds = readonly [number, number, number, number];

export interface Data {
  points: Matrix;
  /** The true groups, numbered from 0. */
  truth?: { labels: Uint32Array; names?: string[] };
  /** Where to plot each point (n × 2), and the axes' titles. Without it, at its first two coordinates. */
  projection?: {
    data: Float64Array;
    axes: [string, string];
    /** Which of the points' columns these are, unless they are principal components. */
    columns?: [number, number];
  };
  /** The table that the points were prepared from. */
  table?: SourceTable;
  /** With a network, the points are only its layout. */
  network?: Network;
}

/** What is clustered, and so what a worker holds. */
export type Subject = Matrix | Network;

export const subjectOf = ({ network, points }: Data): Subject => network ?? points;

/** How many numbers it takes to write the data down. */
export const sizeOf = ({ network, points }: Data): number =>
  points.data.length + 3 * (network?.links.source.length ?? 0);

export interface Scene extends Data {
  settings: Settings;
  /**
   * "dataset": the settings alone reproduce the data. "drawn": links carry the points.
   * "table": the data is the user's own, and leaves the page only when they ask.
   */
  origin: "dataset" | "drawn" | "table";
  /** What the plots show. It is fixed when data arrives, so that the view holds still under the pen. */
  bounds: Bounds;
}

export const NO_POINTS: Matrix = { data: new Float64Array(), dims: 2 };

export const countOf = ({ data, dims }: Matrix): number => data.length / dims;

const flattened = new WeakMap<Matrix, Float64Array>();

/** Where the points are plotted: x0, y0, x1, y1, … The same data always gives the same array. */
export function positionsOf({ points, projection }: Data): Float64Array {
  const { data, dims } = points;
  if (projection) return projection.data;
  if (dims === 2) return data;
  const positions = flattened.get(points) ?? twoColumns(points, [0, 1]).data;
  flattened.set(points, positions);
  return positions;
}

/** Two columns of a matrix, as positions. A column that it lacks is all zeros. */
export function twoColumns(points: Matrix, columns: number[]): Matrix {
  const { data, dims } = points;
  const positions = new Float64Array(2 * countOf(points));
  for (let at = 0; at < positions.length; at++) {
    positions[at] = columns[at % 2] < dims ? data[(at >> 1) * dims + columns[at % 2]] : 0;
  }
  return { data: positions, dims: 2 };
}

export function boundsOf(positions: Float64Array): Bounds {
  if (positions.length === 0) return [-1, -1, 1, 1];
  let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let at = 0; at < positions.length; at += 2) {
    left = Math.min(left, positions[at]);
    right = Math.max(right, positions[at]);
    bottom = Math.min(bottom, positions[at + 1]);
    top = Math.max(top, positions[at + 1]);
  }
  if (left < right || bottom < top) return [left, bottom, right, top];
  const room = Math.max(1, Math.abs(left), Math.abs(bottom));
  return [left - room, bottom - room, right + room, top + room];
}

export function sceneOf(data: Data, settings: Settings, origin: Scene["origin"]): Scene {
  return { ...data, settings, origin, bounds: boundsOf(positionsOf(data)) };
}

/** Only plain points in the plane can be drawn on: a table's rows have more to them than a position. */
export const isDrawable = (scene: Scene): boolean =>
  scene.points.dims === 2 && !scene.table && !scene.projection && !scene.network;

/** Adds x, y pairs to a drawable scene. New points have no true group, so the truth goes. */
export function withPoints(scene: Scene, added: ArrayLike<number>): Scene {
  const data = new Float64Array(scene.points.data.length + added.length);
  data.set(scene.points.data);
  data.set(added, scene.points.data.length);
  return { ...scene, points: { data, dims: 2 }, truth: undefined, origin: "drawn" };
}

/** Removes points from a drawable scene. Gives the same scene if none is removed. */
export function withoutPoints(scene: Scene, removed: (index: number) => boolean): Scene {
  const { points, truth } = scene;
  const kept: number[] = [];
  for (let index = 0; index < countOf(points); index++) if (!removed(index)) kept.push(index);
  if (kept.length === countOf(points)) return scene;
  const data = new Float64Array(2 * kept.length).map((_, at) => points.data[2 * kept[at >> 1] + (at % 2)]);
  const labels = truth && new Uint32Array(kept).map((index) => truth.labels[index]);
  return { ...scene, points: { data, dims: 2 }, truth: labels && { ...truth, labels }, origin: "drawn" };
}
