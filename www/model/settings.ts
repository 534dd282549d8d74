// One table of settings gives each its default and range, its attribute and its key in the URL.

import { LIMITS } from "../../pkg/limits.js";
import type { Options } from "../../pkg/spectral_playground.js";
import { GRAPH_NAMES, graphOption } from "./graphs.js";

interface Setting<T> {
  initial: T;
  expected: string;
  /** Gives `undefined` for text that is no such value. */
  parse(text: string): T | undefined;
}

function choice<const T extends string>(...values: T[]): Setting<T> {
  const parse = (text: string) => values.find((value) => value === text.toLowerCase());
  return { initial: values[0], expected: `one of ${values.join(", ")}`, parse };
}

function numeric<const T>(
  initial: T,
  expected: string,
  fits: (value: number) => boolean,
): Setting<T | number> {
  const parse = (text: string) => {
    if (text === initial) return initial;
    return text !== "" && Number.isFinite(Number(text)) && fits(Number(text)) ? Number(text) : undefined;
  };
  return { initial, expected, parse };
}

const whole = <const T>(initial: T, low: number, high: number) =>
  numeric(
    initial,
    `a whole number from ${low} to ${high}`,
    (value) => Number.isInteger(value) && value >= low && value <= high,
  );

const FLAGS: Record<string, boolean> = { "": true, true: true, false: false };
const flag: Setting<boolean> = {
  initial: false,
  expected: "true or false",
  parse: (text) => (Object.hasOwn(FLAGS, text) ? FLAGS[text] : undefined),
};

/** `null` stands for the default of the data set or of the engine. */
const SETTINGS = {
  dataset: { initial: "rings", expected: "a name", parse: (text) => text.toLowerCase() } as Setting<string>,
  n: whole(null, 1, LIMITS.points),
  /** A multiple of the shape's usual noise. */
  noise: numeric(null, "a number from 0 to 10", (value) => value >= 0 && value <= 10),
  /** The share of a block model's links that leave their group. */
  mixing: numeric(null, "a number from 0 to 1", (value) => value >= 0 && value <= 1),
  k: whole("auto", 1, LIMITS.clusters),
  graph: choice("auto", ...GRAPH_NAMES),
  /** The graph's own parameter: s, the local factor, or the number of nearest neighbours. */
  scale: numeric(null, "a number above 0", (value) => value > 0),
  /** Which neighbour gives each point its reach in the local graph. */
  neighbors: whole(null, 1, LIMITS.points),
  /** For a network: the weight that is added to each node's links, in mean degrees. */
  regularize: numeric(
    "auto",
    `auto, or a number from 0 to ${LIMITS.regularize}`,
    (value) => value >= 0 && value <= LIMITS.regularize,
  ),
  metric: choice("euclidean", "cosine"),
  laplacian: choice("symmetric", "random-walk", "unnormalized"),
  seed: whole(0, 0, 2 ** 32 - 1),
  nystrom: whole(null, 1, LIMITS.points),
  subsample: whole(null, 1, LIMITS.points),
  eigenvalues: whole(null, 1, LIMITS.eigenvalues),
  axis: choice("log", "linear"),
  truth: flag,
};

export type SettingName = keyof typeof SETTINGS;
export type Settings = { [Name in SettingName]: (typeof SETTINGS)[Name]["initial"] };

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];
export const DEFAULTS = Object.fromEntries(
  SETTING_NAMES.map((name) => [name, SETTINGS[name].initial]),
) as Settings;

/** Reads settings from attributes or a URL. Values that make no sense are left out, and complained of. */
export function parseSettings(read: (name: SettingName) => string | null | undefined) {
  const settings: Record<string, unknown> = {};
  const complaints: string[] = [];
  for (const name of SETTING_NAMES) {
    const text = read(name)?.trim();
    if (text === undefined) continue;
    const { parse, expected } = SETTINGS[name];
    const value = parse(text);
    if (value !== undefined) settings[name] = value;
    else complaints.push(`“${text.slice(0, 40)}” was ignored: ${name} must be ${expected}.`);
  }
  return { settings: settings as Partial<Settings>, complaints };
}

/** Applies a change together with what it implies. */
export function changeSettings(settings: Settings, change: Partial<Settings>): Settings {
  // One graph's parameter means nothing to another.
  const otherGraph = change.graph && change.graph !== settings.graph;
  const next = { ...settings, ...(otherGraph && { scale: null, neighbors: null }), ...change };
  if (next.graph === "auto" && change.scale) next.graph = "rbf";
  if (change.nystrom && !change.subsample) next.subsample = null;
  if (change.subsample && !change.nystrom) next.nystrom = null;
  return next;
}

/** The settings that apply to a network, which is its own graph. */
export const networkOptionsOf = ({ k, laplacian, seed, regularize, eigenvalues }: Settings): Options => ({
  ...{ k, laplacian, seed, regularize },
  ...(eigenvalues && { eigenvalues }),
});

/** The settings as the engine takes them for points. */
export function optionsOf(settings: Settings): Options {
  const { k, metric, laplacian, seed, nystrom, subsample, eigenvalues } = settings;
  const optional = Object.entries({ nystrom, subsample, eigenvalues }).filter(([, value]) => value !== null);
  return { k, graph: graphOption(settings), metric, laplacian, seed, ...Object.fromEntries(optional) };
}

/** The settings of data that is not built in: Auto, and then these changes. */
export const ownSettings = (change: Partial<Settings> = {}): Settings =>
  changeSettings(DEFAULTS, { ...change, dataset: "blank" });

/** The names in a `show` attribute. */
export const namesIn = (show: string): string[] => show.toLowerCase().match(/[^\s,]+/g) ?? [];
