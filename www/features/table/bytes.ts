// A file's contents, in the worker.

import type { Context } from "../../engine/protocol.js";
import { ownLocale } from "./read.js";
import type { Upload } from "./upload.js";
import { isZip, type Sheet, sheetOf, type WorkbookOptions } from "./workbook.js";

/** A workbook has no decimal mark of its own, so it gets that of the reader's spreadsheet. */
const ownDecimal = () => ((1.5).toLocaleString(ownLocale() ?? "en").includes(",") ? "," : ".");

/** Its bytes, or a workbook's sheet. That is slow to unpack, and is kept for the next reading. */
export async function contentsOf(
  { remember }: Context,
  { bytes, id }: Upload,
  { sheet, decimal = ownDecimal() }: WorkbookOptions = {},
): Promise<{ bytes: Uint8Array } | Sheet> {
  if (!isZip(bytes)) return { bytes };
  return remember("sheet", [id, sheet, decimal], () => sheetOf(bytes, { sheet, decimal }));
}
