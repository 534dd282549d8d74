// Finds the tour that the `tour` attribute names.

import { fetchOrExplain } from "../../base/fetch.js";
import bridge from "./lessons/bridge.json?raw";
import connectivity from "./lessons/connectivity.json?raw";
import cost from "./lessons/cost.json?raw";
import eigengap from "./lessons/eigengap.json?raw";
import outliers from "./lessons/outliers.json?raw";
import penguins from "./lessons/penguins.json?raw";
import scale from "./lessons/scale.json?raw";
import sevenSteps from "./lessons/seven-steps.json?raw";
import sigma from "./lessons/sigma.json?raw";
import wholesale from "./lessons/wholesale.json?raw";

/** Each built-in tour's file, in the order to take them. */
const TOURS = new Map(
  Object.entries({
    connectivity,
    "seven-steps": sevenSteps,
    bridge,
    scale,
    eigengap,
    sigma,
    outliers,
    cost,
    wholesale,
    penguins,
  }),
);

export const TITLES = [...TOURS].map(([id, json]) => [id, JSON.parse(json).title as string]);

/** The text of a built-in tour, of one written out in the attribute, or of the file at an address. */
export async function tourText(source: string): Promise<string> {
  if (source.trimStart().startsWith("{")) return source;
  const builtIn = TOURS.get(source);
  if (builtIn) return builtIn;
  if (!/[./]/.test(source))
    throw new Error(`Choose from ${[...TOURS.keys()].join(", ")}, or give a file's address.`);
  return (await fetchOrExplain(source)).text();
}
