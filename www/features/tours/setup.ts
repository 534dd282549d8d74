// Makes the scene that a tour's step describes.

import { isDrawable, type Scene, sceneOf, withPoints } from "../../model/scene.js";
import { changeSettings, ownSettings } from "../../model/settings.js";
import type { Store } from "../../state/store.js";
import type { Setup } from "./format.js";

function dataOf({ points, settings }: Setup, store: Store, own: Scene) {
  if (settings.dataset) return store.datasets.scene(store.datasets.settingsFor(settings.dataset, settings));
  if (!points) return { ...own, settings: changeSettings(own.settings, settings) };
  return sceneOf(
    { points: { data: Float64Array.from(points.flat()), dims: 2 } },
    ownSettings(settings),
    "drawn",
  );
}

/** A tour that names no data is about `own`, the scene that it found. */
export async function sceneOfSetup(setup: Setup, store: Store, own: Scene): Promise<Scene | undefined> {
  const { add = [], stretch = [1, 1], times, gamma } = setup;
  let scene = await dataOf(setup, store, own);
  if (!scene) return undefined;
  if (add.length > 0 || stretch.some((factor) => factor !== 1)) {
    if (!isDrawable(scene))
      throw new Error("This tour adds to or stretches a table, which is not in the plane.");
    const { points, truth } = add.length > 0 ? withPoints(scene, add.flat()) : scene;
    const data = points.data.map((value, at) => value * stretch[at % 2]);
    scene = sceneOf({ points: { data, dims: 2 }, truth }, scene.settings, "drawn");
  }
  if (!times && !gamma) return scene;
  const scale = await store.engine.run("tourScale", { times, gamma }, { points: scene.points });
  return scale ? { ...scene, settings: changeSettings(scene.settings, { graph: "rbf", scale }) } : undefined;
}
