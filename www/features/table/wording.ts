// The phrases and the look that the table's views share.

import { css } from "lit";
import { formatCount, formatNumber, plural } from "../../base/format.js";
import {
  type Column,
  cellText,
  droppedRows,
  type RawTable,
  rowNumber,
  type SourceTable,
} from "../../model/table.js";

/** The first few, and how many more there are. */
export function listed<Item>(items: Item[], most: number, write: (item: Item) => unknown = String): string {
  const rest = items.length - most;
  return (
    items
      .slice(0, most)
      .map((item) => write(item))
      .join(", ") + (rest > 0 ? ` and ${formatCount(rest)} more` : "")
  );
}

export function describeDropped(table: Pick<SourceTable, "columns" | "rows" | "runs">, most: number): string {
  const rows = droppedRows(table);
  if (rows.length === 0) return "";
  const which = `${rows.length === 1 ? "row" : "rows"} ${listed(rows, most, (row) => rowNumber(table, row))}`;
  return `${plural(rows.length, "row")} dropped for missing values (${which})`;
}

export const METRICS = { euclidean: "Euclidean", cosine: "Cosine" };

/** Seven digits keep a measurement whole, and cut a computed coordinate short. */
export const formatMeasure = (value: number): string =>
  Number.isInteger(value) ? String(value) : formatNumber(value, Math.abs(value) < 100 ? 5 : 7);

const LONGEST_CELL = 200;

export function shortCell({ decimal }: RawTable, column: Column, row: number): string {
  const value = column.values[row];
  const spelled = column.written || column.digits !== undefined;
  if (column.kind === "number" && !spelled && !Number.isNaN(value)) {
    return formatMeasure(value as number).replace(".", decimal ?? ".");
  }
  return cellText(column, row).slice(0, LONGEST_CELL);
}

/** For a table inside a `.scroll` box. */
export const gridStyles = css`
  .scroll { position: relative; max-width: 100%; overflow: auto; }
  .scroll table { width: 100%; }
  .scroll :is(th, td) { max-width: 240px; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .scroll svg { margin-right: 5px; vertical-align: -1px; }
  .scroll :is(.text, .vector) { text-align: left; }
`;
