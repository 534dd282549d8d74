// A file's bytes become columns. This is the one way in, for the library and for the page.

import {
  checkTableSize,
  type Reading,
  readFile,
  type Table,
  type TableOptions,
} from "../../../pkg/spectral_playground.js";
import { refusal } from "../../base/refusal.js";

export function checkBytes(bytes: Uint8Array) {
  if (!ArrayBuffer.isView(bytes)) {
    throw refusal(
      "not-a-table",
      "Give the file as a Uint8Array. For a string, pass new TextEncoder().encode(text).",
    );
  }
  checkTableSize(bytes.length);
}

/** The reader's language. Node and WebKit report the POSIX locale as it stands, and "C" is no language tag. */
export function ownLocale(): Intl.Locale | undefined {
  const language = globalThis.navigator?.language ?? new Intl.NumberFormat().resolvedOptions().locale;
  return /^[a-z]{2}/.test(language) ? new Intl.Locale(language.split("@")[0]) : undefined;
}

/** A table or the reason why there is none, with a preview. `region` is the reader's by default. */
export function inspect(bytes: Uint8Array, options: TableOptions = {}): Reading {
  checkBytes(bytes);
  const reading = readFile(bytes, { region: ownLocale()?.maximize().region, ...options });
  // macOS stores an accent apart from its letter, which would make two labels of one.
  for (const column of reading.table?.columns ?? []) {
    if (column.name !== column.name.normalize()) column.heading ??= column.name;
    column.name = column.name.normalize();
    if (column.kind === "text" && column.values.some((cell) => cell !== cell.normalize())) {
      column.written ??= column.values;
      column.values = column.values.map((cell) => cell.normalize());
    }
  }
  return reading;
}

/** The table of a reading, or its refusal as an error. */
export function tableIn({ table, refusal: refused }: Reading): Table {
  if (refused) throw refusal(refused.code, refused.message);
  return table as Table;
}

/** Gives `written` to the columns that have only `digits`, at no cost until it is read. */
export function withWritten(table: Table): Table {
  for (const column of table.columns) {
    const { digits } = column;
    let cells: string[] | undefined;
    const get = () => (cells ??= digits?.split("\n"));
    if (digits !== undefined) Object.defineProperty(column, "written", { get });
  }
  return table;
}

/** Reads CSV, TSV, aligned text, ARFF or JSON records, in any encoding. */
export const readTable = (bytes: Uint8Array, options?: TableOptions): Table =>
  withWritten(tableIn(inspect(bytes, options)));
