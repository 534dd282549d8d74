// What the worker does with networks, so that a large one never holds up the page.

import * as wasm from "../../../pkg/spectral_playground.js";
import type { Context } from "../../engine/protocol.js";
import { forEngine, type Network } from "../../model/network.js";
import type { Data } from "../../model/scene.js";

export const layOut = (_: Context, { network }: { network: Network }) => wasm.layout(forEngine(network));

const dataOf = ({ nodes, links, labels }: wasm.GeneratedNetwork, places: Float64Array) =>
  ({ points: { data: places, dims: 2 }, network: { count: nodes, links }, truth: { labels } }) satisfies Data;

export function knownNetwork(_: Context, { id }: { id: "triangles" | "karate" }) {
  const known = wasm.generateNetwork(id);
  return dataOf(known, wasm.layout(known));
}

/** The nodes keep the places that they have at the usual mixing, so that only the links change under the slider. */
export function blockNetwork({ remember }: Context, { mixing, ...model }: wasm.BlockModel) {
  const places = remember("blocks", model, () => wasm.layout(wasm.blockModel(model)));
  return dataOf(wasm.blockModel({ ...model, mixing }), places);
}
