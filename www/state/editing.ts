// Whether the reader may change the data by hand.

import { type Bounds, countOf } from "../model/scene.js";
import type { Store } from "./store.js";

/** The canvases that were seen empty without the tools. Edits share their bounds. */
const blanks = new WeakSet<Bounds>();

/** Without the tools there is no Undo, so data that came from elsewhere must then stay as it is. */
export function mayEdit(store: Store): boolean {
  const { points, bounds } = store.scene;
  if (store.shows("tools")) return true;
  if (countOf(points) === 0) blanks.add(bounds);
  return blanks.has(bounds);
}
