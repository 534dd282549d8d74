// What the R and Python programs share. Each reproduces a result from its exported CSV.
//
// Columns are picked by position, so that no text of the user's can become code.

import type { GraphKind } from "../../model/graphs.js";
import { kindOf, settingsOfGraph } from "../../model/graphs.js";
import { featuresOf, tableOf } from "../../model/table.js";
import type { Result } from "../../state/result.js";

export const CSV_NAME = "clusters.csv";

/** What a program needs to know of a result. */
export interface Job {
  k: number;
  graph: GraphKind;
  /** The graph's own parameter, and the neighbour that sets a point's reach. */
  scale: number;
  neighbors: number | null;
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
  const { scale, neighbors } = settingsOfGraph(spectral.graph);
  const names = featuresOf(table)
    .map(({ name }) => name.replace(/[^\w ().%/-]/g, "?"))
    .join(", ");
  return {
    k: spectral.k,
    graph: kindOf(spectral.graph),
    scale: scale as number,
    neighbors,
    laplacian: spectral.laplacian,
    log1p,
    standardize,
    features,
    labels: table.columns.length + 1,
    names: names.length > 70 ? `${names.slice(0, 67)}...` : names,
  };
}

export type Line = string | false | undefined | Line[];

/** Joins lines, leaving out those that a condition has switched off. */
export const program = (...lines: Line[]): string =>
  `${(lines as unknown[])
    .flat(Number.POSITIVE_INFINITY)
    .filter((line) => typeof line === "string")
    .join("\n")}\n`;

/** Whether the places follow one another, and so can be written as a range. */
export const isRun = (places: number[]) =>
  places.length > 2 && places.every((place, at) => place === places[0] + at);
