// The worker's operations behind the two-way story.

import type { Options } from "../../../../pkg/spectral_playground.js";
import type { Context } from "../../../engine/protocol.js";
import { signedShades } from "../ramps.js";

/** The eigenvector of this rank, counted from 1, and the points in the order of their values. */
export function sortedEigenvector(
  { session }: Context,
  { options, rank }: { options: Options; rank: number },
) {
  const values = session.eigenvectors(options)[rank - 1];
  const order = new Uint32Array(values.length).map((_, point) => point).sort((a, b) => values[a] - values[b]);
  return { rank, values, order, shades: signedShades(values) };
}

export const sweepCuts = ({ session }: Context, { options }: { options: Options }) => session.twoWay(options);
