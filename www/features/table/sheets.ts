// The cells of each sheet of an .xlsx workbook.

import { strFromU8, unzipSync } from "fflate";
import readSheets from "read-excel-file/universal";
import { LIMITS } from "../../../pkg/limits.js";
import { refusal } from "../../base/refusal.js";

/** The address of a cell that has content, and not only a format. */
const FILLED = /<(?:\w+:)?c r="([A-Z]+)(\d+)"[^>/]*><[^/]/g;

function damaged(): never {
  const remedy = "Save the sheet as .xlsx or CSV, or unpack the archive.";
  throw refusal("not-a-table", `This is not an .xlsx workbook, or it is damaged. ${remedy}`);
}

/** The reader fills in every cell up to the last, so one stray in a far corner would use up the memory. */
function checkExtent(sheet: string) {
  let [letters, rows] = ["", 0];
  for (const [, column, row] of sheet.matchAll(FILLED)) {
    if (column.padStart(3) > letters.padStart(3)) letters = column;
    rows = Math.max(rows, Number(row));
  }
  const columns = [...letters].reduce((count, letter) => 26 * count + letter.charCodeAt(0) - 64, 0);
  if (rows * columns <= LIMITS.tableCells) return;
  const extent = `column ${letters} and row ${rows}, past the limit of ${LIMITS.tableCells} cells`;
  throw refusal("too-large", `A sheet reaches ${extent}. Clear any stray cells, or save a part of it.`);
}

async function worksheetsOf(bytes: Uint8Array): Promise<string[]> {
  const parts = unzipSync(bytes, { filter: ({ name }) => /^xl\/worksheets\/[^/]+\.xml$/.test(name) });
  return Object.values(parts).map((part) => strFromU8(part));
}

/** A sheet that is only a chart has no cells, and is left out. */
export async function sheetsOf(bytes: Uint8Array) {
  (await worksheetsOf(bytes).catch(damaged)).forEach(checkExtent);
  const all = await readSheets(new Uint8Array(bytes).buffer, { trim: false }).catch(damaged);
  const sheets = all.filter(({ data }) => data !== undefined);
  return sheets.length > 0 ? sheets : damaged();
}
