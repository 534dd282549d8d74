// Times `cluster` in headless Chromium and natively, beside scikit-learn, on the same points.

import { installPython, python } from "../scripts/python.mjs";
import { CASES } from "./cases.mjs";
import { openLibrary, printHeader, printRow, runJob, timeNatively } from "./harness.mjs";

/** A solver counts only if its labels agree this well with arpack's. */
const AGREES = 0.95;

function timePeer(job) {
  // These two pin OpenBLAS to an older kernel, which would flatter the engine.
  const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...env } = process.env;
  const agreeing = runJob(python, ["benches/peer.py"], job, env).filter((run) => run.agreement >= AGREES);
  return agreeing.reduce((best, run) => (run.ms < best.ms ? run : best));
}

/** Runs in the page. Every call starts from the points, with nothing kept from the call before. */
function timeInBrowser({ data, dims, k, times }) {
  const points = { data: new Float64Array(data), dims };
  const usual = times && core.cluster(points, { k: 1, eigenvalues: 1, graph: { kind: "rbf" } }).graph.scale;
  const graph = times ? { kind: "rbf", scale: times * usual } : { kind: "knn", neighbors: 9 };
  const options = { k, graph, laplacian: "random-walk", eigenvalues: k };
  const ms = bestTime(() => core.cluster(points, options));
  const ten = k < 10 ? bestTime(() => core.cluster(points, { ...options, eigenvalues: 10 })) : ms;
  return { ms, ten, options, labels: [...core.cluster(points, options).labels] };
}

export async function benchSpeed(filter) {
  installPython("scikit-learn", "pyamg");
  const { page, close } = await openLibrary();
  printHeader("Work", "Browser", "Ten eigenvalues", "Native", "scikit-learn", "Times faster", "ARI");
  for (const { name, make, n, k, times } of CASES.filter(({ name }) => filter.test(name))) {
    const points = make(n);
    const job = { data: [...points.data], dims: points.dims };
    const { ms, ten, options, labels } = await page.evaluate(timeInBrowser, { ...job, k, times });
    const native = timeNatively({ ...job, options });
    const peer = timePeer({ ...job, options, labels });
    printRow(
      name,
      ms,
      ten,
      native,
      `${Math.round(peer.ms)} ${peer.solver}`,
      peer.ms / ms,
      peer.ours.toFixed(2),
    );
  }
  await close();
}
