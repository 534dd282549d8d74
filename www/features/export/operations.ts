// The result as CSV: the table's rows and columns, then both labellings and the embedding.

import type { Context } from "../../engine/protocol.js";
import type { Column } from "../../model/table.js";
import { cellText, rowCount, type SourceTable } from "../../model/table.js";

export interface Export {
  table: Pick<SourceTable, "columns" | "rows">;
  kmeans: Uint32Array;
  spectral: Uint32Array;
  embedding: Float64Array;
}

/** Text that a spreadsheet would run as a formula gets the apostrophe that marks it as text. */
function quote(text: string): string {
  const inert = /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text;
  return /^[\w.]*$/.test(inert) ? inert : `"${inert.replaceAll('"', '""')}"`;
}

function field(column: Column, row: number): string {
  const value = column.values[row];
  const text = cellText(column, row);
  return typeof value === "number" && !Number.isNaN(value) ? text : quote(text);
}

export function writeCsv(
  _: Context,
  { table: { columns, rows }, kmeans, spectral, embedding }: Export,
): Blob {
  const k = embedding.length / rows.length;
  const names = columns.map(({ name }) => name);
  const added = ["kmeans", "spectral", ...Array.from({ length: k }, (_, at) => `embedding_${at + 1}`)];
  for (let name of added) {
    while (names.includes(name)) name += "_new";
    names.push(name);
  }

  const lines = [`${names.map(quote).join(",")}\r\n`];
  for (let row = 0, point = 0; row < rowCount(columns); row++) {
    let results = ",".repeat(added.length - 1);
    if (rows[point] === row) {
      results = `${kmeans[point] + 1},${spectral[point] + 1},${embedding.subarray(point * k, (point + 1) * k)}`;
      point++;
    }
    lines.push(`${columns.map((column) => field(column, row)).join(",")},${results}\r\n`);
  }
  // Excel needs a byte-order mark to read accents. Without accents it would only trouble other programs.
  const mark = lines.some((line) => /\P{ASCII}/u.test(line)) ? "\ufeff" : "";
  return new Blob([mark, ...lines], { type: "text/csv;charset=utf-8" });
}
