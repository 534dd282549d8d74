// Makes the scene that a tour's step describes.

import type { Engine } from "../../engine/client.js";
import { withPlot } from "../../model/projection.js";
import { isDrawable, type Scene, sceneOf, subjectOf, withPoints } from "../../model/scene.js";
import { changeSettings, ownSettings, type Settings } from "../../model/settings.js";
import { unpackScene } from "../../state/link.js";
import type { Store } from "../../state/store.js";
import { tableAddress } from "./library.js";
import type { Setup } from "./tour.js";

/** Opens the table at an address, as the `src` attribute does. */
export type OpenTable = (engine: Engine, src: string, settings: Settings) => Promise<Scene | undefined>;

/** A tour that names no data is about the scene that it found. */
function dataOf({ points, src, scene, settings }: Setup, store: Store, openTable: OpenTable) {
  const { datasets, ownScene } = store;
  if (src)
    return openTable(store.engine, tableAddress(src, store.state.tour as string), ownSettings(settings));
  if (scene) return unpackScene(scene, datasets.settingsFor(settings.dataset ?? "blank", settings));
  if (settings.dataset) return datasets.scene(datasets.settingsFor(settings.dataset, settings));
  if (!points) return { ...ownScene, settings: changeSettings(ownScene.settings, settings) };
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

/** `times` and `gamma` as a scale for these points. Like the rest, it gives `undefined` if cancelled. */
export async function scaled(scene: Scene, { times, gamma }: Setup, engine: Engine) {
  if (!times && !gamma) return scene;
  // An empty canvas has no neighbours to take a multiple of.
  if (!gamma && scene.points.data.length === 0) return scene;
  const scale = await engine.run("tourScale", { times, gamma }, { points: subjectOf(scene) });
  return scale ? { ...scene, settings: changeSettings(scene.settings, { graph: "rbf", scale }) } : undefined;
}

export async function sceneOfSetup(setup: Setup, store: Store, openTable: OpenTable) {
  const data = await dataOf(setup, store, openTable);
  if (!data) return undefined;
  const scene = setup.plot ? withPlot(data, setup.plot) : data;
  if (!scene) throw new Error("“plot” must be two of a table’s features, such as 1,2.");
  const anchors = setup.colors?.split(",").map((number) => Number(number) - 1);
  return scaled({ ...reshaped(scene, setup), ...(anchors && { anchors }) }, setup, store.engine);
}
