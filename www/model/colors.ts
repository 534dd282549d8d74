import { countOf, type Matrix } from "./scene.js";

/** The slot of a point that is in no cluster yet. */
export const NO_SLOT = 255;

/** Slots in the palette. */
export interface Coloring {
  ofCluster: number[];
  ofPoint: Uint8Array;
}

/** Slots that the points have elsewhere, and how much keeping them matters. */
export type Precedent = [slots: ArrayLike<number> | undefined, weight: number];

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
