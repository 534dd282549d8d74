// scikit-learn's time on a case, with the best of its three solvers.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { python } from "../scripts/python.mjs";
import { root } from "../scripts/shell.mjs";
import { makeCase, truthOf } from "./cases.mjs";

/** The seconds that a solver gets, until another has set a time to beat. */
const PATIENCE = 60;
/** A solver counts unless its ARI is this far below the engine's on the same graph. */
const SHORTFALL = 0.05;

/** The last result that the solver printed, if it got that far. */
function timeSolver(job) {
  // These would hold scikit-learn to one core or an older kernel, which would flatter the engine.
  const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, OPENBLAS_NUM_THREADS, OMP_NUM_THREADS, ...env } = process.env;
  const options = { cwd: root, env, input: JSON.stringify(job), encoding: "utf8" };
  const last = spawnSync(python, ["benches/peer.py"], options).stdout.trim().split("\n").at(-1);
  return last ? [JSON.parse(last)] : [];
}

/** Takes the explicit graph that the engine used, and the ARI that it reached. */
export function timePeer(work, { graph, ari }, { data, dims } = makeCase(work)) {
  const folder = mkdtempSync(join(tmpdir(), "spectral-bench-"));
  const file = join(folder, "points");
  writeFileSync(file, data);
  const [runs, truth] = [[], truthOf(work)];
  const sound = () => runs.filter((run) => run.ari >= ari - SHORTFALL).sort((a, b) => a.ms - b.ms);
  for (const solver of ["amg", "lobpcg", "arpack"]) {
    const patience = Math.min(PATIENCE, ...sound().map(({ ms }) => 0.5 + 1.3e-3 * ms));
    runs.push(...timeSolver({ file, dims, k: work.k, truth, graph, solver, patience }));
  }
  rmSync(folder, { recursive: true });
  if (runs.length === 0) throw new Error(`No solver of scikit-learn's finished ${work.name}.`);
  return sound()[0] ?? runs.sort((a, b) => b.ari - a.ari)[0];
}
