// A file's bytes become columns. This is the one way in, for the library and for the page.

import { detect } from "chardet";
import { checkTableSize, parseTable, type TableOptions } from "../../../pkg/spectral_playground.js";
import type { Column } from "../../model/table.js";

export interface Table {
  columns: Column[];
  /** Whether the names came from the file. */
  header: boolean;
  /** What was skipped or assumed. */
  notices: { code: string; message: string }[];
}

/** Files that people take for tables, by their first bytes. */
const OTHER_FILES: [opening: RegExp, advice: string][] = [
  [
    /^(PK\cC\cD|\xd0\xcf\cQ\xe0)/,
    "This is a workbook or an archive. Save the sheet as CSV, or copy its cells and paste them.",
  ],
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|(II\*\0|MM\0\*)|BM.{4}\0{4}|\0.{3}ftyp)/s,
    "This is an image, not a table. Choose a CSV file, or draw the points with the brush.",
  ],
  [/^(\xff\xfe\0\0|\0\0\xfe\xff)/, 'This is UTF-32 text. Save it as "CSV UTF-8".'],
  [/^%PDF-/, "This is a PDF. Copy the table's cells and paste them, or find the data as CSV."],
  [/^.\x8b\cH/, "This file is compressed. Unpack it, and choose the CSV file inside."],
];

/** chardet takes a tenth of a second a megabyte, so it gets this much, from the first accent on. */
const SAMPLE_BYTES = 32_768;

/** Reads CSV, TSV or aligned text, in UTF-8, UTF-16 or a Windows encoding. */
export function readTable(bytes: Uint8Array, options: TableOptions = {}): Table {
  if (!ArrayBuffer.isView(bytes)) {
    const message = "readTable takes a Uint8Array. For a string, pass new TextEncoder().encode(text).";
    throw Object.assign(new Error(message), { code: "not-a-table" });
  }
  checkTableSize(bytes.length);
  const opening = String.fromCharCode(...bytes.subarray(0, 16));
  const advice = OTHER_FILES.find(([pattern]) => pattern.test(opening))?.[1];
  if (advice) throw Object.assign(new Error(advice), { code: "not-a-table" });

  // A loop is several times quicker than `findIndex`, and without an accent it leaves little to sample.
  let accent = 0;
  while (accent < bytes.length && bytes[accent] < 128) accent++;
  const start = Math.max(0, accent - 256);
  const decoder = new TextDecoder(detect(bytes.subarray(start, start + SAMPLE_BYTES)) ?? undefined);
  const guessed = accent < bytes.length && !decoder.encoding.startsWith("utf");
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, which has no € and no dashes.
  const text = decoder.decode(bytes, { stream: guessed });
  // Several times quicker than `encode` in Chromium; the room that is not used is never touched.
  const utf8 = new Uint8Array(3 * text.length);
  const { written } = new TextEncoder().encodeInto(text, utf8);
  const table = parseTable(utf8.subarray(0, written), options) as Table;
  if (guessed) {
    const message = `The file does not name its encoding, and was read as ${decoder.encoding}. If its accents look wrong, save it as "CSV UTF-8".`;
    table.notices.push({ code: "guessed-encoding", message });
  }
  // macOS stores an accent apart from its letter, which would make two labels of one.
  for (const column of table.columns) {
    column.name = column.name.normalize();
    if (column.kind === "text") column.values = column.values.map((cell) => cell.normalize());
  }
  return table;
}
