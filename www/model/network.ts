// A network in a scene. The scene's points are then only where its nodes are drawn.
// Links and scene files store a `Network`, so its fields may be added to but never changed.

import { plural } from "../base/format.js";

/** Each link once, between two different nodes, which are counted from 0. */
export interface Links {
  source: Uint32Array;
  target: Uint32Array;
  weight: Float64Array;
}

/** A column of the table of nodes. */
export interface Attribute {
  name: string;
  values: string[];
}

export interface Network {
  count: number;
  links: Links;
  /** Without them, the nodes go by their numbers from 1. */
  names?: string[];
  attributes?: Attribute[];
  title?: string;
  credit?: string;
  /** What the reader skipped, merged or assumed. */
  notes?: string[];
}

export const NO_NETWORK: Network = {
  count: 0,
  links: { source: new Uint32Array(), target: new Uint32Array(), weight: new Float64Array() },
};

/** What networks open with. Their eigenvalues are seldom tiny, and a logarithmic axis would squeeze them together. */
export const NETWORK_SETTINGS = { axis: "linear" } as const;

export const forEngine = ({ count, links }: Network) => ({ nodes: count, links });

export const nameOf = ({ names }: Network, node: number): string => names?.[node] ?? String(node + 1);

export function neighborsOf({ links: { source, target } }: Network, node: number): number[] {
  const neighbors: number[] = [];
  for (let link = 0; link < source.length; link++) {
    if (source[link] === node) neighbors.push(target[link]);
    else if (target[link] === node) neighbors.push(source[link]);
  }
  return neighbors;
}

const CHANGED = ", changed";

/** An edited network must not pass for the one that its title names. */
export const retitled = (network: Network): Network =>
  !network.title || network.title.endsWith(CHANGED)
    ? network
    : { ...network, title: network.title + CHANGED };

export const describeSize = ({ count, links }: Network): string =>
  `${plural(count, "node")} and ${plural(links.source.length, "link")}`;

/** Each result tells of unlinked nodes itself, and goes on being right when they are linked. */
export const notesOf = (notices: { code: string; message: string }[]): string[] =>
  notices.filter(({ code }) => code !== "unlinked").map(({ message }) => message);

/** Whether the links and the columns all fit the number of nodes. */
export function isConsistent({ count, links: { source, target, weight }, names, attributes = [] }: Network) {
  return (
    target.length === source.length &&
    weight.length === source.length &&
    source.every((node, link) => node < count && target[link] < count && weight[link] >= 0) &&
    (names?.length ?? count) === count &&
    attributes.every(({ values }) => values.length === count)
  );
}
