// A scene as JSON, described in docs/formats.md. Whatever was once written must open for ever.

import { checkPoints } from "../../pkg/spectral_playground.js";
import { startWasm } from "../engine/wasm.js";
import { type Bounds, countOf, type Data, NO_POINTS, type Scene, sceneOf } from "../state/scene.js";
import { DEFAULTS, parseSettings, type Settings } from "../state/settings.js";
import { isSoundTable } from "../table/source.js";

const FORMAT = "spectral-playground";
export const VERSION = 1;
export const MOST_FILE_BYTES = 200e6;

const TYPED = { Float64Array, Uint32Array, Int32Array, Uint8Array };
const ORIGINS: Scene["origin"][] = ["dataset", "drawn", "table"];

/** JSON has no typed arrays, and writes NaN as null. */
function tag(_: string, value: unknown) {
  if (!ArrayBuffer.isView(value)) return value;
  return { $type: (value as Uint8Array)[Symbol.toStringTag], values: Array.from(value as Uint8Array) };
}

function untag(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(untag);
  if (typeof value !== "object" || value === null) return value;
  const { $type, values } = value as { $type?: keyof typeof TYPED; values: (number | null)[] };
  if ($type) return new TYPED[$type](values.map((entry) => entry ?? Number.NaN));
  return Object.fromEntries(Object.entries(value).map(([name, entry]) => [name, untag(entry)]));
}

/** A link has its settings in plain sight, and so leaves them out of this. */
export function writeScene(
  { origin, bounds, points, truth, projection, table }: Scene,
  settings?: Settings,
): string {
  const json = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    settings,
    origin,
    bounds,
    points: { dims: points.dims, data: Array.from(points.data) },
    truth: truth && { ...truth, labels: Array.from(truth.labels) },
    projection: projection && { ...projection, data: Array.from(projection.data) },
  });
  // Apart, because a replacer is called for every number and makes writing several times slower.
  return table ? `${json.slice(0, -1)},"table":${JSON.stringify(table, tag)}}` : json;
}

export function checkVersion(version: unknown, what: string) {
  if (version === VERSION) return;
  throw new Error(
    Number(version) > VERSION
      ? `This ${what} was made by a newer playground (format ${Number(version)}; this one reads ${VERSION}). Open it in a newer copy.`
      : `This ${what} is damaged: its version is unreadable.`,
  );
}

const listOf = (
  list: unknown,
  length: number,
  fits: (entry: number) => boolean = Number.isFinite,
): list is number[] => Array.isArray(list) && list.length === length && list.every(fits);

const isText = (list: unknown) => Array.isArray(list) && list.every((entry) => typeof entry === "string");

function parse(text: string, what: string) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    throw new Error(`This ${what} is cut short, or is not a scene: it is not valid JSON.`);
  }
}

/** Checks everything that the views rely on. `what` is "file" or "link", for the messages. */
export async function readScene(text: string, what: string): Promise<Scene> {
  const {
    format,
    version,
    settings: saved,
    origin,
    bounds,
    points,
    truth,
    projection,
    table,
  } = parse(text, what);
  if (format !== FORMAT) throw new Error(`This ${what} is not a scene saved by the playground.`);
  checkVersion(version, what);
  const check = (holds: boolean, fault: string) => {
    if (!holds) throw new Error(`This ${what} is damaged: ${fault}`);
  };
  check(ORIGINS.includes(origin), "it does not say where its points came from.");
  check(listOf(points?.data, points?.data?.length), "its points are not all numbers.");
  await startWasm();
  const matrix = { data: Float64Array.from(points.data), dims: points.dims };
  const data: Data = { points: matrix.data.length > 0 ? checkPoints(matrix) : NO_POINTS };
  const count = countOf(data.points);
  if (truth) {
    const isGroup = (label: number) => Number.isInteger(label) && label >= 0 && label < 2 ** 32;
    check(
      listOf(truth.labels, count, isGroup) && isText(truth.names ?? []),
      "its true labels do not match its points.",
    );
    data.truth = { ...truth, labels: Uint32Array.from(truth.labels) };
  }
  if (projection) {
    check(
      listOf(projection.data, 2 * count) && isText(projection.axes),
      "its plot does not match its points.",
    );
    data.projection = { axes: projection.axes, data: Float64Array.from(projection.data) };
    if (listOf(projection.columns, 2, Number.isInteger)) data.projection.columns = projection.columns;
  }
  if (table) data.table = untag(table) as Data["table"];
  check(!data.table || isSoundTable(data.table, data.points), "its table does not match its points.");
  const { settings, complaints } = parseSettings((name) => saved?.[name]?.toString());
  check(complaints.length === 0, complaints.join(" "));
  const scene = sceneOf(data, { ...DEFAULTS, dataset: "blank", ...settings }, origin);
  if (!bounds) return scene;
  check(listOf(bounds, 4), "its bounds are not four numbers.");
  const [width, height] = [bounds[2] - bounds[0], bounds[3] - bounds[1]];
  check(Math.min(width, height) >= 0 && width + height > 0, "its bounds enclose nothing.");
  return { ...scene, bounds: bounds as Bounds };
}

export async function readSceneFile(file: Blob): Promise<Scene> {
  if (file.size > MOST_FILE_BYTES)
    throw new Error(`A scene file can be at most ${MOST_FILE_BYTES / 1e6} MB.`);
  return readScene(await file.text(), "file");
}

/** Refuses to write a file that could not be opened again. */
export function writeSceneFile(scene: Scene): Blob {
  // A number takes up to 20 characters, and a table's are written twice.
  const fits = scene.points.data.length * 40 <= 2 * MOST_FILE_BYTES;
  const file = fits && new Blob([writeScene(scene, scene.settings)], { type: "application/json" });
  if (file && file.size <= MOST_FILE_BYTES) return file;
  throw new Error(
    `This scene is too large for a file of ${MOST_FILE_BYTES / 1e6} MB. Keep the table it came from instead.`,
  );
}
