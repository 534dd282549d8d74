// Times readTable in headless Chromium beside pandas.read_csv, on the same bytes.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { installPython, python } from "../scripts/python.mjs";
import { openLibrary, printHeader, printRow } from "./harness.mjs";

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

function timeInPage({ text, runs }) {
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
  const folder = mkdtempSync(join(tmpdir(), "spectral-table-"));
  try {
    printHeader(`${ROWS} rows of ${COLUMNS} columns`, "readTable, ms", "pandas, ms", "Ratio");
    for (const { name, cell, sep = ",", decimal = "." } of FILES) {
      const line = (write) => Array.from({ length: COLUMNS }, (_, column) => write(column)).join(sep);
      const rows = Array.from({ length: ROWS }, (_, row) => line((column) => cell(row, column)));
      const text = `${line((column) => `c${column}`)}\n${rows.join("\n")}\n`;
      const path = join(folder, "table.csv");
      writeFileSync(path, text);
      const { page, close } = await openLibrary();
      const ours = await page.evaluate(timeInPage, { text, runs: RUNS }).finally(close);
      const theirs = Number(execFileSync(python, ["-c", PANDAS, path, sep, decimal]));
      printRow(name, ours, theirs, ours / theirs);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
