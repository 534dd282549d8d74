// Data on its way between Python's buffers and the element's properties.

import type { SpectralPlayground } from "../app/element.js";
import { type Scene, sizeOf } from "../model/scene.js";
import type { Given, Outcome, Shown } from "./protocol.js";
import { floats, integers, written } from "./protocol.js";

/** A scene of more numbers than this would hold up every report. */
const MOST_KEPT = 100_000;

export const isKept = (scene: Scene): boolean => sizeOf(scene) <= MOST_KEPT;

export function openData(element: SpectralPlayground, { points, table, network }: Given) {
  if (network) {
    const { source, target, weight } = network.links;
    const links = { source: integers(source), target: integers(target), weight: floats(weight) };
    element.network = { nodes: network.nodes, links };
  } else if (table) {
    const columns = table.columns.map(({ name, values }) => ({
      name,
      values: Array.isArray(values) ? values : floats(values),
    }));
    element.table = { name: table.name, columns };
  } else if (points) {
    element.points = { data: floats(points.data), dims: points.dims };
  }
}

/** Whether the element's rows or nodes are still Python's, and not drawn, built in or from a file. */
function showsRowsOf({ store: { scene } }: SpectralPlayground, { points, table, network }: Given): boolean {
  if (scene.origin === "dataset") return false;
  if (table) return scene.table?.name === table.name;
  if (network) return String(scene.network?.names ?? scene.network?.count) === String(network.nodes);
  const { data, dims } = scene.points;
  if (dims !== points?.dims || data.byteLength !== points.data.byteLength) return false;
  return data.every((value, at) => value === points.data.getFloat64(8 * at, true));
}

export function shownBy(element: SpectralPlayground, data: Given, refused: boolean): Shown {
  const { scene, ownScene } = element.store;
  const { points, table } = scene;
  const given = showsRowsOf(element, data);
  return {
    id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
    of: data.id,
    given,
    scene: isKept(ownScene) && !refused ? element.sceneFile() : null,
    sketch: ownScene.sketch ?? false,
    dataset: ownScene.settings.dataset,
    count: given ? data.count : points.data.length / points.dims,
    rows: given && table ? written(table.rows) : null,
    points: given && data.points ? null : { data: written(points.data), dims: points.dims },
  };
}

export function resultOf({ result }: SpectralPlayground): Outcome["result"] {
  if (!result) return null;
  const { k, labels, eigenvalues, embedding } = result.spectral;
  return {
    k,
    labels: written(labels),
    kmeans: written(result.kmeans.labels),
    eigenvalues: written(eigenvalues),
    embedding: written(embedding),
  };
}
