// The entry point of the workers: each feature's operations, and nothing that draws.

import { serve } from "../engine/serve.js";
import * as datasets from "../features/datasets/operations.js";
import * as exporting from "../features/export/operations.js";
import * as networks from "../features/network/operations.js";
import * as scaleMap from "../features/scale-map/operations.js";
import * as steps from "../features/steps/operations.js";
import * as twoWay from "../features/steps/two-way/operations.js";
import * as networkFiles from "../features/table/network/operations.js";
import * as table from "../features/table/operations.js";
import * as tours from "../features/tours/operations.js";
import * as verdict from "../features/verdict/operations.js";
import * as solving from "../state/operations.js";

const operations = {
  ...solving,
  ...datasets,
  ...exporting,
  ...networks,
  ...scaleMap,
  ...steps,
  ...twoWay,
  ...table,
  ...networkFiles,
  ...tours,
  ...verdict,
};

type Listed = typeof operations;

declare module "../engine/protocol.js" {
  interface Operations extends Listed {}
}

serve(operations);
