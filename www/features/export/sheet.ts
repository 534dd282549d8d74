// The columns of the exported CSV, which its writer and the programs that read it must agree on.

import { type Column, cellText, type SourceTable } from "../../model/table.js";

/** Spreadsheets split a .csv at commas or semicolons only. */
export const csvName = ({ separator }: SourceTable): string =>
  separator === "\t" ? "clusters.tsv" : "clusters.csv";

/** Whether R and Python get the column's values from its cells as they were written. */
function isReadable(column: Column, { rows, decimal }: SourceTable): boolean {
  const spelling = column.written?.join("\n") ?? column.digits;
  if (spelling === undefined || column.kind === "vector") return true;
  if (column.kind === "text") return false;
  const ornament = decimal === "," ? /[^\d\n,eE+-]|-$/m : /[^\d\n.eE+-]|-$/m;
  const plain = (row: number) => Number(cellText(column, row).replace(decimal ?? ".", "."));
  return !ornament.test(spelling) || rows.every((row) => plain(row) === column.values[row]);
}

const copies = new WeakMap<SourceTable, number[]>();

/** The features, such as "$1,200", whose values get a column of their own after the embedding. */
export function copiedFeatures(table: SourceTable): number[] {
  const copied = copies.get(table) ?? table.features.filter((at) => !isReadable(table.columns[at], table));
  copies.set(table, copied);
  return copied;
}

/** Where the spectral labels and each feature are in the CSV, counted from 0. */
export function placesInCsv(table: SourceTable, k: number) {
  const labels = table.columns.length + 1;
  const moved = new Map(copiedFeatures(table).map((feature, at) => [feature, labels + k + 1 + at]));
  return { labels, placeOf: (feature: number) => moved.get(feature) ?? feature };
}
