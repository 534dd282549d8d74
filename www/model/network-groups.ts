// The true groups of a network, from a column of its table of nodes.

import { LIMITS } from "../../pkg/limits.js";
import type { Attribute, Network } from "./network.js";
import type { Data } from "./scene.js";
import { NO_GROUP } from "./truth.js";

const groupNames = new WeakMap<Attribute, string[]>();

function namesOf(column: Attribute): string[] {
  const names = groupNames.get(column) ?? [...new Set(column.values)].filter((name) => name !== "");
  groupNames.set(column, names);
  return names;
}

/** The columns with few enough different values to be groups. */
export const groupings = ({ attributes = [], count }: Network): Attribute[] =>
  attributes.filter((column) => {
    const groups = namesOf(column).length;
    return groups > 1 && groups <= Math.min(LIMITS.clusters, count / 2);
  });

/** A node with an empty cell is in no group. */
export function truthOf(column: Attribute | undefined): Data["truth"] {
  if (!column) return undefined;
  const names = [...namesOf(column)].sort(new Intl.Collator("en", { numeric: true }).compare);
  const labelOf = new Map(names.map((name, label) => [name, label]));
  return { labels: Uint32Array.from(column.values, (name) => labelOf.get(name) ?? NO_GROUP), names };
}

/** Which of the groupings the true groups were taken from, or −1. */
export const groupingOf = (network: Network, truth: Data["truth"]): number =>
  groupings(network).findIndex(({ values }) =>
    values.every((name, node) => name === (truth?.names?.[truth.labels[node]] ?? "")),
  );
