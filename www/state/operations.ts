// The worker's main operations: both clusterings of the scene, and how well they agree.

import { adjustedRand, type Options } from "../../pkg/spectral_playground.js";
import type { Context } from "../engine/protocol.js";
import { principalProjection } from "../model/projection.js";
import { scoreAgainst } from "../model/truth.js";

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
    spectral: scoreAgainst(spectral.labels, truth),
    kmeans: scoreAgainst(kmeans.labels, truth),
  };
  const verdict = session.verdict(spectral, ari.between);
  const { k, graph, metric, regularize } = spectral;
  /** The options that reproduce the result, with nothing left to Auto. */
  const resolved: Options = { ...options, k, graph, metric, regularize };
  // With the result, because a job of their own would never get its turn during a drag.
  const links = spectral.approximate ? null : session.edges(resolved);
  return { spectral, kmeans, ari, verdict, links, options: resolved, neighborScale: session.neighborScale() };
}

export const projectPoints = ({ points }: Context) => principalProjection(points);
