// A long seeded run of actions, most of which arrive before the last one's result. SEED picks another run.

import { cluster, init, kmeans } from "../../dist/core.js";
import { exposeWasmMemory, installDriver } from "./driver.js";
import { partition } from "./gestures.js";
import { expect, open, test } from "./playground.js";
import { installActions } from "./random-actions.js";
import { SURVEY } from "./tables.js";
import { installTrips } from "./trips.js";

const [ROUNDS, MOST_ROUNDS, CHECKS, ACTIONS] = [4, 10, 25, 20];

/** Runs in the page: some actions, and then what it shows once it has caught up. */
async function actAndLook(actions) {
  const { all, element, idle, press } = driver;
  while (actions--) await act();
  await idle();
  if (press("Resume")) await idle();
  await driver.painted();
  await idle();
  const { points, network, result, store, dataset } = element();
  const { settings, truth, projection } = store.scene;
  const plots = all("sp-clusters").map(({ method, shadowRoot }) => {
    const { positions, slots } = shadowRoot.querySelector("sp-scatter");
    return { method, slots, current: positions.every((x, at) => x === (projection ?? points).data[at]) };
  });
  const flat = projection || points.dims === 2;
  const stale = all("*").filter(
    ({ loaded, sight }) =>
      sight?.inSight &&
      loaded?.value &&
      store.state.result &&
      !result.spectral.approximate &&
      loaded.value.result !== store.state.result,
  );
  return {
    status: dataset.state,
    failure: store.state.failure,
    behind: [
      ...stale.map((card) => card.localName),
      ...plots.filter((plot) => flat && !plot.current).map((plot) => plot.method),
    ],
    plots: settings.truth && truth ? [] : plots,
    points,
    network,
    settings,
    result,
  };
}

function computeAfresh(points, network, { graph: kind, scale, neighbors, ...settings }) {
  const { k, laplacian, seed, eigenvalues, metric, nystrom, subsample, regularize } = settings;
  const count = { neighbors: scale === null ? neighbors : Math.max(1, Math.round(scale)) };
  const parameters = {
    rbf: { scale },
    local: { factor: scale, neighbors },
    knn: count,
    mutual: count,
    epsilon: { radius: scale },
  };
  const own = network ? { regularize } : { graph: { kind, ...parameters[kind] }, metric, nystrom, subsample };
  const spectral = cluster(network ?? points, { k, laplacian, seed, eigenvalues, ...own });
  return { spectral, kmeans: kmeans(network ?? points, { k: spectral.k, seed, metric: own.metric }) };
}

function expectFresh({ status, failure, behind, plots, points, network, settings, result }) {
  const where = JSON.stringify({ n: points.data.length / points.dims, ...settings });
  expect(behind, where).toEqual([]);
  if (points.data.length === 0) return expect([status, result], where).toEqual(["empty", null]);
  if (status === "error")
    return expect(() => computeAfresh(points, network, settings), where).toThrow(failure);
  expect(status, where).toBe("ready");
  const fresh = computeAfresh(points, network, settings);
  expect(result.spectral.graph, where).toEqual(fresh.spectral.graph);
  for (const method of ["spectral", "kmeans"]) {
    expect(partition(result[method].labels), `${method} ${where}`).toBe(partition(fresh[method].labels));
  }
  for (const { method, slots } of plots) {
    const pairs = new Set(Array.from(fresh[method].labels, (label, at) => `${label} ${slots[at]}`));
    expect([pairs.size, new Set(slots).size], `colours ${where}`).toEqual([
      fresh.spectral.k,
      fresh.spectral.k,
    ]);
  }
}

/** Runs in the page before it loads: `census()` counts the nodes in it, and the views alive outside it. */
function installCensus() {
  const views = [];
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    views.push(new WeakRef(this));
    return attachShadow.call(this, options);
  };
  const size = (node) =>
    [...node.childNodes, node.shadowRoot].reduce((sum, part) => sum + (part ? size(part) : 0), 1);
  window.census = () => ({
    nodes: size(document),
    strays: views
      .map((view) => view.deref())
      .filter((view) => view?.isConnected === false)
      .map((view) => view.localName),
  });
}

/** What is held with the same scene on show, after a collection. */
async function memoryAtRest(page, devtools) {
  await page.evaluate(async () => {
    // A file's dialog can open after the action that dropped it has moved on.
    for (const dialog of driver.all("dialog[open]")) dialog.close();
    await driver.painted();
    driver.press("Leave the tour");
    await driver.idle();
    driver.element().store.update({ tab: null, optionsOpen: false, bookmark: null });
    driver.element().style.removeProperty("width");
    driver.press("Rings");
    await driver.idle();
    await driver.painted();
  });
  // With that, the background worker too holds the rings and no earlier scene.
  await expect(page.locator("sp-verdict .stability")).toBeVisible();
  // Its text is a node too, and comes when the page has been quiet for a while.
  await expect(page.getByText("Spectral clustering found")).toBeAttached();
  await page.requestGC();
  await page.requestGC();
  const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
  const { jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const sizes = page.workers().map((worker) => worker.evaluate(() => globalThis.wasm.bytesInUse()));
  const wasm = Math.max(...(await Promise.all(sizes)));
  return {
    heap: usedSize / 1e6,
    arrays: backingStorageSize / 1e6,
    wasm: wasm / 1e6,
    jsEventListeners,
    ...(await page.evaluate(() => census())),
  };
}

test("2,000 random actions leave no error, no stale result and no more memory", async ({ page }) => {
  test.setTimeout(600_000);
  await init();
  await page.addInitScript(installDriver);
  await page.addInitScript(exposeWasmMemory);
  await page.addInitScript(installCensus);
  await open(page);

  await page.evaluate(installTrips);
  await page.evaluate(installActions, { seed: Number(process.env.SEED ?? 2024), table: SURVEY });
  const devtools = await page.context().newCDPSession(page);
  const memory = [];
  // Chromium's autofill can hold a closed tab by one of its fields for a while. A leak shows at every rest.
  const cleanRests = () => memory.filter(({ strays }) => strays.length === 0);
  while (memory.length < (cleanRests().length < ROUNDS / 2 ? MOST_ROUNDS : ROUNDS)) {
    for (let check = 0; check < CHECKS; check++) expectFresh(await page.evaluate(actAndLook, ACTIONS));
    memory.push(await memoryAtRest(page, devtools));
  }
  console.table(memory);
  const tally = await page.evaluate(() => window.tally);
  console.log(JSON.stringify(tally));
  for (const [name, count] of Object.entries(tally)) expect(count, name).toBeGreaterThan(5);
  for (const { nodes } of memory) expect(nodes).toBe(memory[0].nodes);
  const clean = cleanRests();
  expect(clean.length, "rests with no view alive outside the page").toBeGreaterThanOrEqual(ROUNDS / 2);
  // The first round fills the undo history, and compiles the code.
  const slack = { heap: 3, arrays: 3, wasm: 3, jsEventListeners: 50 };
  for (const [name, room] of Object.entries(slack)) {
    expect(clean.at(-1)[name], name).toBeLessThan(clean[0][name] + room);
  }
  expect(page.workers().length).toBeLessThanOrEqual(3);
});
