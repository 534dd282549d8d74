// Finds the tour that the `tour` attribute names.

import { fetchOrExplain } from "../../base/fetch.js";
import type { Store } from "../../state/store.js";
import { parseTour } from "./format.js";
import bridge from "./lessons/bridge.json?raw";
import connectivity from "./lessons/connectivity.json?raw";
import cost from "./lessons/cost.json?raw";
import eigengap from "./lessons/eigengap.json?raw";
import karate from "./lessons/karate.json?raw";
import outliers from "./lessons/outliers.json?raw";
import penguins from "./lessons/penguins.json?raw";
import problems from "./lessons/problems.json?raw";
import regularize from "./lessons/regularize.json?raw";
import scale from "./lessons/scale.json?raw";
import sevenSteps from "./lessons/seven-steps.json?raw";
import sigma from "./lessons/sigma.json?raw";
import start from "./lessons/start.json?raw";
import triangles from "./lessons/triangles.json?raw";
import wholesale from "./lessons/wholesale.json?raw";
import { fileNameOf, withTablesInside } from "./tables.js";
import type { Tour } from "./tour.js";

/** Each built-in tour's file, in the order to take them. */
const TOURS = new Map(
  Object.entries({
    start,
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
    triangles,
    karate,
    regularize,
    problems,
  }),
);

export const TITLES = new Map([...TOURS].map(([id, json]) => [id, JSON.parse(json).title as string]));

const MOST_FILE_BYTES = 20e6;

export const isWrittenOut = (source: string) => /^\s*[{[]/.test(source);

/** The text of a built-in tour, of one in the attribute or in a script of the page, or of a file. */
async function tourText(source: string): Promise<string> {
  if (isWrittenOut(source)) return source;
  const builtIn = TOURS.get(source);
  if (builtIn) return builtIn;
  if (source.startsWith("#")) {
    const json = document.getElementById(source.slice(1))?.textContent;
    if (!json) throw new Error(`This page has no tour with the id “${source.slice(1, 41)}”.`);
    return json;
  }
  if (!/[./]/.test(source))
    throw new Error(`Choose from ${[...TOURS.keys()].join(", ")}, or give a file's address.`);
  return (await fetchOrExplain(source)).text();
}

const readTour = (json: string, { showNames, datasets }: Store): Promise<Tour> =>
  parseTour(json, { show: showNames, datasets: datasets.all.map(({ id }) => id) });

/** A table's address as a step gives it. Beside a tour's file means beside it wherever that is embedded. */
export function tableAddress(src: string, source: string): string {
  const hasAddress = !isWrittenOut(source) && !TOURS.has(source) && !source.startsWith("#");
  return hasAddress ? new URL(src, new URL(source, document.baseURI)).href : src;
}

export async function findTour(source: string, store: Store): Promise<{ json: string; tour: Tour }> {
  const json = await tourText(source);
  return { json, tour: await readTour(json, store) };
}

/** A tour from the user's own disk, with any of its tables that were chosen too, as a value for `tour`. */
export async function readTourFiles(files: File[], store: Store): Promise<{ source: string; title: string }> {
  if (files.reduce((bytes, { size }) => bytes + size, 0) > MOST_FILE_BYTES)
    throw new Error(`A tour and its tables can be at most ${MOST_FILE_BYTES / 1e6} MB.`);
  const texts = await Promise.all(files.map((file) => file.text()));
  const json = texts.find((text) => /"steps"\s*:/.test(text)) ?? texts[0];
  const { title } = await readTour(json, store);
  const chosen = (src: string) => files.find(({ name }) => name === fileNameOf(src));
  return { title, source: files.length > 1 ? await withTablesInside(json, chosen) : json };
}

/** The attribute stays the one record of which tour is on, so that addresses and hosts agree with it. */
export function setTour(store: Store, tour: string | null) {
  if (tour === null) store.host.removeAttribute("tour");
  else store.host.setAttribute("tour", tour);
  store.update({ tour });
}
