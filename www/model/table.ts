// A table in a scene: its columns, and the recipe that made points of them.
// Links and scene files store a `SourceTable`, so its fields may be added to but never changed.

import { countOf, type Data } from "./scene.js";
import { NO_GROUP } from "./truth.js";

interface ColumnBase {
  /** Never empty, and different from the other columns' names. */
  name: string;
  /** Whether it looks like an index or an ID. */
  identifier: boolean;
  /** The cells as they were written, where `values` loses some of that: "007", or Namibia's "NA". */
  written?: string[];
}

/** A missing number is NaN. */
export type NumberColumn = ColumnBase & { kind: "number"; values: Float64Array };
/** Missing text is "". */
export type TextColumn = ColumnBase & { kind: "text"; values: string[] };
export type Column = NumberColumn | TextColumn;

export interface Recipe {
  /** The columns that are clustered, and the one with the true groups, by their place in the table. */
  features: number[];
  truth: number | null;
  log1p: boolean;
  standardize: boolean;
}

export interface SourceTable extends Recipe {
  name: string;
  columns: Column[];
  /** The row of each point. Rows with a missing feature have none. */
  rows: Uint32Array;
  /** What the reader skipped or assumed. */
  notes: string[];
  credit?: string;
}

/** A recipe that may leave standardising to the columns' spreads. */
export type Wishes = Omit<Recipe, "standardize"> & { standardize: boolean | null };

export const MOST_GROUPS = 100;
const TRUTH_NAMES = /^(truth|labels?|class|species|variety|cluster|group|target|category|type)$/i;
/** What an export of this page adds to a table. */
const RESULT_NAMES = /^(kmeans|spectral|embedding_\d+)(_new)*$/;

export const rowCount = (columns: Column[]): number => columns[0].values.length;

export const featuresOf = ({ columns, features }: { columns: Column[]; features: number[] }) =>
  features.map((at) => columns[at] as NumberColumn);

/** A cell as text. Numbers have a decimal point whatever the file had, and codes such as 007 keep their digits. */
export function cellText({ values, written }: Column, row: number): string {
  const [value, original] = [values[row], written?.[row]];
  if (Number.isNaN(value)) return original ?? "";
  return original !== undefined && (typeof value === "string" || /^\d+$/.test(original))
    ? original
    : String(value);
}

/** Whether the column has few enough different values to be the true groups. */
export function couldBeTruth({ values }: Column, most = MOST_GROUPS): boolean {
  const seen = new Set<string | number>();
  for (const value of values) if (seen.add(value).size > most) return false;
  return seen.size > 1;
}

/** The rows that have a number in every one of these columns. */
export function completeRows(features: NumberColumn[], count: number): Uint32Array {
  const missing = new Uint8Array(count);
  for (const { values } of features) {
    for (let row = 0; row < count; row++) if (Number.isNaN(values[row])) missing[row] = 1;
  }
  const rows = new Uint32Array(count);
  let kept = 0;
  for (let row = 0; row < count; row++) if (!missing[row]) rows[kept++] = row;
  return rows.slice(0, kept);
}

/** Every measurement is a feature, unless it would cost most of the rows. A column of labels is the truth. */
export function defaultWishes(columns: Column[]): Wishes {
  const count = rowCount(columns);
  const places = [...columns.keys()];
  const own = places.filter((at) => !columns[at].identifier && !RESULT_NAMES.test(columns[at].name));
  const categories = own.filter(
    (at) => columns[at].kind === "text" && couldBeTruth(columns[at], Math.min(20, count / 2)),
  );
  const named = own.find((at) => TRUTH_NAMES.test(columns[at].name) && couldBeTruth(columns[at]));
  const truth = named ?? (categories.length === 1 ? categories[0] : null);
  const features = own.filter((at) => {
    const column = columns[at];
    return at !== truth && column.kind === "number" && 2 * completeRows([column], count).length > count;
  });
  return { features, truth, log1p: false, standardize: null };
}

const plainTables = new WeakMap<object, SourceTable>();

/** The scene's table. Drawn and generated points get one made of their coordinates. */
export function tableOf({ table, points, truth }: Data): SourceTable {
  const known = table ?? plainTables.get(points);
  if (known) return known;
  const { data, dims } = points;
  const rows = new Uint32Array(countOf(points)).map((_, row) => row);
  const columns = Array.from({ length: dims }, (_, at): Column => {
    const values = new Float64Array(rows.length).map((_, row) => data[row * dims + at]);
    return { name: dims === 2 ? "xy"[at] : `x${at + 1}`, kind: "number", identifier: false, values };
  });
  const features = [...columns.keys()];
  if (truth) {
    const values = Array.from(truth.labels, (label) =>
      label === NO_GROUP ? "" : (truth.names?.[label] ?? String(label + 1)),
    );
    columns.push({ name: "truth", kind: "text", identifier: false, values });
  }
  const recipe = { features, truth: truth ? dims : null, log1p: false, standardize: false };
  const made = { name: "points", columns, rows, notes: [], ...recipe };
  plainTables.set(points, made);
  return made;
}
