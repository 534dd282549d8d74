// Drawing and dragging on the page, with one move in each frame: how soon and how often results are
// painted, and the longest task on the main thread.

import { openLibrary, openPlayground, printHeader, printRow } from "./harness.mjs";

const FRAMES = 60;
const TABS = ["How it works", "Experiments", "Choosing the scale", "Data"];

const CASES = [
  ...["rbf", "local", "knn"].map((graph) => ({ gesture: "Scale", n: 1000, graph })),
  ...["Scale", "Brush"].map((gesture) => ({ gesture, n: 3000, graph: "rbf" })),
  { gesture: "Brush", n: 1000, graph: "auto" },
  ...["Scale", "Brush", "Eraser"].map((gesture) => ({ gesture, n: 20000, graph: "auto" })),
  ...TABS.map((tab) => ({ gesture: "Brush", n: 20000, graph: "knn", tab })),
  { gesture: "Scale", n: 20000, graph: "knn", tab: TABS[0] },
];

/** Runs in the page. It ends when the last result has been painted. */
async function perform({ gesture, frames }) {
  const { all, element, enter, idle, painted, pause, point, press } = driver;
  const { store } = element();
  const [[slider], [plot]] = [all("input[aria-label=Scale]"), all("sp-scatter")];
  const from = slider.valueAsNumber;
  const draw = (type, frame) =>
    point(plot, type, 0.2 + (0.6 * frame) / frames, 0.5 + 0.2 * Math.sin(frame / 9));
  // Down to the usual scale, with no value twice: the session would remember it.
  const slide = (frame) => enter(slider, from + frames - frame);
  if (gesture !== "Scale") press(gesture) && draw("down", 0);
  const engine = [];
  let [shown, changes] = [store.state.result, 0];
  const start = performance.now();
  for (let frame = 1; frame <= frames; frame++) {
    const before = store.scene;
    if (gesture === "Scale") slide(frame);
    else draw("move", frame);
    if (store.scene.points !== before.points || store.scene.settings.scale !== before.settings.scale)
      changes++;
    await new Promise(requestAnimationFrame);
    if (store.state.result !== shown) engine.push(store.state.result.spectral.milliseconds);
    shown = store.state.result;
  }
  const seconds = (performance.now() - start) / 1000;
  if (gesture !== "Scale") draw("up", frames);
  while (store.state.status === "working") await painted();
  // The open tab catches up. Work that takes longer is in the background, and is not waited for.
  await Promise.race([idle(), pause(1500)]);
  await painted();
  return {
    rates: [frames / seconds, engine.length / seconds],
    results: engine.length / changes,
    engine: engine.sort((a, b) => a - b)[engine.length >> 1],
  };
}

/** The longest task on a page's main thread: by the clock, and in processor time, which other programs do not add to. */
function longestTask(trace) {
  const { traceEvents } = JSON.parse(trace);
  const threads = new Set(
    traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(({ tid }) => tid),
  );
  const tasks = traceEvents.filter(({ name, tid }) => name === "RunTask" && threads.has(tid));
  return ["dur", "tdur"].map(
    (time) => tasks.reduce((most, task) => Math.max(most, task[time] ?? 0), 0) / 1000,
  );
}

export async function benchGestures(filter) {
  const { browser, close } = await openLibrary();
  printHeader(
    "Gesture",
    "Engine, median",
    "Frames a second",
    "Results a second",
    "Results a change",
    "Longest task",
    "Its processor time",
  );
  for (const { gesture, n, graph, tab } of CASES) {
    const name = `${gesture}, ${graph}, n=${n}${tab ? `, “${tab}” open` : ""}`;
    if (!filter.test(name)) continue;
    const k = graph === "auto" ? "auto" : 4;
    const { page } = await openPlayground(browser, "Page", { dataset: "smiley", n, k, graph });
    if (tab) {
      // Cards that are out of sight would rest.
      await page.setViewportSize({ width: 1280, height: 2600 });
      if (!(await page.evaluate((tab) => driver.press(tab), tab)))
        throw new Error(`There is no “${tab}” tab.`);
      await page.evaluate(() => driver.pause(500));
    }
    await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
    const { rates, results, engine = "" } = await page.evaluate(perform, { gesture, frames: FRAMES });
    printRow(name, engine, ...rates, results.toFixed(2), ...longestTask(await browser.stopTracing()));
    await page.close();
  }
  await close();
}
