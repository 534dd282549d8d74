// The figures that a tour can quote, ask for or set a goal on. Every one is read from a result.

import { gammaOfScale } from "../../../pkg/spectral_playground.js";
import {
  formatCount,
  formatEigenvalue,
  formatNumber,
  formatScore,
  formatTime,
  subscript,
} from "../../base/format.js";
import type { Answer, Engine } from "../../engine/client.js";
import { kindOf, settingsOfGraph } from "../../model/graphs.js";
import { misplacedBy, type Result, rowsOf, splitBy } from "../../state/result.js";

/** What a figure is read from. `run` works on the result's own points. */
export interface Subject {
  result: Result;
  selection: ArrayLike<number> | null;
  run: Engine["run"];
}

/** `null` or `undefined` where the result has no such figure. */
type Value = number | number[] | null | undefined;
export type Figures = Map<string, Value>;

interface Figure {
  /** Its name in a goal. */
  label: string;
  read(result: Result, subject: Subject): Value | Promise<Value>;
  format(value: number): string;
  /** Whether it is a list, which can only be quoted. */
  list?: boolean;
  absent?: string;
}

const threeDigits = (value: number) => formatNumber(value, 3);
const figureOf =
  (format: Figure["format"], more?: Partial<Figure>) =>
  (label: string, read: Figure["read"]): Figure => ({ label, read, format, ...more });
const count = figureOf(formatCount);
const amount = figureOf(threeDigits);
const score = figureOf(formatScore);
const sizes = figureOf(formatCount, { list: true });
const eigenvalue = figureOf(formatEigenvalue);

const scaleOf = ({ spectral }: Result) => settingsOfGraph(spectral.graph).scale;

function gammaOf(result: Result) {
  const scale = scaleOf(result);
  return scale && kindOf(result.spectral.graph).hasGamma ? gammaOfScale(scale) : null;
}

function largestDifference({ spectral: { eigenvalues } }: Result) {
  const differences = eigenvalues.slice(1).map((value, at) => value - eigenvalues[at]);
  return differences.indexOf(Math.max(...differences)) + 1;
}

function cutOfSelection(result: Result, { selection, run }: Subject) {
  const labels = splitBy(selection, result);
  return labels && run("tourCut", { options: result.options, labels });
}

const ofSweep =
  (part: keyof Answer<"tourSweep">): Figure["read"] =>
  async ({ options }, { run }) =>
    (await run("tourSweep", options))?.[part];

const FIGURES: Record<string, Figure> = {
  n: count("Points", ({ spectral }) => spectral.labels.length),
  k: count("Clusters", ({ spectral }) => spectral.k),
  scale: amount("Scale", scaleOf),
  gamma: amount("gamma", gammaOf),
  neighborScale: amount("7th-neighbour scale", ({ neighborScale }) => neighborScale),
  medianDistance: amount("Median distance", (_, { run }) => run("tourMedianDistance", null)),
  ari: score("Match with the true groups (ARI)", ({ ari }) => ari.spectral),
  kmeansAri: score("k-means' match with the true groups (ARI)", ({ ari }) => ari.kmeans),
  agreement: score("Agreement with k-means (ARI)", ({ ari }) => ari.between),
  silhouette: score("Silhouette", ({ spectral }, { run }) => run("tourSilhouette", spectral.labels)),
  sizes: sizes("Sizes", ({ spectral }) => [...spectral.sizes.toSorted()]),
  kmeansSizes: sizes("k-means' sizes", ({ kmeans }) => [...kmeans.sizes.toSorted()]),
  smallest: count("Size of the smallest cluster", ({ spectral }) => Math.min(...spectral.sizes)),
  suggestedK: { ...count("k by the eigengap", ({ spectral }) => spectral.suggestedK), absent: "none" },
  largestDifference: count("k by the largest difference", largestDifference),
  spots: count("Spots in the embedding", (result, { run }) => run("tourSpots", rowsOf(result))),
  time: figureOf(formatTime)("Time", ({ spectral }) => spectral.milliseconds),
  links: count("Links", ({ scene }) => scene.network?.links.source.length),
  regularize: amount("Regularisation", ({ spectral }) => spectral.regularize),
  misplaced: count("Misplaced", (result) => result.scene.truth && misplacedBy(result, "spectral").length),
  conductance: eigenvalue("Conductance of the best sweep cut", ofSweep("conductance")),
  cheegerLower: eigenvalue("Cheeger's lower bound", ofSweep("lower")),
  cheegerUpper: eigenvalue("Cheeger's upper bound", ofSweep("upper")),
  selected: count("Selected", (_, { selection }) => selection?.length ?? 0),
  cut: eigenvalue("Normalised cut of the selection", cutOfSelection),
};

const LAMBDA = /^lambda([1-9]\d*)$/;

export const isFigure = (name: string): boolean => Object.hasOwn(FIGURES, name) || LAMBDA.test(name);

export function figureNamed(name: string): Figure {
  const rank = name.match(LAMBDA)?.[1];
  if (!rank) return FIGURES[name];
  return eigenvalue(`λ${subscript(Number(rank))}`, ({ spectral }) => spectral.eigenvalues[Number(rank) - 1]);
}

/** A figure that the result lacks is a dash. */
export function formatFigure(name: string, value: Value): string {
  const { format, absent = "–" } = figureNamed(name);
  if (value === null || value === undefined) return absent;
  return [value].flat().map(format).join(" / ");
}

export async function measure(names: string[], subject: Subject): Promise<Figures> {
  const figures: Figures = new Map();
  for (const name of new Set(names)) {
    // The engine refuses what makes no sense here, such as a network's silhouette.
    const value = await Promise.resolve(figureNamed(name).read(subject.result, subject)).catch(() => null);
    figures.set(name, Number.isNaN(value) ? null : value);
  }
  return figures;
}
