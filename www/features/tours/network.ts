// The networks that a tour writes out. Its nodes go by name, or by their numbers from 1 as the page shows them.

import { checkNetwork, layout } from "../../../pkg/spectral_playground.js";
import { forEngine, type Network, NO_NETWORK, retitled } from "../../model/network.js";
import type { Data } from "../../model/scene.js";
import { NO_GROUP } from "../../model/truth.js";

type End = number | string;
export type WrittenLink = [End, End] | [End, End, number];

export interface WrittenNetwork {
  nodes: number | string[];
  links: WrittenLink[];
  /** Each node's true group. */
  groups?: End[];
}

const countOf = ({ nodes }: WrittenNetwork) => (typeof nodes === "number" ? nodes : nodes.length);

function placed(links: WrittenLink[], names: string[] = []): [number, number, number][] {
  const places = new Map(names.map((name, at) => [name, at]));
  const placeOf = (end: End) => {
    const place = typeof end === "number" ? end - 1 : places.get(end);
    if (place === undefined) throw new Error(`There is no node “${String(end).slice(0, 40)}”.`);
    return place;
  };
  return links.map(([from, to, weight = 1]) => [placeOf(from), placeOf(to), weight]);
}

/** What is wrong with it, if anything. */
export function faultOf(network: WrittenNetwork): string | undefined {
  const { nodes, links, groups } = network;
  const count = countOf(network);
  const names = new Set(typeof nodes === "number" ? [] : nodes);
  if (names.size > 0 && names.size < count) return "two nodes of one name";
  if (groups && groups.length !== count) return `${groups.length} groups for its ${count} nodes`;
  const ends = links.flatMap((link) => link.slice(0, 2));
  const stranger = ends.find((end) => (typeof end === "number" ? end > count : !names.has(end)));
  return stranger === undefined
    ? undefined
    : `a link to “${String(stranger).slice(0, 40)}”, which is no node`;
}

function laidOut(network: Network, places?: Data["points"]): Data {
  return { network, points: places ?? { data: layout(forEngine(network)), dims: 2 } };
}

export function writtenNetwork(written: WrittenNetwork): Data {
  const names = typeof written.nodes === "number" ? undefined : written.nodes;
  const count = countOf(written);
  const { links } = checkNetwork({ nodes: count, links: placed(written.links, names) });
  const groups = written.groups?.map(String);
  const kinds = [...new Set(groups)];
  const truth = groups && { labels: Uint32Array.from(groups, (group) => kinds.indexOf(group)), names: kinds };
  return { ...laidOut({ count, links, names }), truth };
}

/** Each link replaces any between the same nodes, so a weight of 0 removes one. A new number adds nodes. */
export function relinked({ network = NO_NETWORK, points, truth }: Data, written: WrittenLink[]): Data {
  const changes = placed(written, network.names);
  const key = ([from, to]: number[]) => `${Math.min(from, to)} ${Math.max(from, to)}`;
  const { source, target, weight } = network.links;
  const old = Array.from(source, (from, at): [number, number, number] => [from, target[at], weight[at]]);
  const merged = new Map([...old, ...changes].map((link) => [key(link), link]));
  const count = changes.reduce((most, [from, to]) => Math.max(most, from + 1, to + 1), network.count);
  const { links } = checkNetwork({ nodes: count, links: [...merged.values()].filter((link) => link[2] > 0) });
  const changed = retitled({ ...network, count, links });
  if (count === network.count) return { ...laidOut(changed, points), truth };
  const padded = <T>(list: ArrayLike<T>, more: (node: number) => T) =>
    Array.from({ length: count }, (_, node) => list[node] ?? more(node));
  const names = network.names && padded(network.names, (node) => String(node + 1));
  const attributes = network.attributes?.map(({ name, values }) => ({
    name,
    values: padded(values, () => ""),
  }));
  return {
    ...laidOut({ ...changed, names, attributes }),
    truth: truth && { ...truth, labels: Uint32Array.from(padded(truth.labels, () => NO_GROUP)) },
  };
}
