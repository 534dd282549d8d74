// The phrases and the look that the table's views share.

import { css } from "lit";
import { formatCount, formatNumber } from "../../base/format.js";
import type { Column } from "../../model/table.js";
import { cellText } from "../../model/table.js";

export const plural = (count: number, thing: string): string =>
  `${formatCount(count)} ${thing}${count === 1 ? "" : "s"}`;

export const describeDropped = (count: number): string =>
  count === 0 ? "" : `${plural(count, "row")} dropped for missing values`;

/** Seven digits keep a measurement whole, and cut a computed coordinate short. */
export const formatMeasure = (value: number): string =>
  Number.isInteger(value) ? String(value) : formatNumber(value, Math.abs(value) < 100 ? 5 : 7);

export function shortCell(column: Column, row: number): string {
  const value = column.values[row];
  return typeof value === "number" && !column.written && !Number.isNaN(value)
    ? formatMeasure(value)
    : cellText(column, row);
}

/** For a table inside a `.scroll` box. */
export const gridStyles = css`
  .scroll { position: relative; max-width: 100%; overflow: auto; }
  .scroll table { width: 100%; }
  .scroll :is(th, td) { max-width: 240px; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .scroll .text { text-align: left; }
`;
