// The stated limits from both sides, where the memory cannot grow past 600 MB, as on a phone.

import { execFileSync } from "node:child_process";
import { counted, table } from "./cases.mjs";
import { printHeader, printRow } from "./harness.mjs";

const PAGES = Math.floor(600e6 / 2 ** 16);

const points = (n, dims, note, options) => ({ ...table(n, dims, note), options });
const network = (n, links) => ({ name: `${counted(n)} nodes, ${counted(links)} links`, n, links });

const JOBS = [
  ...[3, 10, 50, 100, 101].map((dims) => points(200_000, dims)),
  points(200_001, 2),
  points(800, 25_000),
  points(10, 25_001),
  points(18_000, 5, "rbf", { graph: { kind: "rbf" } }),
  points(160_000, 2, "200 eigenvalues", { eigenvalues: 200 }),
  ...[50_000, 200_000].map((n) => points(n, 2, "k = 100", { k: 100, graph: { kind: "knn" } })),
  ...[3_000_000, 5_000_000, 5_000_001].map((links) => network(200_000, links)),
  network(200_001, 1_000_000),
];

/** Runs in a process of its own. */
async function attempt(folder, job) {
  const core = await import(new URL("../dist/core.js", folder));
  const { makeCase } = await import(new URL("cases.mjs", folder));
  await core.init();
  const { n, links, options } = job;
  const source = new Uint32Array(links ?? 0).map((_, at) => at % n);
  // Four groups, with a seventh of the links between any two nodes.
  const target = source.map((node, at) => {
    const any = Math.floor(Math.random() * (n - 4));
    return at % 7 === 0 ? any : any - (any % 4) + (node % 4);
  });
  const input = links ? { nodes: n, links: { source, target } } : makeCase(job);
  const start = performance.now();
  let outcome;
  try {
    outcome = `k = ${core.cluster(input, links ? { k: 4 } : options).k}`;
  } catch ({ code, message }) {
    outcome = `${code}: ${message.split(". ").at(-1)}`;
  }
  console.log(JSON.stringify([performance.now() - start, outcome]));
}

export function benchLimits(filter) {
  printHeader("With 600 MB, in Node", "Time", "Outcome");
  for (const job of JOBS.filter(({ name }) => filter.test(name))) {
    const script = `(${attempt})("${import.meta.url}", ${JSON.stringify(job)})`;
    const printed = execFileSync(process.execPath, [`--wasm-max-mem-pages=${PAGES}`, "-e", script]);
    printRow(job.name, ...JSON.parse(printed));
  }
}
