// A network that the host page hands to the element, or reads from it.

import { checkNetwork, type Network as Given, layout } from "../../pkg/spectral_playground.js";
import type { Engine } from "../engine/client.js";
import {
  forEngine,
  type Links,
  NETWORK_SETTINGS,
  type Network,
  NO_NETWORK,
  notesOf,
} from "../model/network.js";
import { type Data, NO_POINTS, sceneOf } from "../model/scene.js";
import { ownSettings, type Settings } from "../model/settings.js";
import { openAtOnce } from "./given-points.js";
import type { Store } from "./store.js";

/** Nodes and links, past which the layout would stall the page. */
const QUICK_LAYOUT = 500;

/** Gives `undefined` if the job was cancelled. */
export async function laidOut(engine: Engine, network: Network): Promise<Data | undefined> {
  const data = await engine.run("layOut", { network }, { points: NO_POINTS, priority: "urgent" });
  return data && { points: { data, dims: 2 }, network };
}

export const networkSettings = (change: Partial<Settings> = {}): Settings =>
  ownSettings({ ...NETWORK_SETTINGS, ...change });

export function openNetwork(store: Store, given: Given, change: Partial<Settings>) {
  const scene = (data: Data) => sceneOf(data, networkSettings(change), "drawn");
  openAtOnce(store, () => {
    const listed: unknown = Reflect.get(Object(given), "nodes");
    const names = Array.isArray(listed) ? [...listed] : undefined;
    if ((names?.length ?? listed) === 0) return scene({ points: NO_POINTS, network: NO_NETWORK });
    const { nodes: count, links, notices } = checkNetwork(given);
    const network = { count, links, names, notes: notesOf(notices) };
    if (count + links.source.length > QUICK_LAYOUT) {
      return laidOut(store.engine, network).then((data) => data && scene(data));
    }
    return scene({ points: { data: layout(forEngine(network)), dims: 2 }, network });
  });
}

/** A copy, in a form that the element and the library both take. */
export function copyOf({ count, names, links }: Network): { nodes: number | string[]; links: Links } {
  return structuredClone({ nodes: names ?? count, links });
}
