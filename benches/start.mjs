// From disk, the time from navigation to the first `result` event, beside any other builds of the page.

import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/browsers.mjs";
import { root } from "../scripts/shell.mjs";
import { printHeader, printRow } from "./harness.mjs";

const RUNS = 15;

async function firstResult(browser, path) {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    window.arrival = new Promise((done) => addEventListener("result", () => done(performance.now())));
  });
  await page.goto(pathToFileURL(path).href);
  const time = await page.evaluate(() => arrival);
  await page.close();
  return time;
}

export async function benchStart(others) {
  const browser = await chromium.launch(chromiumOptions());
  const paths = [join(root, "dist/index.html"), ...others.map((path) => resolve(path))];
  const times = new Map(paths.map((path) => [path, []]));
  // In turn, so that a busy moment slows them all alike.
  for (let run = 0; run < RUNS; run++) {
    for (const [path, own] of times) own.push(await firstResult(browser, path));
  }
  await browser.close();
  printHeader("First result", "Least", "Median");
  for (const [path, own] of times) {
    own.sort((a, b) => a - b);
    printRow(path, own[0], own[RUNS >> 1]);
  }
}
