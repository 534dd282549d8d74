// What the benchmarks share: the built library and page in headless Chromium, native jobs, and Markdown rows.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/browsers.mjs";
import { root } from "../scripts/shell.mjs";
import { exposeWasmMemory, installDriver } from "../tests/e2e/driver.js";

/** The seconds that a job gets. */
const PATIENCE = 90;

export function timeNatively(job) {
  const options = { cwd: root, input: JSON.stringify(job), encoding: "utf8", timeout: PATIENCE * 1000 };
  const { stdout, stderr } = spawnSync("cargo", ["bench", "--quiet", "--bench", "native"], options);
  if (!stdout) throw new Error(`The native benchmark gave no result.\n${stderr}`);
  return Number(stdout);
}

/** Runs in the page, and leaves `core`, `cases` and `bestTime` there. */
async function install(sources) {
  const load = (source) => import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  [globalThis.core, globalThis.cases] = await Promise.all(sources.map(load));
  await core.init();
  /** The least milliseconds of some runs. The clock ticks in tenths, so quick work is timed in batches. */
  globalThis.bestTime = (work, budget = 400, runsAtLeast = 3) => {
    const times = [];
    for (
      const began = performance.now();
      times.length < runsAtLeast || performance.now() - began < budget;
    ) {
      const start = performance.now();
      let runs = 0;
      for (; performance.now() - start < 5; runs++) work();
      times.push((performance.now() - start) / runs);
    }
    return Math.min(...times);
  };
}

export async function openLibrary() {
  const browser = await chromium.launch(chromiumOptions());
  const page = await browser.newPage();
  await page.evaluate(exposeWasmMemory);
  const sources = ["dist/core.js", "benches/cases.mjs"].map((file) => readFileSync(join(root, file), "utf8"));
  await page.evaluate(install, sources);
  return { browser, page, close: () => browser.close() };
}

/** Runs in the page. Every call starts from the points, with nothing kept from the call before. */
function timeCalls({ work, calls }) {
  const { k, times } = work;
  const points = cases.makeCase(work);
  const truth = cases.truthOf(work);
  const usual = times && core.cluster(points, { k: 1, eigenvalues: 1, graph: { kind: "rbf" } }).graph.scale;
  const graph = times ? { kind: "rbf", scale: times * usual } : { kind: "knn", neighbors: 9 };
  const options = { default: {}, explicit: { k, graph, laplacian: "random-walk", eigenvalues: k } };
  return calls.map((call) => {
    const run = () => core.cluster(points, options[call]);
    const { labels, milliseconds } = run();
    const ms = milliseconds > 5000 ? milliseconds : bestTime(run, 400, milliseconds > 1000 ? 1 : 3);
    return { ms, graph, ari: core.adjustedRand(truth, labels) };
  });
}

/** Times each of the `calls`, "default" or "explicit", on a case of cases.mjs. */
export const timeCase = (page, work, calls) => page.evaluate(timeCalls, { work, calls });

/**
 * The playground with these settings, as the standalone "Page" or as an "Element" in a bare document.
 * `loaded` is the milliseconds from navigation, or from adding the script, to the first painted result.
 */
export async function openPlayground(browser, host, settings) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(installDriver);
  await page.addInitScript(() => {
    const arrival = new Promise((resolve) => addEventListener("result", resolve));
    window.firstResult = arrival.then(driver.painted).then(() => performance.now());
  });
  const built = (name) => pathToFileURL(join(root, "dist", name)).href;
  const address = host === "Page" ? `${built("index.html")}#${new URLSearchParams(settings)}` : built("");
  await page.goto(address);
  const embed = ([src, settings]) => {
    const element = document.createElement("spectral-playground");
    for (const entry of Object.entries(settings)) element.setAttribute(...entry);
    document.body.replaceChildren(element, Object.assign(document.createElement("script"), { src }));
    return performance.now();
  };
  const began = host === "Page" ? 0 : await page.evaluate(embed, [built("spectral-playground.js"), settings]);
  return { page, loaded: (await page.evaluate(() => firstResult)) - began };
}

export function printRow(...cells) {
  const text = (cell) => (typeof cell === "number" ? cell.toFixed(cell < 10 ? 1 : 0) : cell);
  console.log(`| ${cells.map(text).join(" | ")} |`);
}

export function printHeader(first, ...rest) {
  console.log();
  printRow(first, ...rest);
  console.log(`|---|${"--:|".repeat(rest.length)}`);
}
