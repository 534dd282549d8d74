// The features that the element is made of. Their workers' operations are listed in worker.ts.

import { clusters } from "../features/clusters/index.js";
import { controls } from "../features/controls/index.js";
import { datasets } from "../features/datasets/index.js";
import { eigenvalues } from "../features/eigenvalues/index.js";
import { csvButton, exporting } from "../features/export/index.js";
import { networkEditor, networks } from "../features/network/index.js";
import { page } from "../features/page/index.js";
import { presentation } from "../features/presentation/index.js";
import { scaleMap } from "../features/scale-map/index.js";
import { share } from "../features/share/index.js";
import { steps } from "../features/steps/index.js";
import { sceneAt, table } from "../features/table/index.js";
import { courseFiles, tours } from "../features/tours/index.js";
import { verdict } from "../features/verdict/index.js";
import { joined } from "../views/feature.js";

/** Parts that share a place, tabs and data sets all come in this order. */
const FEATURES = [
  tours(sceneAt),
  share(courseFiles),
  datasets,
  networks,
  clusters(networkEditor),
  eigenvalues,
  controls,
  verdict,
  steps,
  scaleMap,
  table(csvButton),
  exporting,
  presentation((): number => SLIDES.length),
  page,
];

export const PARTS = FEATURES.flatMap(({ parts = [] }) => parts);
export const TABS = joined(FEATURES.flatMap(({ tabs = [] }) => tabs));
export const DATASETS = FEATURES.flatMap(({ datasets = [] }) => datasets);

/** A presentation opens on the main panels, and then shows each of these tabs' cards in their place. */
const PRESENTED = TABS.filter(({ id }) => !["data", "code"].includes(id));
export const SLIDES = [undefined, ...PRESENTED.flatMap(({ cards }) => Object.values(cards))];

export const SHOW_NAMES = [
  "present",
  ...new Set([...PARTS.flatMap(({ names }) => names), ...TABS.flatMap(({ cards }) => Object.keys(cards))]),
];
