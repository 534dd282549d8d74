// What the R and Python programs share. Each reproduces a result from its exported CSV.
//
// Columns are picked by position, so that no text of the user's can become code.

import { countDistinct, type NoticeCode } from "../../../pkg/spectral_playground.js";
import { type GraphKind, kindOf, settingsOfGraph } from "../../model/graphs.js";
import { countOf } from "../../model/scene.js";
import { featuresOf, hasGroups, tableOf } from "../../model/table.js";
import type { Result } from "../../state/result.js";
import { csvName, placesInCsv } from "./sheet.js";

/** What a program needs to know of a result. */
export interface Job {
  file: string;
  separator: string;
  decimalComma: boolean;
  /** Columns of the CSV, counted from 0: the labels, and the features by how they are prepared. */
  labels: number;
  numbers: number[];
  vectors: number[];
  yesNo: number[];
  categories: number[];
  /** The features' names, made safe for a comment. */
  names: string;
  log1p: boolean;
  standardize: boolean;
  categoryDistance: number;
  cosine: boolean;

  /** Whether the weights come from a file of links, and the graph only regularises them. */
  network: boolean;
  k: number;
  graph: GraphKind;
  /** The graph's own parameter, and the neighbour that sets a point's reach. */
  scale: number;
  neighbors: number | null;
  laplacian: "symmetric" | "random-walk" | "unnormalized";
  /** Whether some rows are identical, and whether so few values occur that many distances are. */
  copies: boolean;
  ties: boolean;
  /** Whether some points may have no weight to speak of, and must follow their nearest neighbour. */
  strays: boolean;
  fragmented: boolean;
}

export function jobOf({ scene, spectral }: Result): Job {
  const table = tableOf(scene);
  const { columns, features, log1p, standardize, separator = ",", categoryDistance = 1 } = table;
  const { labels, placeOf } = placesInCsv(table, spectral.k);
  const yesNo = new Set(table.yesNo);
  const ofKind = (kind: string) =>
    features.filter((at) => columns[at].kind === kind && !yesNo.has(at)).map(placeOf);
  const names = featuresOf(table)
    .map(({ name }) => name.replace(/[^\w ().%/-]/g, "?"))
    .join(", ");
  const { scale, neighbors } = settingsOfGraph(spectral.graph);
  const has = (code: NoticeCode) => spectral.notices.some((notice) => notice.code === code);
  const count = countOf(scene.points);
  const network = scene.network !== undefined;
  const copies = !network && countDistinct(scene.points) < count;
  return {
    ...{ file: csvName(table), separator, decimalComma: table.decimal === ",", labels },
    numbers: ofKind("number"),
    vectors: ofKind("vector"),
    yesNo: [...yesNo].map(placeOf),
    categories: ofKind("text"),
    names: names.length > 70 ? `${names.slice(0, 67)}...` : names,
    ...{ log1p, standardize, categoryDistance, cosine: spectral.metric === "cosine" },
    network,
    k: spectral.k,
    graph: kindOf(spectral.graph),
    scale: scale ?? spectral.regularize,
    neighbors,
    laplacian: spectral.laplacian,
    copies,
    ties: copies || featuresOf(table).every((column) => hasGroups(column, Math.min(100, count / 2))),
    strays: !network && (has("fragmented") || (has("outliers") && spectral.laplacian !== "unnormalized")),
    fragmented: has("fragmented"),
  };
}

/** A degree below this is lost in rounding. */
export const LEAST_DEGREE = "1e-12";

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
