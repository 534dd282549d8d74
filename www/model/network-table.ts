// A network as a table with a row for each node, for the Data tab and the CSV.

import type { Column } from "../../pkg/spectral_playground.js";
import { type Attribute, type Network, nameOf } from "./network.js";

function columnOf({ name, values: written }: Attribute): Column {
  const values = Float64Array.from(written, (cell) => (cell.trim() === "" ? Number.NaN : Number(cell)));
  const numeric = written.every((cell, node) => cell === "" || String(values[node]) === cell);
  return numeric
    ? { name, identifier: false, kind: "number", values }
    : { name, identifier: false, kind: "text", values: written };
}

/** The nodes' names come first, and their numbers of links second. */
export function nodeColumns(network: Network): Column[] {
  const { count, links, attributes = [] } = network;
  const names = Array.from({ length: count }, (_, node) => nameOf(network, node));
  const linked = new Float64Array(count);
  for (const ends of [links.source, links.target]) for (const node of ends) linked[node]++;
  return [
    { name: "node", identifier: true, kind: "text", values: names },
    { name: "links", identifier: false, kind: "number", values: linked },
    ...attributes.map(columnOf),
  ];
}
