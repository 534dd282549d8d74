// Times `cluster` on networks in headless Chromium, beside scikit-learn on the same links.

import { blockModel, init } from "../dist/core.js";
import { installPython } from "../scripts/python.mjs";
import { counted } from "./cases.mjs";
import { openLibrary, printHeader, printRow } from "./harness.mjs";
import { timePeer } from "./peer.mjs";

const K = 4;
const each = (n, make) => Array.from({ length: n }, (_, node) => make(node));

function blocks(n, degree = 16) {
  const { source, target } = blockModel({ n, k: K, degree, mixing: 0.2 }).links;
  return Array.from(source, (node, at) => [node, target[at]]);
}

/** A grid five times as long as it is wide, whose groups are its quarters. */
function mesh(n) {
  const width = Math.round(Math.sqrt(n / 5));
  const before = (node) => [node % width ? node - 1 : -1, node - width].filter((other) => other >= 0);
  return each(n, (node) => before(node).map((other) => [node, other])).flat();
}

/** A block model in which each node also links to a hub of its group. Degrees follow a power law. */
function hubs(n) {
  const size = n / K;
  const hubOf = (node) => node - (node % size) + Math.floor(size * ((node * Math.SQRT2) % 1) ** 6);
  return [...blocks(n, 8), ...each(n, (node) => [node, hubOf(node)]).filter(([a, b]) => a !== b)];
}

/** The links' ends in turn, renumbered so that a node's group is its number modulo K. */
function interleaved(links, n) {
  const size = n / K;
  return links.flat().map((node) => (node % size) * K + Math.floor(node / size));
}

/** Runs in the page. Every call starts from the links, and chooses its own regularisation. */
function timeInBrowser(json) {
  const { nodes, ends, k } = JSON.parse(json);
  const column = (end) => new Uint32Array(ends.length / 2).map((_, link) => ends[2 * link + end]);
  const network = { nodes, links: { source: column(0), target: column(1) } };
  const truth = new Uint32Array(nodes).map((_, node) => node % k);
  return {
    ms: bestTime(() => core.cluster(network, { k })),
    ten: bestTime(() => core.cluster(network, { k, eigenvalues: 10 }), 400, 1),
    ari: core.adjustedRand(core.cluster(network, { k }).labels, truth),
  };
}

export async function benchNetworks(filter) {
  installPython("scikit-learn", "pyamg");
  await init();
  const { page, close } = await openLibrary();
  printHeader("Network", "Links", "scikit-learn", "k given", "Faster", "Ten eigenvalues", "ARI");
  for (const make of [blocks, mesh, hubs]) {
    for (const nodes of [2000, 20_000, 200_000]) {
      const name = `${make.name}, ${counted(nodes)} nodes`;
      if (!filter.test(name)) continue;
      const ends = interleaved(make(nodes), nodes);
      const { ms, ten, ari } = await page.evaluate(timeInBrowser, JSON.stringify({ nodes, ends, k: K }));
      const graph = { kind: "network", nodes };
      const peer = timePeer(
        { name, n: nodes, k: K },
        { graph, ari },
        { data: new Float64Array(ends), dims: 2 },
      );
      const cells = [`${Math.round(peer.ms)} ${peer.solver}`, ms, `${(peer.ms / ms).toFixed(1)}×`, ten];
      printRow(name, counted(ends.length / 2), ...cells, `${peer.ari.toFixed(2)} / ${ari.toFixed(2)}`);
    }
  }
  await close();
}
