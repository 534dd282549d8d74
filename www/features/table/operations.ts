// What the worker does with tables, so that a large one never holds up the page.

import * as wasm from "../../../pkg/spectral_playground.js";
import type { Context } from "../../engine/protocol.js";
import { principalProjection } from "../../model/projection.js";
import type { Matrix } from "../../model/scene.js";
import type { Column } from "../../model/table.js";
import { contentsOf } from "./bytes.js";
import { inspect } from "./read.js";
import type { Upload } from "./upload.js";
import { inspectSheet, type Workbook, type WorkbookOptions } from "./workbook.js";

export type FileOptions = wasm.TableOptions & WorkbookOptions;

export async function readFile(context: Context, { file, options }: { file: Upload; options: FileOptions }) {
  const contents = await contentsOf(context, file, options);
  const reading: wasm.Reading & Partial<Workbook> =
    "sheet" in contents ? inspectSheet(contents, options) : inspect(contents.bytes, options);
  return { ...reading, defaults: reading.table && wasm.defaultColumns(reading.table) };
}

/** Which of a program's columns look like indexes or IDs, judged as those of a file are. */
export const findIdentifiers = (_: Context, columns: Column[]): boolean[] =>
  columns.map((column, place) => wasm.isIdentifier(column, place, columns.length));

interface Preparation {
  columns: Column[];
  choices: wasm.Choices;
}

/** What a choice of columns would come to. It is refused for the same reasons as `prepareColumns`. */
export function previewColumns(_: Context, { columns, choices }: Preparation) {
  const { points, rows, standardizeAdvised, metric } = wasm.prepare({ columns }, choices);
  return { dims: points.dims, rows, standardizeAdvised, metric };
}

export function prepareColumns(_: Context, { columns, choices }: Preparation) {
  const prepared = wasm.prepare({ columns }, choices);
  const { points, rows, truth, map } = prepared;
  return {
    ...prepared,
    projection: points.dims > 2 && !map ? principalProjection(points) : undefined,
    groups: truth === null ? undefined : wasm.groups(columns[truth], rows),
  };
}

interface Clusters {
  rows: Uint32Array;
  labels: Uint32Array;
}

/** `space` has the points as k-means saw them, if not as they are. */
export function profileClusters(
  _: Context,
  args: Clusters & { features: Column[]; choices: wasm.Choices; points: Matrix; space?: Matrix },
) {
  const { features, choices, rows, labels, points, space } = args;
  return wasm.profile({ columns: features }, choices, rows, labels, points, space);
}

/** How the clusters divide among each column's values, from the column that agrees best. */
export function compareCategories(_: Context, { columns, rows, labels }: Clusters & { columns: Column[] }) {
  const compared = columns.map((column) => {
    const groups = wasm.groups(column, rows);
    const agreement = wasm.adjustedRand(labels, groups.labels);
    return { name: column.name, values: groups.names, agreement, ...wasm.crossTable(labels, groups.labels) };
  });
  return compared.sort((a, b) => b.agreement - a.agreement);
}
