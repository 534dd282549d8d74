// Each computation in Rust, in JavaScript, and from input to painted result in the element and the page.

import { openLibrary, openPlayground, printHeader, printRow, timeNatively } from "./harness.mjs";

export const SIZES = [300, 3000, 30000];
const FRAME = 1000 / 60;
/** Milliseconds of repeats for each figure, which is the least of them. */
const BUDGET = 60;

/** Runs in the library's page. The coils are the spirals wound through six dimensions, with noise in each. */
export function makePoints({ shape, n }) {
  const { data, labels, k } = core.generate(shape === "coils" ? "spirals" : shape, { n, seed: 7 });
  const coil = (_, at) => {
    const [row, column] = [Math.floor(at / 6), at % 6];
    const along = data[2 * row] * Math.cos(column) + data[2 * row + 1] * Math.sin(column);
    return Math.sin(along + column) + 0.01 * Math.sin(at * at);
  };
  const points =
    shape === "coils" ? { data: Array.from({ length: 6 * n }, coil), dims: 6 } : { data: [...data], dims: 2 };
  return { ...points, labels: [...labels], k };
}

function csvOf({ data, dims }) {
  const names = Array.from({ length: dims }, (_, column) => `c${column}`);
  return `${names}\n${data.map((value, at) => value.toFixed(5) + ((at + 1) % dims ? "," : "\n")).join("")}`;
}

/** Runs in the library's page. */
function timeCall({ call, options, budget }) {
  const { points, k, labels, bytes } = job;
  const args = { kmeans: [points, { k }], silhouette: [points, labels], readTable: [bytes] };
  return bestTime(
    () => core[call](...(args[call] ?? [points, options])),
    budget,
    labels.length < 10_000 ? 3 : 1,
  );
}

/** Runs in the playground: new points under these settings, or a dropped file up to its preview. */
async function timeInput({ call, options }) {
  const { all, drop, element, idle, time } = driver;
  const times = [];
  while (times.length < 3 && (times[0] ?? 0) < 150) {
    if (call === "readTable") {
      times.push(
        await time(
          () => drop(job.text, "points.csv"),
          () => all("sp-table-choices").length > 0,
        ),
      );
      all("dialog[open]")[0].close();
    } else {
      const give = () => {
        element().setAttribute("k", options.k);
        element().setAttribute("graph", options.graph.kind);
        element().points = job.points;
      };
      times.push(await time(give));
      if (!element().result) throw new Error(element().store.state.failure);
    }
    await idle();
  }
  return Math.min(...times);
}

function hold({ data, dims, labels, ...rest }) {
  const points = { data: new Float64Array(data), dims };
  window.job = {
    ...rest,
    points,
    labels: new Uint32Array(labels),
    bytes: new TextEncoder().encode(rest.text),
  };
}

const graph = (kind, k) => ({ call: "cluster", options: { k, graph: { kind } }, shown: true });

const featuresOf = ({ k, dims }) => ({
  "k-means": { call: "kmeans" },
  ...(dims > 2 && { PCA: { call: "principalComponents" } }),
  Gaussian: graph("rbf", k),
  Local: graph("local", k),
  kNN: graph("knn", k),
  Auto: graph("auto", "auto"),
  Silhouette: { call: "silhouette" },
  // In the playground this is the scale map, which is timed with the views.
  ...(dims === 2
    ? { Sweep: { call: "sweep", options: { k } } }
    : { "Table reading": { call: "readTable", shown: true } }),
});

export async function benchFeatures(filter) {
  const { browser, page: library, close } = await openLibrary();
  const hosts = [];
  for (const host of ["Element", "Page"]) hosts.push((await openPlayground(browser, host, {})).page);
  printHeader("Work", "Rust", "JavaScript", "Element", "Page", "Aim");
  for (const [shape, n] of ["smiley", "coils"].flatMap((shape) => SIZES.map((n) => [shape, n]))) {
    const job = await library.evaluate(makePoints, { shape, n });
    job.text = csvOf(job);
    for (const page of [library, ...hosts]) await page.evaluate(`(${hold})(${JSON.stringify(job)})`);
    // The playground runs k-means and PCA beside every clustering, so they count as the engine's time.
    let beside = 0;
    for (const [feature, { shown, ...work }] of Object.entries(featuresOf(job))) {
      const name = `${feature}, ${shape}, ${job.dims}-D, n=${n}`;
      const always = ["k-means", "PCA"].includes(feature);
      if (!always && !filter.test(name)) continue;
      const script = await library.evaluate(timeCall, { ...work, budget: BUDGET });
      if (always) beside += script;
      if (!filter.test(name)) continue;
      const painted = [];
      for (const page of hosts) painted.push(shown ? await page.evaluate(timeInput, work) : "");
      const aim = work.call === "cluster" ? 1.5 * (script + beside) + FRAME : "";
      printRow(name, timeNatively({ ...job, ...work, budget: BUDGET }), script, ...painted, aim);
    }
  }
  await close();
}
