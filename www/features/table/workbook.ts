// A sheet of an .xlsx workbook, written out as text so that it is read like any other table.

import type { Reading, Table, TableOptions } from "../../../pkg/spectral_playground.js";
import { refusal } from "../../base/refusal.js";
import { checkBytes, inspect, tableIn, withWritten } from "./read.js";

export interface WorkbookOptions extends Omit<TableOptions, "encoding" | "region" | "separator"> {
  /** Its name, or its number from 1. The default is the first that has a table in it. */
  sheet?: string | number;
}

/** The names of all the sheets, and of the one that was read. */
export interface Workbook {
  sheets: string[];
  sheet: string;
}

export const isZip = (bytes: Uint8Array): boolean =>
  String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";

/** A spreadsheet keeps a time of day as a moment on its day zero. */
function dateText(date: Date): string {
  const [day, time] = (date.toJSON() ?? "T").replace(/(\.000)?Z$/, "").split("T");
  if (day === "1899-12-30") return time;
  return time === "00:00:00" ? day : `${day} ${time}`.trim();
}

function textOf(cell: unknown, decimal: string): string {
  if (cell instanceof Date) return dateText(cell);
  // A spreadsheet shows 15 digits: the rest is what its formulas left of rounding.
  if (typeof cell === "number") return String(Number(cell.toPrecision(15))).replace(".", decimal);
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  return typeof cell === "string" ? `"${cell.replaceAll('"', '""')}"` : "";
}

/** A sheet as CSV in UTF-8. */
export interface Sheet extends Workbook {
  bytes: Uint8Array;
  separator: string;
  decimal: "." | ",";
}

export async function sheetOf(
  bytes: Uint8Array,
  { sheet: wanted, decimal = "." }: WorkbookOptions = {},
): Promise<Sheet> {
  checkBytes(bytes);
  const { sheetsOf } = await import("./sheets.js");
  const all = await sheetsOf(bytes);
  const sheets = all.map(({ sheet }) => sheet);
  // A cover sheet has a few lines of text.
  const hasTable = ({ data }: (typeof all)[number]) =>
    data.filter((row) => row.some((cell) => typeof cell === "number")).length > 2;
  const fullest = all.find(hasTable) ?? all.toSorted((a, b) => b.data.length - a.data.length)[0];
  const place = typeof wanted === "string" ? sheets.indexOf(wanted) : Number(wanted) - 1;
  const chosen = wanted === undefined ? fullest : all[place];
  if (!chosen) throw refusal("bad-option", `There is no sheet ${wanted}. Choose from ${sheets.join(", ")}.`);

  const separator = decimal === "," ? ";" : ",";
  const lines = chosen.data.map((row) => row.map((cell) => textOf(cell, decimal)).join(separator));
  return {
    bytes: new TextEncoder().encode(lines.join("\n")),
    separator,
    decimal,
    sheets,
    sheet: chosen.sheet,
  };
}

export function inspectSheet(
  { bytes, separator, decimal, sheets, sheet }: Sheet,
  { sheet: wanted, ...options }: WorkbookOptions = {},
): Reading & Workbook {
  const reading = inspect(bytes, { ...options, separator, decimal });
  if (wanted === undefined && sheets.length > 1) {
    const message = `The workbook has ${sheets.length} sheets, and "${sheet}" was read.`;
    reading.table?.notices.unshift({ code: "sheet", message });
  }
  return { ...reading, sheets, sheet };
}

/** Reads one sheet of an .xlsx workbook. */
export async function readWorkbook(bytes: Uint8Array, options?: WorkbookOptions): Promise<Table & Workbook> {
  const { sheets, sheet, ...reading } = inspectSheet(await sheetOf(bytes, options), options);
  return { ...withWritten(tableIn(reading)), sheets, sheet };
}
