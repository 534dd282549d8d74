// The worker's main operations: both clusterings of the scene, and how well they agree.

import { adjustedRand, cluster, type Options } from "../../pkg/spectral_playground.js";
import type { Context } from "./protocol.js";

export type Stage = "neighbors" | "graph" | "eigenvectors" | "labels" | "k-means";

export function solve(
  context: Context<Stage>,
  { options, truth }: { options: Options; truth?: Uint32Array },
) {
  const { session, progress } = context;
  const spectral = session.cluster(options, progress);
  const plain = { k: spectral.k, seed: options.seed };
  const kmeans = context.remember("kmeans", plain, () => {
    progress("k-means");
    return session.kmeans(plain);
  });
  const ari = {
    between: adjustedRand(spectral.labels, kmeans.labels),
    spectral: truth ? adjustedRand(spectral.labels, truth) : null,
    kmeans: truth ? adjustedRand(kmeans.labels, truth) : null,
  };
  const verdict = session.verdict(spectral, ari.between);
  return { spectral, kmeans, ari, verdict, neighborScale: session.neighborScale() };
}

/** Runs the exact method, to say what an approximation's labels are worth. */
export function compareWithExact({ points }: Context, args: { options: Options; labels: Uint32Array }) {
  // Not through the session: a cached spectrum would make the time meaningless.
  const exact = cluster(points, args.options);
  return { ari: adjustedRand(exact.labels, args.labels), milliseconds: exact.milliseconds };
}
