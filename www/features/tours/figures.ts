// The figures that a tour's text can quote, as {name}. Every one is read from the live result.

import { gammaOfScale } from "../../../pkg/spectral_playground.js";
import { formatCount, formatEigenvalue, formatNumber, formatScore, formatTime } from "../../base/format.js";
import type { Engine } from "../../engine/client.js";
import { kindOf, settingsOfGraph } from "../../model/graphs.js";
import type { Result } from "../../state/result.js";
import { rowsOf } from "../../state/result.js";

type Figure = (result: Result, run: Engine["run"]) => string | undefined | Promise<string | undefined>;

const NAME = /\{(\w+)\}/g;
const LAMBDA = /^lambda([1-9]\d*)$/;

const scaleOf = ({ spectral }: Result) => settingsOfGraph(spectral.graph).scale ?? Number.NaN;
const scoreOf = (score: number | null | undefined) =>
  typeof score === "number" ? formatScore(score) : undefined;
const sizesOf = (sizes: Uint32Array) => [...sizes.toSorted()].map(formatCount).join(" / ");

const FIGURES: Record<string, Figure> = {
  n: ({ spectral }) => formatCount(spectral.labels.length),
  k: ({ spectral }) => String(spectral.k),
  scale: (result) => formatNumber(scaleOf(result), 3),
  gamma: (result) =>
    kindOf(result.spectral.graph).hasGamma ? formatNumber(gammaOfScale(scaleOf(result)), 3) : undefined,
  neighborScale: ({ neighborScale }) => formatNumber(neighborScale, 3),
  ari: ({ ari }) => scoreOf(ari.spectral),
  kmeansAri: ({ ari }) => scoreOf(ari.kmeans),
  agreement: ({ ari }) => scoreOf(ari.between),
  sizes: ({ spectral }) => sizesOf(spectral.sizes),
  kmeansSizes: ({ kmeans }) => sizesOf(kmeans.sizes),
  suggestedK: ({ spectral }) => String(spectral.suggestedK ?? "none"),
  time: ({ spectral }) => formatTime(spectral.milliseconds),
  largestDifference({ spectral: { eigenvalues } }) {
    const differences = eigenvalues.slice(1).map((value, at) => value - eigenvalues[at]);
    return String(differences.indexOf(Math.max(...differences)) + 1);
  },
  async medianDistance(_, run) {
    const distance = await run("tourMedianDistance", null);
    return distance ? formatNumber(distance, 3) : undefined;
  },
  silhouette: async ({ spectral }, run) => scoreOf(await run("tourSilhouette", spectral.labels)),
  async spots(result, run) {
    const spots = await run("tourSpots", rowsOf(result));
    return spots ? formatCount(spots) : undefined;
  },
};

export const figuresIn = (text: string): string[] => [...text.matchAll(NAME)].map(([, name]) => name);
export const isFigure = (name: string): boolean => Object.hasOwn(FIGURES, name) || LAMBDA.test(name);

/** The figures that a text quotes. One that this result does not have is a dash. */
export async function measure(
  text: string,
  result: Result,
  run: Engine["run"],
): Promise<Map<string, string>> {
  const figures = new Map<string, string>();
  for (const name of new Set(figuresIn(text))) {
    const eigenvalue = result.spectral.eigenvalues[Number(name.match(LAMBDA)?.[1]) - 1];
    const figure =
      eigenvalue === undefined ? await FIGURES[name]?.(result, run) : formatEigenvalue(eigenvalue);
    figures.set(name, figure ?? "–");
  }
  return figures;
}

/** Words at the even places, and figures' names at the odd ones. */
export const split = (text: string): string[] => text.split(NAME);
