// Times `cluster` in headless Chromium, beside scikit-learn, on the same points.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { installPython } from "../scripts/python.mjs";
import { counted, table } from "./cases.mjs";
import { openLibrary, printHeader, printRow, timeCase } from "./harness.mjs";
import { timePeer } from "./peer.mjs";

const TABLES = [
  ...[2, 3].flatMap((dims) => [2000, 20_000, 200_000].map((n) => table(n, dims))),
  table(20_000, 2, "moons", { shape: "moons", k: 2 }),
  table(2000, 10),
  table(20_000, 10),
  table(10_000, 64),
  table(5000, 384),
  table(10_000, 1000),
  table(10_000, 64, "full rank", { rank: 64 }),
  table(5000, 384, "full rank", { rank: 384 }),
];

/** A CSV file with a header, whose last column has each row's true group. */
function tableIn(file) {
  const lines = readFileSync(file, "utf8").trim().split("\n").slice(1);
  const rows = lines.map((line) => line.split(","));
  const labels = rows.map((row) => row.pop());
  const groups = [...new Set(labels)];
  return table(rows.length, rows[0].length, basename(file), {
    shape: "given",
    // As text, because Playwright is slow to pass a long array.
    numbers: JSON.stringify(rows.flat().map(Number)),
    k: groups.length,
    truth: labels.map((label) => groups.indexOf(label)),
  });
}

const MOONS = { points: "2 moons", shape: "moons", k: 2 };
const BLOBS = { points: "20 blobs", shape: "groups", dims: 2, k: 20, apart: 4.5 };

/** `times` is a multiple of the 7th-neighbour scale; without it the graph is kNN. */
const plane = (data, n, times) => {
  const graph = times ? `Gaussian ${times}×` : "kNN";
  return { ...data, n, times, name: `${graph}, ${data.points}, ${counted(n)} points` };
};

const PLANE = [
  ...[400, 10_000, 100_000].flatMap((n) => [plane(MOONS, n), plane(BLOBS, n)]),
  ...[1, 2, 10].map((times) => plane(MOONS, 2000, times)),
  ...[1, 2].map((times) => plane(BLOBS, 2000, times)),
  plane(BLOBS, 5000, 2),
];

const times = (peer, run) => `${(peer.ms / run.ms).toFixed(1)}×`;
const scores = (...runs) => runs.map(({ ari }) => ari.toFixed(2)).join(" / ");
const solved = ({ ms, solver }) => `${Math.round(ms)} ${solver}`;

export async function benchSpeed(filter, files) {
  installPython("scikit-learn", "pyamg");
  const { page, close } = await openLibrary();
  const chosen = (cases) => cases.filter(({ name }) => filter.test(name));

  printHeader("Rows × columns", "scikit-learn", "Default call", "Faster", "Explicit kNN", "Faster", "ARI");
  for (const work of chosen([...TABLES, ...files.map(tableIn)])) {
    const [auto, knn] = await timeCase(page, work, ["default", "explicit"]);
    const peer = timePeer(work, knn);
    const cells = [auto, knn].flatMap((run) => [run.ms, times(peer, run)]);
    printRow(work.name, solved(peer), ...cells, scores(peer, auto, knn));
  }

  printHeader("In the plane", "scikit-learn", "Explicit graph", "Faster", "ARI");
  for (const work of chosen(PLANE)) {
    const [run] = await timeCase(page, work, ["explicit"]);
    const peer = timePeer(work, run);
    printRow(work.name, solved(peer), run.ms, times(peer, run), scores(peer, run));
  }
  await close();
}
