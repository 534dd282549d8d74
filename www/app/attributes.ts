// From the element's attributes to its store.

import { annotated, annotationsOf } from "../model/annotations.js";
import type { Scene } from "../model/scene.js";
import type { Settings } from "../model/settings.js";
import { changeSettings, parseSettings, SETTING_NAMES } from "../model/settings.js";
import { unpackScene } from "../state/link.js";
import { readScene } from "../state/scene-file.js";
import type { Store } from "../state/store.js";

export const ATTRIBUTES = [
  ...SETTING_NAMES,
  "scene",
  "plot",
  "colors",
  "names",
  "show",
  "theme",
  "src",
  "tour",
];

/** What the standalone page knows of an address, besides its keys. */
export interface Arrival {
  /** The scene that its history entry kept. */
  scene?: Scene;
  complaint?: string;
  /** Whether the reader is only back at what they had, so that nothing new is being given. */
  returning?: boolean;
}

export function settingsIn(host: HTMLElement, names: string[] = SETTING_NAMES) {
  return parseSettings((name) => (names.includes(name) ? host.getAttribute(name) : null));
}

/** The scene file in the page's element with this id. */
async function inlineScene(id: string, change: Partial<Settings>): Promise<Scene> {
  const text = document.getElementById(id)?.textContent;
  if (!text) throw new Error(`This page has no scene with the id “${id.slice(0, 40)}”.`);
  const scene = await readScene(text, "file");
  return { ...scene, settings: changeSettings(scene.settings, change) };
}

/** The scene that the attributes describe. What is wrong with them is added to `complaints`. */
async function describedScene({ host, datasets }: Store, complaints: string[]): Promise<Scene | undefined> {
  // All are read at once: on the standalone page, a change of scene rewrites them.
  const packed = host.getAttribute("scene");
  const annotations = annotationsOf(host);
  const { settings, complaints: ignored } = settingsIn(host);
  complaints.push(...ignored);
  const wanted = datasets.settingsFor(settings.dataset ?? (packed === null ? "rings" : "blank"), settings);
  let scene: Scene | undefined;
  if (packed === null) scene = await datasets.scene(wanted);
  else if (packed.startsWith("#")) scene = await inlineScene(packed.slice(1), settings);
  else scene = await unpackScene(packed, wanted);
  return scene && annotated(scene, annotations, complaints);
}

function open(store: Store, { scene, returning }: Arrival, complaints: string[]): Promise<void> {
  const first = !store.hasScene;
  // A bad link still leaves a page that works.
  const recover = (error: Error) => {
    complaints.push(error.message);
    return first ? store.datasets.scene(store.datasets.settingsFor("rings")) : undefined;
  };
  const make = async () => scene ?? describedScene(store, complaints).catch(recover);
  return returning ? store.load(make) : store.receive(make());
}

/** A setting whose attribute was removed goes back to the data set's own. */
function adjust(store: Store, names: string[], complaints: string[]) {
  const { settings, complaints: ignored } = settingsIn(store.host, names);
  complaints.push(...ignored);
  const usual = store.datasets.settingsFor(store.scene.settings.dataset);
  const changed = SETTING_NAMES.filter((name) => names.includes(name));
  const removed = changed.filter((name) => !store.host.hasAttribute(name));
  if (changed.length === 0) return;
  store.receiveSettings({ ...Object.fromEntries(removed.map((name) => [name, usual[name]])), ...settings });
}

/** Acts on the attributes with these names, which have changed. */
export async function applyAttributes(store: Store, names: string[], arrival?: Arrival) {
  const { host, showNames } = store;
  const complaints = arrival?.complaint ? [arrival.complaint] : [];
  // What comes now is the user's own, and must not be put away with the tour's scenes.
  if (arrival || host.getAttribute("tour") !== store.state.tour) {
    store.giveBack();
    store.update({ tour: null });
  }
  const src = host.getAttribute("src");
  const opens = names.includes("dataset") || (names.includes("scene") && host.hasAttribute("scene"));
  const applied = opens ? open(store, arrival ?? {}, complaints) : adjust(store, names, complaints);
  store.update({ src });
  await applied;
  store.update({ tour: host.getAttribute("tour") });
  const unknown = store.state.show?.find((name) => !showNames.includes(name));
  if (unknown) complaints.push(`There is no “${unknown}” to show. Choose from ${showNames.join(", ")}.`);
  if (complaints.length === 0) return;
  // The table at `src` may still be on its way, and its arrival would clear them.
  await store.outlast("loading");
  if (names.includes("src") && store.state.problem) complaints.unshift(store.state.problem);
  store.update({ problem: complaints.join(" ") });
}
