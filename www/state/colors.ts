// Which colour each cluster gets. Labels are arbitrary numbers, so colours are matched by overlap:
// a cluster keeps its colour from frame to frame, and has the same one in both panels.

import type { Answer } from "../engine/client.js";
import { NO_SLOT } from "../plot/palette.js";
import { countOf, type Matrix, type Scene } from "./scene.js";
import type { Result } from "./solver.js";

/** Slots in the palette. */
export interface Coloring {
  ofCluster: number[];
  ofPoint: Uint8Array;
}

/** Slots that the points have elsewhere, and how much keeping them matters. */
type Precedent = [slots: ArrayLike<number> | undefined, weight: number];

/** Gives each cluster its own slot, the largest overlaps first. */
export function matchColors(labels: Uint32Array, k: number, precedents: Precedent[]): Coloring {
  const overlap = new Float64Array(k * NO_SLOT);
  for (const [slots, weight] of precedents) {
    for (let index = 0; slots && index < labels.length; index++) {
      if (slots[index] < NO_SLOT) overlap[labels[index] * NO_SLOT + slots[index]] += weight;
    }
  }
  const pairs = [...overlap.keys()]
    .filter((pair) => overlap[pair] > 0)
    .sort((a, b) => overlap[b] - overlap[a]);
  const ofCluster: number[] = new Array(k).fill(NO_SLOT);
  for (const pair of pairs) {
    const [cluster, slot] = [Math.floor(pair / NO_SLOT), pair % NO_SLOT];
    if (ofCluster[cluster] === NO_SLOT && !ofCluster.includes(slot)) ofCluster[cluster] = slot;
  }
  for (let cluster = 0, slot = 0; cluster < k; cluster++) {
    while (ofCluster.includes(slot)) slot++;
    if (ofCluster[cluster] === NO_SLOT) ofCluster[cluster] = slot;
  }
  return { ofCluster, ofPoint: new Uint8Array(labels.length).map((_, index) => ofCluster[labels[index]]) };
}

/**
 * Carries slots over to an edited set of points; new points get NO_SLOT. Drawing, erasing and undoing
 * keep the order, so the shorter list is found by walking along the longer.
 */
export function carrySlots(slots: Uint8Array, from: Matrix, to: Matrix): Uint8Array {
  if (from === to) return slots;
  const carried = new Uint8Array(countOf(to)).fill(NO_SLOT);
  const grew = carried.length > slots.length;
  for (let old = 0, now = 0; old < slots.length && now < carried.length; ) {
    const [a, b] = [old * from.dims, now * to.dims];
    if (from.data[a] === to.data[b] && from.data[a + 1] === to.data[b + 1]) carried[now++] = slots[old++];
    else if (grew) now++;
    else old++;
  }
  return carried;
}

export function colorClusters(
  answer: Answer<"solve">,
  scene: Scene,
  previous: Result | null,
): Result["colors"] {
  const { k } = answer.spectral;
  const before = (method: "spectral" | "kmeans") =>
    previous ? carrySlots(previous.colors[method].ofPoint, previous.scene.points, scene.points) : undefined;
  const spectral = before("spectral");
  const kmeans = matchColors(answer.kmeans.labels, k, [
    [before("kmeans"), 1],
    [scene.truth?.labels, 0.1],
    [spectral, 0.5],
  ]);
  // The weight above 1 makes sure that two panels with the same clusters have the same colours.
  const precedents: Precedent[] = [
    [spectral, 1],
    [scene.truth?.labels, 0.1],
    [kmeans.ofPoint, 1.25],
  ];
  return { kmeans, spectral: matchColors(answer.spectral.labels, k, precedents) };
}

/** True groups take the slots in order, and share them if there are more groups than slots. */
export const truthSlots = (truth: Uint32Array): Uint8Array =>
  new Uint8Array(truth.map((group) => group % NO_SLOT));

/** The points outside the true group that their cluster is matched with. */
export function misplaced(labels: Uint32Array, k: number, truth: Uint32Array): number[] {
  const slots = truthSlots(truth);
  const { ofPoint } = matchColors(labels, k, [[slots, 1]]);
  const wrong: number[] = [];
  for (let index = 0; index < slots.length; index++) if (ofPoint[index] !== slots[index]) wrong.push(index);
  return wrong;
}
