// A scene's result as the page shows it: the worker's answer, with its clusters numbered.

import { misplaced } from "../../pkg/spectral_playground.js";
import type { Answer } from "../engine/client.js";
import {
  anchorsOf,
  carrySlots,
  isUnchanged,
  NO_SLOT,
  numbersByAnchors,
  numbersIfAlike,
  reordered,
} from "../model/colors.js";
import { movedNames } from "../model/names.js";
import type { Matrix, Scene } from "../model/scene.js";
import { countOf, placesAfterEdit } from "../model/scene.js";
import { labelled, NO_GROUP } from "../model/truth.js";

export type Method = "spectral" | "kmeans";

/** A cluster's label is its slot in the palette, and one less than its number on screen and in exports. */
export interface Result extends Answer<"solve"> {
  /** The scene that this answers. */
  scene: Scene;
}

/** The rows of the embedding, as points. */
export const rowsOf = ({ spectral }: Result): Matrix => ({ data: spectral.embedding, dims: spectral.k });

const renumbered = ({ labels, sizes }: Result[Method], numbers: number[]) => ({
  labels: labels.map((label) => numbers[label]),
  sizes: reordered(sizes, numbers),
});

/** Numbers the spectral clusters as the scene says, and those of k-means to match them. */
export function numbered(result: Result): Result {
  const { spectral: found, kmeans: plain, scene, ari } = result;
  const spectral = { ...found, ...renumbered(found, numbersByAnchors(found.labels, found.k, scene.anchors)) };
  const count = plain.sizes.length;
  const matched = count === found.k ? numbersIfAlike(plain.labels, spectral.labels, ari.between) : undefined;
  const numbers = matched ?? numbersByAnchors(plain.labels, count);
  const kmeans = { ...plain, ...renumbered(plain, numbers), centers: reordered(plain.centers, numbers) };
  return { ...result, spectral, kmeans };
}

/** Whether these anchors, or none, would give the result's clusters the numbers that they have. */
export const isNumberedBy = ({ spectral: { labels, k } }: Result, anchors?: number[]): boolean =>
  isUnchanged(numbersByAnchors(labels, k, anchors));

/** A changed scene, with anchors that keep the colours of this result. */
export function keepingColors(scene: Scene, { spectral, scene: shown }: Result): Scene {
  const anchors = anchorsOf(spectral.labels, spectral.sizes, shown.anchors);
  if (scene.points === shown.points) return { ...scene, anchors };
  const places = placesAfterEdit(shown.points, scene.points);
  return { ...scene, anchors: anchors.map((point) => places[point] ?? -1) };
}

/** An edited scene, in which each name is still pinned to a point of its cluster. */
export function keepingNames(scene: Scene, { names, points }: Scene, result: Result | null): Scene {
  if (!names || countOf(scene.points) >= countOf(points)) return scene;
  const labels = result ? carrySlots(result.spectral.labels, result.scene.points, points) : undefined;
  return { ...scene, names: movedNames(names, placesAfterEdit(points, scene.points), labels) };
}

/** Other points of the same table, with the names and the colours that its clusters had. */
export function onSameRows(scene: Scene, before: Scene, result: Result | null): Scene {
  const points = new Map(Array.from(scene.table?.rows ?? [], (row, point) => [row, point]));
  const places = Int32Array.from(before.table?.rows ?? [], (row) => points.get(row) ?? -1);
  const { names, anchors } = result ? keepingColors(before, result) : before;
  return {
    ...scene,
    names: names && movedNames(names, places, result?.spectral.labels),
    anchors: anchors?.map((point) => places[point] ?? -1),
  };
}

/** The palette slots of a scene's true groups, and of its points. A group takes the colour of its cluster. */
export function truthSlots({ truth }: Scene, result: Result | null) {
  const groups = result?.scene.truth?.labels;
  const numbers =
    groups &&
    numbersIfAlike(
      labelled(groups, groups),
      labelled(result.spectral.labels, groups),
      result.ari.spectral ?? 0,
    );
  const ofGroup = (group: number) => (group === NO_GROUP ? NO_SLOT : (numbers?.[group] ?? group) % NO_SLOT);
  return { ofGroup, ofPoint: truth?.labels.map(ofGroup) };
}

/** The points outside the true group that their cluster is best paired with. */
export function misplacedBy(result: Result, method: Method): Uint32Array {
  const truth = result.scene.truth?.labels;
  if (!truth) return new Uint32Array();
  const points = labelled(
    truth.map((_, point) => point),
    truth,
  );
  return misplaced(labelled(result[method].labels, truth), labelled(truth, truth)).map((at) => points[at]);
}

/** 1 for each selected point and 0 for the rest, unless that leaves either side empty. */
export function splitBy(selection: ArrayLike<number> | null, { spectral }: Result): Uint32Array | undefined {
  const labels = new Uint32Array(spectral.labels.length);
  for (const point of Array.from(selection ?? [])) labels[point] = 1;
  return labels.includes(0) && labels.includes(1) ? labels : undefined;
}
