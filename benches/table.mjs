// Times readTable in headless Chromium beside pandas.read_csv, on the same bytes. Needs dist/ built.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/browsers.mjs";
import { installPython, python } from "../scripts/python.mjs";
import { root } from "../scripts/shell.mjs";

const [ROWS, COLUMNS, RUNS] = [100_000, 10, 15];
const SPECIES = ["Adelie", "Gentoo", '"Chinstrap, young"'];
const measure = (row, column) => 1000 * Math.sin(row * 12.9898 + column * 78.233);

const FILES = [
  { name: "17 digits", cell: measure },
  { name: "3 decimals", cell: (row, column) => measure(row, column).toFixed(3) },
  { name: "whole numbers", cell: (row, column) => Math.round(measure(row, column)) },
  {
    name: "2 text columns, some NA",
    cell: (row, column) =>
      [`P${row}`, SPECIES[row % 3]][column] ?? ((row + column) % 50 ? measure(row, column).toFixed(2) : "NA"),
  },
  {
    name: "semicolons, decimal commas",
    cell: (row, column) => measure(row, column).toFixed(2).replace(".", ","),
    sep: ";",
    decimal: ",",
  },
];

const PANDAS = `
import io, sys, timeit, pandas
path, sep, decimal = sys.argv[1:]
data = open(path, "rb").read()
read = lambda: pandas.read_csv(io.BytesIO(data), sep=sep, decimal=decimal)
print(1000 * min(timeit.repeat(read, number=1, repeat=${RUNS})))`;

async function timeInPage({ library, text, runs }) {
  const core = await import(URL.createObjectURL(new Blob([library], { type: "text/javascript" })));
  await core.init();
  const bytes = new TextEncoder().encode(text);
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    core.readTable(bytes);
    return performance.now() - start;
  });
  return Math.min(...times);
}

export async function benchTable() {
  installPython("pandas");
  const library = readFileSync(join(root, "dist/core.js"), "utf8");
  const folder = mkdtempSync(join(tmpdir(), "spectral-table-"));
  const browser = await chromium.launch(chromiumOptions());
  try {
    console.log(
      `\n| ${ROWS} rows of ${COLUMNS} columns | readTable, ms | pandas, ms | Ratio |\n|---|--:|--:|--:|`,
    );
    for (const { name, cell, sep = ",", decimal = "." } of FILES) {
      const line = (write) => Array.from({ length: COLUMNS }, (_, column) => write(column)).join(sep);
      const rows = Array.from({ length: ROWS }, (_, row) => line((column) => cell(row, column)));
      const text = `${line((column) => `c${column}`)}\n${rows.join("\n")}\n`;
      const path = join(folder, "table.csv");
      writeFileSync(path, text);
      const page = await browser.newPage();
      const ours = await page.evaluate(timeInPage, { library, text, runs: RUNS });
      await page.close();
      const theirs = Number(execFileSync(python, ["-c", PANDAS, path, sep, decimal]));
      console.log(`| ${name} | ${ours.toFixed(0)} | ${theirs.toFixed(0)} | ${(ours / theirs).toFixed(1)} |`);
    }
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await benchTable();
