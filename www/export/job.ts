// What the R and Python programs share. Each reproduces a result from its exported CSV.
//
// Columns are picked by position, so that no text of the user's can become code.

import type { Result } from "../state/solver.js";
import { featuresOf, tableOf } from "../table/source.js";

export const CSV_NAME = "clusters.csv";

type Graph =
  | { kind: "rbf"; scale: number }
  | { kind: "local"; neighbors: number; factor: number }
  | { kind: "knn"; neighbors: number };

/** What a program needs to know of a result. */
export interface Job {
  k: number;
  graph: Graph;
  laplacian: "symmetric" | "random-walk" | "unnormalized";
  log1p: boolean;
  standardize: boolean;
  /** Columns of the CSV, counted from 0. */
  features: number[];
  labels: number;
  /** The features' names, made safe for a comment. */
  names: string;
}

export function jobOf({ scene, spectral }: Result): Job {
  const table = tableOf(scene);
  const { features, log1p, standardize } = table;
  const names = featuresOf(table)
    .map(({ name }) => name.replace(/[^\w ().%/-]/g, "?"))
    .join(", ");
  return {
    k: spectral.k,
    graph: spectral.graph as Graph,
    laplacian: spectral.laplacian,
    log1p,
    standardize,
    features,
    labels: table.columns.length + 1,
    names: names.length > 70 ? `${names.slice(0, 67)}...` : names,
  };
}

export type Line = string | false | Line[];

/** Joins lines, leaving out those that a condition has switched off. */
export const program = (...lines: Line[]): string =>
  `${(lines as unknown[])
    .flat(Number.POSITIVE_INFINITY)
    .filter((line) => line !== false)
    .join("\n")}\n`;

/** Whether the places follow one another, and so can be written as a range. */
export const isRun = (places: number[]) =>
  places.length > 2 && places.every((place, at) => place === places[0] + at);
