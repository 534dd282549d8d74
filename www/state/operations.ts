// The worker's main operations: both clusterings of the scene, and how well they agree.

import {
  adjustedRand,
  type Clustering,
  type Stage as EngineStage,
  type KMeans,
  type Options,
} from "../../pkg/spectral_playground.js";
import type { Context } from "../engine/protocol.js";
import { principalProjection } from "../model/projection.js";
import { scoreAgainst } from "../model/truth.js";

export type Stage = EngineStage | "k-means";

/** How far a stage has got, or the half of the answer that is ready first. */
export type News = { stage: Stage; fraction: number } | { kmeans: KMeans };

const REPORT_EVERY_MS = 100;

export function solve(
  { subject, session, progress, remember }: Context<News>,
  { options, truth }: { options: Options; truth?: Uint32Array },
) {
  let [reported, reportedAt] = ["", 0];
  const report = (stage: Stage, fraction: number) => {
    if (stage === reported && performance.now() - reportedAt < REPORT_EVERY_MS) return;
    [reported, reportedAt] = [stage, performance.now()];
    progress({ stage, fraction });
  };
  const started = performance.now();
  const expectedK = session.expectedK(options, report);
  const surveying = performance.now() - started;
  const runKmeans = (k: number) => {
    const plain = { k, seed: options.seed, metric: options.metric };
    return remember("kmeans", plain, () => {
      report("k-means", 0);
      const kmeans = session.kmeans(plain);
      if (k === expectedK) progress({ kmeans });
      return kmeans;
    });
  };
  // k-means need not wait for the eigenvectors.
  if (expectedK) runKmeans(expectedK);
  const spectral = session.cluster(options, report);
  spectral.milliseconds += surveying;
  const kmeans = runKmeans(spectral.k);
  const ari = {
    between: adjustedRand(spectral.labels, kmeans.labels),
    spectral: scoreAgainst(spectral.labels, truth),
    kmeans: scoreAgainst(kmeans.labels, truth),
  };
  const verdict = session.verdict(spectral, ari.between);
  const { k, graph, metric, regularize } = spectral;
  /** The options that reproduce the result, with nothing left to Auto. */
  const resolved: Options = { ...options, k, graph, metric, regularize };
  const isNetwork = "links" in subject;
  // With the result, because a job of their own would never get its turn during a drag.
  const links = spectral.approximate || isNetwork ? null : session.edges(resolved);
  const neighborScale = isNetwork ? Number.NaN : session.neighborScale(metric);
  return { spectral, kmeans, ari, verdict, links, options: resolved, neighborScale };
}

export function checkStability(
  { session }: Context,
  { spectral, agreement }: { spectral: Clustering; agreement: number },
) {
  const stability = session.stability(spectral);
  return { stability, verdict: session.verdict(spectral, agreement, stability) };
}

export const projectPoints = ({ points }: Context) => principalProjection(points);
