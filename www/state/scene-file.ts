// A scene as JSON, described in docs/formats.md. Whatever was once written must open for ever.

import * as v from "valibot";
import { checkPoints } from "../../pkg/spectral_playground.js";
import { startWasm } from "../engine/wasm.js";
import { countOf, NO_POINTS, type Scene, sceneOf, sizeOf } from "../model/scene.js";
import { BAD_NETWORK, BAD_PLOT, BAD_TABLE, BAD_TRUTH, SavedScene } from "../model/scene-schema.js";
import { ownSettings, parseSettings, type Settings } from "../model/settings.js";
import { dimensionNames, isOfFirstFormat } from "../model/table.js";
import { NO_GROUP } from "../model/truth.js";

const FORMAT = "spectral-playground";
const NEWEST_VERSION = 2;
export const MOST_FILE_BYTES = 200e6;

/** The oldest format that holds all of the scene, so that older copies open what they can. */
const versionOf = ({ network, truth, table, settings }: Scene): number =>
  network ||
  truth?.labels.includes(NO_GROUP) ||
  (table && !isOfFirstFormat(table)) ||
  settings.metric === "cosine"
    ? 2
    : 1;

/** JSON has no typed arrays, and writes NaN as null. */
function tag(_: string, value: unknown) {
  if (!ArrayBuffer.isView(value)) return value;
  return { $type: (value as Uint8Array)[Symbol.toStringTag], values: Array.from(value as Uint8Array) };
}

/** A link has its settings and colours in plain sight, and so leaves them out of this. */
export function writeScene(scene: Scene, settings?: Settings): string {
  const { origin, bounds, points, truth, projection, table, network } = scene;
  const json = JSON.stringify({
    format: FORMAT,
    version: versionOf(scene),
    settings,
    origin,
    bounds,
    points: { dims: points.dims, data: Array.from(points.data) },
    truth: truth && {
      ...truth,
      labels: Array.from(truth.labels, (label) => (label === NO_GROUP ? null : label)),
    },
    colors: settings && scene.anchors?.map((point) => point + 1),
    names: scene.names,
    projection: projection && { ...projection, data: Array.from(projection.data) },
    network: network && {
      ...network,
      links: Object.fromEntries(
        Object.entries(network.links).map(([part, list]) => [part, Array.from(list)]),
      ),
    },
  });
  // Apart, because a replacer is called for every number and makes writing several times slower.
  return table ? `${json.slice(0, -1)},"table":${JSON.stringify(table, tag)}}` : json;
}

export function checkVersion(version: unknown, what: string) {
  if (version === 1 || version === NEWEST_VERSION) return;
  throw new Error(
    Number(version) > NEWEST_VERSION
      ? `This ${what} was made by a newer playground (format ${Number(version)}; this one reads up to ${NEWEST_VERSION}). Open it in a newer copy.`
      : `This ${what} is damaged: its version is unreadable.`,
  );
}

function parse(text: string, what: string) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    throw new Error(`This ${what} is cut short, or is not a scene: it is not valid JSON.`);
  }
}

/** Checks everything that the views rely on. `what` is "file" or "link", for the messages. */
export async function readScene(text: string, what: string): Promise<Scene> {
  const json = parse(text, what);
  if (json.format !== FORMAT) throw new Error(`This ${what} is not a scene saved by the playground.`);
  checkVersion(json.version, what);
  const damaged = (fault: string) => new Error(`This ${what} is damaged: ${fault}`);
  const saved = v.safeParse(SavedScene, json, { abortEarly: true });
  if (!saved.success) throw damaged(saved.issues[0].message);
  const { origin, bounds, colors, names, settings: written, ...data } = saved.output;
  await startWasm();
  const points = data.points.data.length > 0 ? checkPoints(data.points) : NO_POINTS;
  const count = countOf(points);
  const { truth, projection, table, network } = data;
  if (network && (network.count !== count || points.dims !== 2)) throw damaged(BAD_NETWORK);
  if (truth && truth.labels.length !== count) throw damaged(BAD_TRUTH);
  if (projection && projection.data.length !== 2 * count) throw damaged(BAD_PLOT);
  if (table && (table.rows.length !== count || dimensionNames(table).length !== points.dims))
    throw damaged(BAD_TABLE);
  const { settings, complaints } = parseSettings((name) => written?.[name]?.toString());
  if (complaints.length > 0) throw damaged(complaints.join(" "));
  const scene = sceneOf({ ...data, points }, { ...ownSettings(), ...settings }, origin);
  return { ...scene, names, bounds: bounds ?? scene.bounds, anchors: colors?.map((number) => number - 1) };
}

export async function readSceneFile(file: Blob): Promise<Scene> {
  if (file.size > MOST_FILE_BYTES)
    throw new Error(`A scene file can be at most ${MOST_FILE_BYTES / 1e6} MB.`);
  return readScene(await file.text(), "file");
}

/** Refuses to write a file that could not be opened again. */
export function writeSceneFile(scene: Scene): Blob {
  // A number takes up to 20 characters, and a table's are written twice.
  const fits = sizeOf(scene) * 40 <= 2 * MOST_FILE_BYTES;
  const file = fits && new Blob([writeScene(scene, scene.settings)], { type: "application/json" });
  if (file && file.size <= MOST_FILE_BYTES) return file;
  throw new Error(
    `This scene is too large for a file of ${MOST_FILE_BYTES / 1e6} MB. Keep the table it came from instead.`,
  );
}
