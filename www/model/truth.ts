// The true groups. A point that was added by hand has none, and scores count only the points that do.

import { adjustedRand } from "../../pkg/spectral_playground.js";

/** The true label of a point that has no true group. */
export const NO_GROUP = 2 ** 32 - 1;

/** The entries of a list, one for each point, that belong to points with a true group. */
export const labelled = (list: Uint32Array, truth: Uint32Array): Uint32Array =>
  truth.includes(NO_GROUP) ? list.filter((_, point) => truth[point] !== NO_GROUP) : list;

/** The adjusted Rand index against the true groups, if there are any. */
export const scoreAgainst = (labels: Uint32Array, truth?: Uint32Array): number | null =>
  truth ? adjustedRand(labelled(labels, truth), labelled(truth, truth)) : null;
