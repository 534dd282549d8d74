// Each cluster's number, which is also its slot in the palette and its label in every export.
//
// It follows from the scene alone, so that whoever opens a link sees the sender's colours. Clusters are
// numbered as their first points come, unless the scene has anchors: then the cluster that holds the
// first anchor is the first, and so on. Each change records anchors, and so colours last through it.

import { matchLabels } from "../../pkg/spectral_playground.js";
import type { Matrix } from "./scene.js";
import { countOf, placesAfterEdit } from "./scene.js";

/** The slot of a point that is in no cluster, or no true group. */
export const NO_SLOT = 255;

/** Near chance agreement the best pairing is a toss-up, and following it would make colours flicker. */
const LEAST_AGREEMENT = 0.2;

/** A new number for each cluster. */
export function numbersByAnchors(labels: Uint32Array, k: number, anchors: number[] = []): number[] {
  const numbers: number[] = new Array(k).fill(-1);
  const free: number[] = [];
  for (let number = 0; number < k; number++) {
    const cluster = labels[anchors[number]];
    if (numbers[cluster] === -1) numbers[cluster] = number;
    else free.push(number);
  }
  for (let point = 0; free.length > 0 && point < labels.length; point++) {
    if (numbers[labels[point]] === -1) numbers[labels[point]] = free.shift() as number;
  }
  return numbers.map((number) => (number === -1 ? (free.shift() as number) : number));
}

/** An anchor for each cluster: the one that it has, or else its middle point, which is seldom at its edge. */
export function anchorsOf(labels: Uint32Array, sizes: Uint32Array, anchors: number[] = []): number[] {
  const middles: number[] = new Array(sizes.length).fill(-1);
  const seen = new Uint32Array(sizes.length);
  labels.forEach((cluster, point) => {
    if (seen[cluster]++ === sizes[cluster] >> 1) middles[cluster] = point;
  });
  return middles.map((middle, cluster) => (labels[anchors[cluster]] === cluster ? anchors[cluster] : middle));
}

/** A different number for each of the labels, so that as many points as can be have the reference's. */
export const numbersByOverlap = (labels: Uint32Array, reference: Uint32Array): number[] =>
  Array.from(matchLabels(labels, reference));

/** As `numbersByOverlap`, or `undefined` if the two have too little in common for that to mean anything. */
export const numbersIfAlike = (labels: Uint32Array, reference: Uint32Array, agreement: number) =>
  agreement >= LEAST_AGREEMENT ? numbersByOverlap(labels, reference) : undefined;

export const isUnchanged = (numbers: number[]): boolean => numbers.every((number, at) => number === at);

/** A list with a row for each cluster, in the order of their new numbers. */
export function reordered<List extends Uint32Array | Float64Array>(list: List, numbers: number[]): List {
  const width = list.length / numbers.length;
  const rows = list.slice() as List;
  numbers.forEach((number, at) => {
    rows.set(list.subarray(at * width, (at + 1) * width), number * width);
  });
  return rows;
}

/** Carries slots over to an edited set of points; new points get NO_SLOT. */
export function carrySlots(slots: ArrayLike<number>, from: Matrix, to: Matrix): ArrayLike<number> {
  if (from === to) return slots;
  const carried = new Uint8Array(countOf(to)).fill(NO_SLOT);
  placesAfterEdit(from, to).forEach((place, point) => {
    if (place >= 0) carried[place] = slots[point];
  });
  return carried;
}
