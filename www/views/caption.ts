// What a result was made from, in one line, for pictures and handouts that leave the controls behind.

import { formatCount, formatNumber } from "../base/format.js";
import { kindOf, settingsOfGraph } from "../model/graphs.js";
import { countOf } from "../model/scene.js";
import type { Catalogue } from "../state/datasets.js";
import type { Result } from "../state/result.js";

function dataOf({ scene }: Result, datasets: Catalogue): string {
  const { origin, settings, table, network, points } = scene;
  const builtIn = origin === "dataset" ? datasets.find(settings.dataset)?.label : undefined;
  const name = table?.name ?? network?.title ?? builtIn;
  const size = `${formatCount(countOf(points))} ${network ? "nodes" : "points"}`;
  const noise = builtIn && settings.noise !== null && `noise ${settings.noise}`;
  return [name, size, noise].filter(Boolean).join(", ");
}

function graphOf({ scene, spectral: { graph, regularize, metric } }: Result): string {
  if (scene.network) return `regularisation ${formatNumber(regularize)}`;
  const { label, parameter } = kindOf(graph);
  const { scale, neighbors } = settingsOfGraph(graph);
  return [
    `${label} graph`,
    scale && `${parameter.name} = ${formatNumber(scale)}`,
    neighbors && `neighbour = ${neighbors}`,
    metric === "cosine" && "cosine distance",
  ]
    .filter(Boolean)
    .join(", ");
}

export function captionOf(result: Result, datasets: Catalogue): string {
  const { k, laplacian } = result.spectral;
  const { seed, nystrom, subsample } = result.options;
  return [
    dataOf(result, datasets),
    `k = ${k}`,
    graphOf(result),
    `${laplacian} Laplacian`,
    nystrom && `Nyström with ${formatCount(nystrom)} landmarks`,
    subsample && `subsample of ${formatCount(subsample)}`,
    `seed ${seed}`,
  ]
    .filter(Boolean)
    .join(" · ");
}
