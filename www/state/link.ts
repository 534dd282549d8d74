// A scene as attributes of the element, which are also the keys in a link's hash. See docs/formats.md.

import { deflate, fromBase64, inflate, toBase64Url } from "../base/bytes.js";
import { writeNames } from "../model/names.js";
import { type Scene, sizeOf } from "../model/scene.js";
import { SETTING_NAMES, type Settings } from "../model/settings.js";
import { isNumberedBy } from "./result.js";
import { readScene, writeScene } from "./scene-file.js";
import { sameQuestion } from "./solver.js";
import type { Store } from "./store.js";

export type Attributes = Record<string, string>;

/** Every browser takes an address this long. */
export const MOST_CHARACTERS = 60_000;
const MOST_INFLATED_BYTES = 2_000_000;
/** More numbers than this cannot be expected to fit, so they are not even written out. */
const MOST_NUMBERS = 30_000;

/** The data set's name, and whatever differs from how it opens: settings, plotted columns and colours. */
export function settingAttributes(scene: Scene, { datasets, current }: Store): Attributes {
  const { settings, origin, projection, anchors } = scene;
  const { dataset, n, noise } = settings;
  const usual = { ...datasets.settingsFor(dataset, { n, noise }), dataset: null, n: null, noise: null };
  const differing = SETTING_NAMES.filter((name) => settings[name] !== null && settings[name] !== usual[name]);
  const plot = origin === "dataset" && projection?.columns?.map((column) => column + 1).join();
  const usualColors = current && sameQuestion(current.scene, scene) && isNumberedBy(current);
  const colors = !usualColors && anchors?.map((point) => point + 1).join();
  // Other scenes have their names with their points, which may be private.
  const names = origin === "dataset" && writeNames(scene.names ?? []);
  return {
    ...Object.fromEntries(differing.map((name) => [name, String(settings[name])])),
    ...(plot && { plot }),
    ...(colors && { colors }),
    ...(names && { names }),
  };
}

/** The value of the `scene` attribute, or `undefined` if the data is too much for a link. */
export async function packScene(scene: Scene): Promise<string | undefined> {
  if (sizeOf(scene) > MOST_NUMBERS) return undefined;
  const text = new TextEncoder().encode(writeScene(scene));
  if (text.length > MOST_INFLATED_BYTES) return undefined;
  const bytes = await deflate(text, (MOST_CHARACTERS * 3) / 4);
  return bytes && toBase64Url(bytes);
}

export async function unpackScene(packed: string, settings: Settings): Promise<Scene> {
  const oversized = new Error("This link holds more than a link may. Ask for the scene as a file.");
  if (packed.length > MOST_CHARACTERS) throw oversized;
  let bytes: Uint8Array | undefined;
  try {
    bytes = await inflate(fromBase64(packed), MOST_INFLATED_BYTES);
  } catch {
    throw new Error(
      "This link is cut short or damaged, so its points could not be read. Ask for it again, or for the scene as a file.",
    );
  }
  if (!bytes) throw oversized;
  return { ...(await readScene(new TextDecoder().decode(bytes), "link")), settings };
}

/** Attributes that reproduce the scene, the user's own data included; `undefined` if that is too much. */
export async function sceneAttributes(scene: Scene, store: Store): Promise<Attributes | undefined> {
  const settings = settingAttributes(scene, store);
  if (scene.origin === "dataset") return settings;
  const packed = await packScene(scene);
  return packed === undefined ? undefined : { ...settings, scene: packed };
}

/** `v` is the version of the keys. `scene` has its own, and goes last, where its checksum notices a lost end. */
export function hashOf({ scene, ...attributes }: Attributes): string {
  const keys = new URLSearchParams({ ...attributes, v: "1", ...(scene && { scene }) });
  return `#${keys.toString().replaceAll("%2C", ",")}`;
}

/** A link's keys, without what an e-mail or a page's source adds: a sentence's punctuation, and `&amp;`. */
export function keysOf(hash: string): Attributes {
  const bare = hash.slice(1).replace(/([.,;:!?)\]>"'*]|%3E|%22|%20){1,9}$/i, "");
  return Object.fromEntries(new URLSearchParams(bare.replaceAll("&amp;", "&")));
}
