// A scene is everything that a result depends on, as plain data that is replaced and never changed.
// Undo, tours, share links and scene files all keep scenes.

import type { ClusterName } from "./names.js";
import { forEngine, type Network, nameOf } from "./network.js";
import type { Settings } from "./settings.js";
import type { SourceTable } from "./table.js";
import { NO_GROUP } from "./truth.js";

/** Row-major points. */
export interface Matrix {
  data: Float64Array;
  dims: number;
}

/** Left, bottom, right and top, in the data's units. */
export type Bounds = readonly [number, number, number, number];

export interface Data {
  points: Matrix;
  /** The true groups, numbered from 0. Some points, but never all, may have NO_GROUP. */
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

/** A subject as the engine takes it. */
export const inputOf = (subject: Subject) => ("links" in subject ? forEngine(subject) : subject);

/** "point 3", or a network's "node Ada". */
export const nameAt = ({ network }: Data, at: number): string =>
  network ? `node ${nameOf(network, at)}` : `point ${at + 1}`;

/** A text about points, with nodes in their place for a network. */
export const inWordsOf = ({ network }: Data, text: string): string =>
  network ? text.replace(/\bpoint(s?)\b/g, "node$1") : text;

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
  /** A point for each cluster number, or −1; see colors.ts. */
  anchors?: number[];
  names?: ClusterName[];
  /** Whether it was begun on an empty canvas without the tools. A reload keeps this, and a link does not. */
  sketch?: boolean;
}

export const NO_POINTS: Matrix = { data: new Float64Array(), dims: 2 };

export const countOf = ({ data, dims }: Matrix): number => data.length / dims;

export const isOwnWork = ({ origin, points }: Scene): boolean => origin !== "dataset" && countOf(points) > 0;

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

/** A network gets a third of a link more on each side, for its nodes' names. */
export function roomFor(data: Data): Bounds {
  const [left, bottom, right, top] = boundsOf(positionsOf(data));
  const room = data.network ? 1 / 3 : 0;
  return [left - room, bottom - room, right + room, top + room];
}

export function sceneOf(data: Data, settings: Settings, origin: Scene["origin"]): Scene {
  return { ...data, settings, origin, bounds: roomFor(data) };
}

/** Whether two scenes differ in nothing but their settings and colours. */
export const sameContent = (a: Scene, b: Scene | undefined): boolean =>
  (["points", "truth", "projection", "table", "network", "bounds", "names"] as const).every(
    (part) => b !== undefined && a[part] === b[part],
  );

/** One scene's data with the other's settings, except for those that say which data it is. */
export function withSettings(data: Scene, { settings }: Scene): Scene {
  const { dataset, n, noise, mixing } = data.settings;
  const { seed } = data.origin === "dataset" ? data.settings : settings;
  return { ...data, settings: { ...settings, dataset, n, noise, mixing, seed } };
}

/** Only plain points in the plane can be drawn on: a table's rows have more to them than a position. */
export const isDrawable = (scene: Scene): boolean =>
  scene.points.dims === 2 && !scene.table && !scene.projection && !scene.network;

/** The truth with other labels, or none if no point is left in a group. */
export const relabelled = ({ truth }: Scene, labels?: Uint32Array): Scene["truth"] =>
  labels?.some((label) => label !== NO_GROUP) ? { ...truth, labels } : undefined;

/** Adds x, y pairs to a drawable scene. They have no true group. */
export function withPoints(scene: Scene, added: ArrayLike<number>): Scene {
  const data = new Float64Array(scene.points.data.length + added.length);
  data.set(scene.points.data);
  data.set(added, scene.points.data.length);
  const labels = scene.truth && new Uint32Array(data.length / 2).fill(NO_GROUP);
  labels?.set(scene.truth?.labels ?? []);
  return { ...scene, points: { data, dims: 2 }, truth: relabelled(scene, labels), origin: "drawn" };
}

/** Removes points from a drawable scene. Gives the same scene if none is removed. */
export function withoutPoints(scene: Scene, removed: (index: number) => boolean): Scene {
  const { points, truth } = scene;
  const kept: number[] = [];
  for (let index = 0; index < countOf(points); index++) if (!removed(index)) kept.push(index);
  if (kept.length === countOf(points)) return scene;
  const data = new Float64Array(2 * kept.length).map((_, at) => points.data[2 * kept[at >> 1] + (at % 2)]);
  const labels = truth && new Uint32Array(kept).map((index) => truth.labels[index]);
  return { ...scene, points: { data, dims: 2 }, truth: relabelled(scene, labels), origin: "drawn" };
}

/**
 * Where each point is after an edit, or −1 if it has gone. Drawing, erasing and undoing keep the order,
 * so the shorter list is found by walking along the longer. Moving points leaves each in its place.
 */
export function placesAfterEdit(from: Matrix, to: Matrix): Int32Array {
  const [before, after] = [countOf(from), countOf(to)];
  if (before === after) return new Int32Array(before).map((_, point) => point);
  const places = new Int32Array(before).fill(-1);
  for (let old = 0, now = 0; old < before && now < after; ) {
    const [a, b] = [old * from.dims, now * to.dims];
    if (from.data[a] === to.data[b] && from.data[a + 1] === to.data[b + 1]) places[old++] = now++;
    else if (after > before) now++;
    else old++;
  }
  return places;
}
