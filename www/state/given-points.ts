// Points that the host page hands to the element.

import { checkPoints } from "../../pkg/spectral_playground.js";
import { startWasm, wasmStarted } from "../engine/wasm.js";
import { principalProjection } from "../model/projection.js";
import { type Matrix, NO_POINTS, sceneOf } from "../model/scene.js";
import type { Settings } from "../model/settings.js";
import type { Given } from "./loan.js";
import type { Store } from "./store.js";

/** Points × dims², past which finding the principal components would stall the page. */
const QUICK_PROJECTION = 2e6;

export function openPoints(store: Store, given: number[][] | Matrix, settings: Settings) {
  const empty = (Array.isArray(given) ? given : given?.data)?.length === 0;
  openAtOnce(store, () => {
    const points = empty ? NO_POINTS : checkPoints(given);
    const { data, dims } = points;
    if (dims <= 2 || data.length * dims < QUICK_PROJECTION) {
      return sceneOf(
        { points, projection: dims > 2 ? principalProjection(points) : undefined },
        settings,
        "drawn",
      );
    }
    return store.engine
      .run("projectPoints", undefined, { points })
      .then((projection) => projection && sceneOf({ points, projection }, settings, "drawn"));
  });
}

/** At once where that is possible, so that reading the property back gives what was just set. */
export function openAtOnce(store: Store, make: () => Given) {
  if (!wasmStarted() || !store.hasScene) return void store.receive(startWasm().then(make));
  try {
    store.receive(make());
  } catch (error) {
    store.update({ problem: (error as Error).message });
  }
}
