// The result as CSV: the table as it was written, then both labellings and the embedding.

import type { Context } from "../../engine/protocol.js";
import { type Network, nameOf } from "../../model/network.js";
import { bare, type Column, cellText, rowCount, type SourceTable } from "../../model/table.js";
import { copiedFeatures } from "./sheet.js";

export interface Export {
  table: SourceTable;
  kmeans: Uint32Array;
  spectral: Uint32Array;
  embedding: Float64Array;
  /** The spectral clusters' names, by label. */
  names: string[];
}

/**
 * Whether a spreadsheet would run the text: anything after "=", and after a sign or "@" a name or
 * an operator. A lone "-" and a telephone number are safe.
 */
const FORMULA = /^\s*([=＝].|[+\-@＋－＠].*[\p{L}+*/^&=<>|!])/su;

class Writer {
  guarded = 0;

  constructor(private readonly separator: string) {}

  /** Any separator is quoted, since the file may be opened where another is the rule. */
  text(text: string): string {
    const runs = FORMULA.test(text);
    if (runs) this.guarded++;
    const inert = runs ? `'${text}` : text;
    return /[",;|\t\r\n]|^ | $/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
  }

  cell(column: Column, row: number, decimal?: "." | ","): string {
    const text = cellText(column, row, decimal);
    if (column.kind !== "number" || Number.isNaN(column.values[row])) return this.text(text);
    return text.includes(this.separator) ? `"${text}"` : text;
  }
}

export function writeCsv(_: Context, { table, kmeans, spectral, embedding, names }: Export) {
  const { columns, rows, separator = ",", decimal = "." } = table;
  const writer = new Writer(separator);
  const k = embedding.length / rows.length;
  const copies = bare(copiedFeatures(table).map((at) => columns[at]));
  const named = names.length > 0;
  const added = [
    "kmeans",
    "spectral",
    ...Array.from({ length: k }, (_, at) => `embedding_${at + 1}`),
    ...copies.map(({ name }) => `value_${name}`),
    ...(named ? ["spectral_name"] : []),
  ];
  const taken = new Set(columns.map(({ name }) => name));
  const unique = (name: string): string => (taken.has(name) ? unique(`${name}_new`) : name);
  const headings = [...columns.map(({ name, heading = name }) => heading), ...added.map(unique)];
  const fields = headings.map((heading) => writer.text(heading));
  // Excel takes a file that starts with ID for another format, SYLK.
  if (fields[0].startsWith("ID")) fields[0] = `"${fields[0]}"`;

  const lines = [`${fields.join(separator)}\r\n`];
  const coordinates: Column = { name: "", identifier: false, kind: "number", values: embedding };
  const results = (row: number, point: number) => [
    kmeans[point] + 1,
    spectral[point] + 1,
    ...Array.from({ length: k }, (_, at) => writer.cell(coordinates, point * k + at, decimal)),
    ...copies.map((column) => writer.cell(column, row, decimal)),
    ...(named ? [writer.text(names[spectral[point]] ?? "")] : []),
  ];
  for (let row = 0, point = 0; row < rowCount(columns); row++) {
    const own = columns.map((column) => writer.cell(column, row, decimal));
    const rest = rows[point] === row ? results(row, point++) : added.map(() => "");
    lines.push(`${[...own, ...rest].join(separator)}\r\n`);
  }
  return { csv: fileOf(lines), guarded: writer.guarded };
}

/** The nodes go by the names that they have in the CSV of the result. */
export function writeLinks({ subject }: Context): Blob {
  const network = subject as Network;
  const writer = new Writer(",");
  const names = Array.from({ length: network.count }, (_, node) => writer.text(nameOf(network, node)));
  const { source, target, weight } = network.links;
  const lines = Array.from(
    source,
    (from, link) => `${names[from]},${names[target[link]]},${weight[link]}\r\n`,
  );
  return fileOf([`source,target,weight\r\n${lines.join("")}`]);
}

function fileOf(lines: string[]): Blob {
  // Excel needs a byte-order mark to read accents. Without accents it would only trouble other programs.
  const mark = lines.some((line) => /\P{ASCII}/u.test(line)) ? "\ufeff" : "";
  return new Blob([mark, ...lines], { type: "text/csv;charset=utf-8" });
}
