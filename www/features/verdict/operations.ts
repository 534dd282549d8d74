// The worker's checks on a result, which run in the background.

import { adjustedRand, cluster, type Options } from "../../../pkg/spectral_playground.js";
import type { Context } from "../../engine/protocol.js";

/** Runs the exact method, to say what an approximation's labels are worth. */
export function compareWithExact({ points }: Context, args: { options: Options; labels: Uint32Array }) {
  // Not through the session: a cached spectrum would make the time meaningless.
  const exact = cluster(points, args.options);
  return { ari: adjustedRand(exact.labels, args.labels), milliseconds: exact.milliseconds };
}
