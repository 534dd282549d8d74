// Everything a worker can do. An operation is `(context: Context, args) => answer`, in plain data.

import * as exporting from "../export/csv.js";
import * as sweeping from "../scale-map/operations.js";
import * as explaining from "../steps/operations.js";
import * as tables from "../table/operations.js";
import * as generating from "./generate.js";
import * as solving from "./solve.js";

export const operations = {
  ...explaining,
  ...generating,
  ...solving,
  ...sweeping,
  ...tables,
  ...exporting,
};

export type Operations = typeof operations;
