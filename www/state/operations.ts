// The worker's main operations: both clusterings of the scene, and how well they agree.

import { adjustedRand, type Options } from "../../pkg/spectral_playground.js";
import type { Context } from "../engine/protocol.js";
import { principalProjection } from "../model/projection.js";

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

export const projectPoints = ({ points }: Context) => principalProjection(points);
