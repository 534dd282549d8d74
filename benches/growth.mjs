// How time and memory grow with the points, and what Auto's search costs.

import { makePoints, SIZES } from "./features.mjs";
import { openLibrary, printHeader, printRow } from "./harness.mjs";

/** Runs in the page. WebAssembly's memory never shrinks, so its size is the most that a run has needed. */
function timeAndMemory({ kind, n }) {
  const { data, dims, k } = core.generate("smiley", { n, seed: 7 });
  const ms = bestTime(() => core.cluster({ data, dims }, { k, graph: { kind } }), 400, 2);
  return [ms, wasmMemory.buffer.byteLength / 1e6];
}

/** Runs in the page. */
function timeAuto({ data, dims }) {
  const points = { data: new Float64Array(data), dims };
  let picked;
  const auto = bestTime(() => (picked = core.cluster(points)), 100, 2);
  const { k, graph } = picked;
  const explicit = bestTime(() => core.cluster(points, { k, graph }), 100, 2);
  return [`${graph.kind}, k=${k}`, auto, explicit, auto / explicit];
}

export async function benchGrowth(filter) {
  printHeader("Graph, on the smiley", "n=10000", "MB", "n=100000", "MB", "Times as long");
  for (const kind of ["rbf", "local", "knn", "auto"].filter((kind) => filter.test(kind))) {
    const { page, close } = await openLibrary();
    const small = await page.evaluate(timeAndMemory, { kind, n: 10_000 });
    const large = await page.evaluate(timeAndMemory, { kind, n: 100_000 });
    printRow(kind, ...small, ...large, large[0] / small[0]);
    await close();
  }
  const { page, close } = await openLibrary();
  printHeader("Auto", "Picks", "Auto", "Its pick alone", "Times as long");
  for (const shape of ["smiley", "densities", "coils"]) {
    for (const n of SIZES.filter((n) => filter.test(`${shape}, n=${n}`))) {
      const points = await page.evaluate(makePoints, { shape, n });
      printRow(`${shape}, n=${n}`, ...(await page.evaluate(timeAuto, points)));
    }
  }
  await close();
}
