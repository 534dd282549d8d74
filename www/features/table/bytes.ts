// A file's contents, in the worker.

import { checkTableSize } from "../../../pkg/spectral_playground.js";
import type { Context } from "../../engine/protocol.js";
import { refusal } from "./read.js";
import { isZip, type Sheet, sheetOf, type WorkbookOptions } from "./workbook.js";

/** A workbook has no decimal mark of its own, so it gets that of the reader's spreadsheet. */
const ownDecimal = () => ((1.5).toLocaleString(navigator.language).includes(",") ? "," : ".");

/** Its bytes, or a workbook's sheet. That is slow to unpack, and is kept for the next reading. */
export async function contentsOf(
  { remember }: Context,
  file: Blob & Partial<File>,
  { sheet, decimal = ownDecimal() }: WorkbookOptions = {},
): Promise<{ bytes: Uint8Array } | Sheet> {
  checkTableSize(file.size);
  const buffer = await file.arrayBuffer().catch(() => {
    throw refusal("not-a-table", "This could not be read. Choose a file, not a folder, and try again.");
  });
  const bytes = new Uint8Array(buffer);
  if (!isZip(bytes)) return { bytes };
  const key = [file.name, file.size, file.lastModified, sheet, decimal];
  return remember("sheet", key, () => sheetOf(bytes, { sheet, decimal }));
}
