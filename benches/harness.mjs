// What the benchmarks share: the built library in headless Chromium, and Markdown rows.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/browsers.mjs";
import { root } from "../scripts/shell.mjs";

/** Runs in the page, and leaves `core` and `bestTime` there. */
async function install(library) {
  globalThis.core = await import(URL.createObjectURL(new Blob([library], { type: "text/javascript" })));
  await core.init();
  /** The least milliseconds of some runs. The clock ticks in tenths, so quick work is timed in batches. */
  globalThis.bestTime = (work) => {
    const times = [];
    for (const began = performance.now(); times.length < 3 || performance.now() - began < 400; ) {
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
  await page.evaluate(install, readFileSync(join(root, "dist/core.js"), "utf8"));
  return { page, close: () => browser.close() };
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
