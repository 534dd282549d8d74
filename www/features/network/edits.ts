// Changes to a network's scene. Each gives a new scene, or the same one if there is nothing to change.

import { type Links, type Network, retitled } from "../../model/network.js";
import { relabelled, roomFor, type Scene } from "../../model/scene.js";
import { NO_GROUP } from "../../model/truth.js";

export type NetworkScene = Scene & { network: Network };
export type Place = [x: number, y: number];

/** A built-in network that was changed is a drawing. The user's own file stays as private as it was. */
const changed = (scene: NetworkScene, change: Partial<NetworkScene>): NetworkScene => ({
  ...scene,
  ...change,
  ...(change.network && { network: retitled(change.network) }),
  origin: scene.origin === "table" ? "table" : "drawn",
});

function linksWhere({ source, target, weight }: Links, kept: (link: number) => boolean): Links {
  const keeps = (_: number, link: number) => kept(link);
  return { source: source.filter(keeps), target: target.filter(keeps), weight: weight.filter(keeps) };
}

function findLink({ source, target }: Links, a: number, b: number): number {
  return source.findIndex(
    (end, link) => (end === a && target[link] === b) || (end === b && target[link] === a),
  );
}

/** 0 if the two are not linked. */
export const weightBetween = ({ links }: Network, a: number, b: number): number =>
  links.weight[findLink(links, a, b)] ?? 0;

/** A list with one more entry. Spreading it into an array first would stall a large network. */
function appended<List extends Uint32Array | Float64Array>(list: List, ...entries: number[]): List {
  const longer = new (list.constructor as new (length: number) => List)(list.length + entries.length);
  longer.set(list);
  longer.set(entries, list.length);
  return longer;
}

/** Gives a link this weight, adding it if need be. A weight of 0 removes it. */
export function withLink(scene: NetworkScene, a: number, b: number, weight: number): NetworkScene {
  const { network } = scene;
  if (a === b || weightBetween(network, a, b) === weight) return scene;
  const old = findLink(network.links, a, b);
  const others = linksWhere(network.links, (link) => link !== old);
  const links =
    weight === 0
      ? others
      : {
          source: appended(others.source, Math.min(a, b)),
          target: appended(others.target, Math.max(a, b)),
          weight: appended(others.weight, weight),
        };
  return changed(scene, { network: { ...network, links } });
}

function unusedName(names: string[]): string {
  const used = new Set(names);
  let number = names.length + 1;
  while (used.has(String(number))) number++;
  return String(number);
}

/** The new node is the last. It has no true group. */
export function withNode(scene: NetworkScene, place: Place): NetworkScene {
  const { count, names, attributes } = scene.network;
  return changed(scene, {
    points: { data: appended(scene.points.data, ...place), dims: 2 },
    truth: relabelled(scene, scene.truth && appended(scene.truth.labels, NO_GROUP)),
    network: {
      ...scene.network,
      count: count + 1,
      names: names && [...names, unusedName(names)],
      attributes: attributes?.map(({ name, values }) => ({ name, values: [...values, ""] })),
    },
  });
}

/** Removes a node with its links. Those after it move up by one. */
export function withoutNode(scene: NetworkScene, node: number): NetworkScene {
  const { network, points, truth } = scene;
  const stays = (_: unknown, other: number) => other !== node;
  const renumber = (other: number) => (other > node ? other - 1 : other);
  const { source, target, weight } = linksWhere(
    network.links,
    (link) => network.links.source[link] !== node && network.links.target[link] !== node,
  );
  return changed(scene, {
    points: { data: points.data.filter((_, at) => at >> 1 !== node), dims: 2 },
    truth: relabelled(scene, truth?.labels.filter(stays)),
    network: {
      ...network,
      count: network.count - 1,
      links: { source: source.map(renumber), target: target.map(renumber), weight },
      names: network.names?.filter(stays),
      attributes: network.attributes?.map(({ name, values }) => ({ name, values: values.filter(stays) })),
    },
  });
}

/** The network is the same, so nothing is computed again. */
export function withNodeAt(scene: NetworkScene, node: number, place: Place): NetworkScene {
  const data = scene.points.data.slice();
  data.set(place, 2 * node);
  return changed(scene, { points: { data, dims: 2 } });
}

export function withLayout(scene: NetworkScene, data: Float64Array): NetworkScene {
  const points = { data, dims: 2 };
  return changed(scene, { points, bounds: roomFor({ ...scene, points }) });
}
