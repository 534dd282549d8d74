// Everything a worker can do. An operation is `(context: Context, args) => answer`, in plain data.

import * as generating from "./generate.js";
import * as solving from "./solve.js";

export const operations = {
  ...generating,
  ...solving,
};

export type Operations = typeof operations;
