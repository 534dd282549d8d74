// Makes the scene that a tour's step describes.

import type { Engine } from "../../engine/client.js";
import { annotated } from "../../model/annotations.js";
import { NETWORK_SETTINGS } from "../../model/network.js";
import { isDrawable, NO_POINTS, type Scene, sceneOf, subjectOf, withPoints } from "../../model/scene.js";
import { changeSettings, ownSettings, type Settings } from "../../model/settings.js";
import { unpackScene } from "../../state/link.js";
import type { Store } from "../../state/store.js";
import { tableAddress } from "./library.js";
import type { Setup } from "./tour.js";

/** Opens the table at an address, as the `src` attribute does. */
export type OpenTable = (
  engine: Engine,
  src: string,
  settings: Partial<Settings>,
) => Promise<Scene | undefined>;

/** A tour that names no data is about the scene that it first found. */
export const dataAbout = ({ lent, ownScene }: Store): Scene => lent?.about ?? ownScene;

async function dataOf({ points, network, src, scene, settings }: Setup, store: Store, openTable: OpenTable) {
  const { datasets } = store;
  if (src) return openTable(store.engine, tableAddress(src, store.state.tour as string), settings);
  if (scene) return unpackScene(scene, datasets.settingsFor(settings.dataset ?? "blank", settings));
  if (network) {
    const data = await store.engine.run("tourNetwork", network, { points: NO_POINTS });
    return data && sceneOf(data, ownSettings({ ...NETWORK_SETTINGS, ...settings }), "drawn");
  }
  if (settings.dataset) return datasets.scene(datasets.settingsFor(settings.dataset, settings));
  const about = dataAbout(store);
  if (!points) return { ...about, settings: changeSettings(about.settings, settings) };
  const data = Float64Array.from(points.flat());
  return sceneOf({ points: { data, dims: 2 } }, ownSettings(settings), "drawn");
}

function reshaped(scene: Scene, { add = [], stretch = [1, 1] }: Setup): Scene {
  if (add.length === 0 && stretch.every((factor) => factor === 1)) return scene;
  if (!isDrawable(scene)) throw new Error("Only points in the plane can be added to or stretched.");
  const { points, truth } = add.length > 0 ? withPoints(scene, add.flat()) : scene;
  const data = points.data.map((value, at) => value * stretch[at % 2]);
  return sceneOf({ points: { data, dims: 2 }, truth }, scene.settings, "drawn");
}

async function relinked(scene: Scene | undefined, { links = [] }: Setup, engine: Engine) {
  if (!scene || links.length === 0) return scene;
  if (!scene.network) throw new Error("Only a network takes “links”.");
  const data = await engine.run("tourLinks", { data: scene, links }, { points: NO_POINTS });
  return data && sceneOf(data, scene.settings, scene.origin === "table" ? "table" : "drawn");
}

/** `times` and `gamma` as a scale for these points. Like the rest, it gives `undefined` if cancelled. */
export async function scaled(scene: Scene, { times, gamma }: Setup, engine: Engine) {
  if ((!times && !gamma) || scene.network) return scene;
  // An empty canvas has no neighbours to take a multiple of.
  if (!gamma && scene.points.data.length === 0) return scene;
  const scale = await engine.run("tourScale", { times, gamma }, { points: subjectOf(scene) });
  return scale ? { ...scene, settings: changeSettings(scene.settings, { graph: "rbf", scale }) } : undefined;
}

export async function sceneOfSetup(setup: Setup, store: Store, openTable: OpenTable) {
  const data = await relinked(await dataOf(setup, store, openTable), setup, store.engine);
  if (!data) return undefined;
  const complaints: string[] = [];
  const scene = annotated(reshaped(data, setup), setup, complaints);
  if (complaints.length > 0) throw new Error(complaints[0].replace(" was ignored", " will not do"));
  return scaled(scene, setup, store.engine);
}
