// What the worker does with tables, so that a large one never holds up the page.

import * as wasm from "../../../pkg/spectral_playground.js";
import type { Context } from "../../engine/protocol.js";
import { principalProjection } from "../../model/projection.js";
import type { Data, Matrix } from "../../model/scene.js";
import {
  type Column,
  cellText,
  completeRows,
  defaultWishes,
  type NumberColumn,
  rowCount,
  type Wishes,
} from "../../model/table.js";
import { readTable } from "./read.js";

const refuse = (code: string, message: string) => Object.assign(new Error(message), { code });

export async function readFile(_: Context, { file, options }: { file: Blob; options: wasm.TableOptions }) {
  wasm.checkTableSize(file.size);
  const buffer = await file.arrayBuffer().catch(() => {
    throw refuse("not-a-table", "This could not be read. Choose a file, not a folder, and try again.");
  });
  const table = readTable(new Uint8Array(buffer), options);
  return { ...table, wishes: defaultWishes(table.columns) };
}

function gather(features: NumberColumn[], rows: Uint32Array): Matrix {
  const dims = features.length;
  const data = new Float64Array(rows.length * dims);
  features.forEach(({ values }, column) => {
    for (let at = 0; at < rows.length; at++) data[at * dims + column] = values[rows[at]];
  });
  return { data, dims };
}

export type Rescaling = Pick<Wishes, "log1p" | "standardize"> & { features: NumberColumn[] };

/** The complete rows as points, after the logarithm if that is wanted. */
function pointsOf({ features, log1p }: Rescaling) {
  if (features.length === 0) throw refuse("no-points", "Choose at least one column of numbers.");
  const rows = completeRows(features, rowCount(features));
  if (rows.length === 0) {
    throw refuse("no-points", "No row has a number in every chosen column. Leave out the emptiest column.");
  }
  const negative = log1p && features.find(({ values }) => rows.some((row) => values[row] <= -1));
  if (negative) {
    throw refuse(
      "not-finite",
      `Column "${negative.name}" goes down to −1 or below, where log(1 + x) does not exist. Leave out the logarithm or that column.`,
    );
  }
  const points = gather(features, rows);
  return { rows, points: log1p ? wasm.logOnePlus(points) : points };
}

/** What a choice of columns would come to. It is refused for the same reasons as `prepareColumns`. */
export function previewColumns(_: Context, rescaling: Rescaling) {
  const { rows, points } = pointsOf(rescaling);
  return { kept: rows.length, spreadsDiffer: wasm.spreadsDiffer(points) };
}

export function prepareColumns(_: Context, args: Rescaling & { truth?: Column }) {
  const { rows, points: unscaled } = pointsOf(args);
  const standardize = args.standardize ?? wasm.spreadsDiffer(unscaled);
  const points = standardize ? wasm.standardize(unscaled) : unscaled;
  const projection = points.dims > 2 ? principalProjection(points) : undefined;
  return { points, projection, rows, standardize, truth: args.truth && groupsOf(args.truth, rows) };
}

/** A missing label is a group of its own: the truth must not decide which rows are clustered. */
function groupsOf(column: Column, rows: Uint32Array): Data["truth"] {
  const nameOf = (row: number) => (column.values[row] === "" ? "" : cellText(column, row)) || "(missing)";
  const names = [...new Set(Array.from(rows, nameOf))].sort(
    new Intl.Collator("en", { numeric: true }).compare,
  );
  const labelOf = new Map(names.map((name, label) => [name, label]));
  return { labels: rows.map((row) => labelOf.get(nameOf(row)) ?? 0), names };
}

/** Each cluster's medians in the table's own units, and its counts in the groups of another labelling. */
export function profileClusters(
  _: Context,
  args: { features: NumberColumn[]; rows: Uint32Array; labels: Uint32Array; against: Uint32Array },
) {
  const { features, rows, labels, against } = args;
  return { medians: wasm.medians(gather(features, rows), labels), crossed: wasm.crossTable(labels, against) };
}
