// A table in a scene: its columns, and the recipe that made points of them.
// Links and scene files store a `SourceTable`, so its fields may be added to but never changed.

import type { Column, Decimal } from "../../pkg/spectral_playground.js";
import { nodeColumns } from "./network-table.js";
import { countOf, type Data, type Matrix } from "./scene.js";
import { NO_GROUP } from "./truth.js";

export type { Column };
export type NumberColumn = Extract<Column, { kind: "number" }>;
export type TextColumn = Extract<Column, { kind: "text" }>;

/** A table before any choice of columns. */
export interface RawTable {
  name: string;
  columns: Column[];
  /** What the reader skipped or assumed. */
  notes: string[];
  credit?: string;
  /** How to write the table back, if not with commas and decimal points. */
  separator?: string;
  decimal?: Decimal;
  /** For each run of rows on consecutive lines of the file: its first row, and that row's line. */
  runs?: [number, number][];
}

export interface Recipe {
  /** The columns that are clustered, and the one with the true groups, by their place in the table. */
  features: number[];
  truth: number | null;
  log1p: boolean;
  standardize: boolean;
}

export interface SourceTable extends RawTable, Recipe {
  /** The row of each point. Rows with a missing feature have none. */
  rows: Uint32Array;
  /** The names of the points' columns, if categories or vectors make them differ from the features'. */
  names?: string[];
  /** The features that standardising left alone, and how far apart two values of a category lie. */
  yesNo?: number[];
  categoryDistance?: number;
  /** The places of the longitude and the latitude. */
  map?: [number, number];
}

export const lengthOf = (column: Column): number =>
  column.values.length / (column.kind === "vector" ? column.dims : 1);

export const rowCount = (columns: Column[]): number => lengthOf(columns[0]);

export const featuresOf = ({ columns, features }: { columns: Column[]; features: number[] }) =>
  features.map((at) => columns[at]);

export const dimensionNames = (table: SourceTable): string[] =>
  table.names ?? featuresOf(table).map(({ name }) => name);

/** A row's number on the page: its line in the file, as in the reader's messages, or else its place from 1. */
export function rowNumber({ runs }: Pick<RawTable, "runs">, row: number): number {
  const [first, line] = runs?.findLast(([start]) => start <= row) ?? [0, 1];
  return line + row - first;
}

/** The rows that have no point. */
export function droppedRows({ columns, rows }: Pick<SourceTable, "columns" | "rows">): number[] {
  const dropped: number[] = [];
  for (let row = 0, count = rowCount(columns); row < count; row++) {
    if (rows[row - dropped.length] !== row) dropped.push(row);
  }
  return dropped;
}

/** The columns without their spelling, which is most of what it costs to send them to a worker. */
export const bare = (columns: Column[]): Column[] =>
  columns.map(({ written: _, digits: __, ...column }) => column);

const lineStarts = new WeakMap<Column, Uint32Array>();

function lineOf(column: Column, digits: string, row: number): string {
  let starts = lineStarts.get(column);
  if (!starts) {
    starts = new Uint32Array(lengthOf(column) + 1);
    for (let line = 1; line < starts.length; line++) {
      starts[line] = digits.indexOf("\n", starts[line - 1]) + 1 || digits.length + 1;
    }
    lineStarts.set(column, starts);
  }
  return digits.slice(starts[row], starts[row + 1] - 1);
}

/** A cell exactly as the file had it. */
export function cellText(column: Column, row: number, decimal: Decimal = "."): string {
  if (column.written) return column.written[row];
  if (column.digits !== undefined) return lineOf(column, column.digits, row);
  const value = column.values[row];
  if (typeof value === "string") return value;
  return Number.isNaN(value) || column.kind === "vector" ? "" : String(value).replace(".", decimal);
}

/** Whether the column has from two to `most` different values. */
export function hasGroups({ kind, values }: Column, most: number): boolean {
  const seen = new Set<string | number>();
  for (const value of values) if (seen.add(value).size > most) return false;
  return seen.size > 1 && kind !== "vector";
}

/** Whether the first release, which had numbers for features and standardised them all, can show it. */
export const isOfFirstFormat = ({ columns, names, yesNo }: SourceTable): boolean =>
  !names && !yesNo && columns.every(({ kind }) => kind !== "vector");

const plainTables = new WeakMap<object, SourceTable>();

function coordinateColumns(points: Matrix): Column[] {
  const { data, dims } = points;
  return Array.from({ length: dims }, (_, at): Column => {
    const values = new Float64Array(countOf(points)).map((_, row) => data[row * dims + at]);
    return { name: dims === 2 ? "xy"[at] : `x${at + 1}`, kind: "number", identifier: false, values };
  });
}

/** The scene's table. Drawn and generated points get one of their coordinates, and a network one of its nodes. */
export function tableOf({ table, points, truth, network }: Data): SourceTable {
  const subject = network ?? points;
  const known = table ?? plainTables.get(subject);
  if (known) return known;
  const rows = new Uint32Array(countOf(points)).map((_, row) => row);
  const columns = network ? nodeColumns(network) : coordinateColumns(points);
  const features = network ? [1] : [...columns.keys()];
  // A table of nodes has the true groups among its columns already.
  const added = truth && !network?.attributes;
  if (added) {
    const values = Array.from(truth.labels, (label) =>
      label === NO_GROUP ? "" : (truth.names?.[label] ?? String(label + 1)),
    );
    columns.push({ name: "truth", kind: "text", identifier: false, values });
  }
  const recipe = { features, truth: added ? columns.length - 1 : null, log1p: false, standardize: false };
  const made = {
    name: network ? "nodes" : "points",
    credit: network?.credit,
    columns,
    rows,
    notes: [],
    ...recipe,
  };
  plainTables.set(subject, made);
  return made;
}
