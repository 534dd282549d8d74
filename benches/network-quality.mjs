// Scores the default call on labelled networks: `node benches/network-quality.mjs FOLDER`.
// Each has NAME.links.csv (source, target, weight) and NAME.nodes.csv (node, label), with headers.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { adjustedRand, cluster, init } from "../dist/core.js";
import { printHeader, printRow } from "./harness.mjs";

const [folder] = process.argv.slice(2);

function rowsOf(file) {
  const lines = readFileSync(join(folder, file), "utf8").trim().split("\n");
  return lines.slice(1).map((line) => line.split(",").map(Number));
}

await init();
printHeader("Network", "Textbook", "k given", "k chosen", "ms, k chosen");
const scores = [];
for (const file of readdirSync(folder).filter((name) => name.endsWith(".links.csv"))) {
  const name = file.replace(".links.csv", "");
  const truth = rowsOf(`${name}.nodes.csv`).map(([, label]) => label);
  const network = { nodes: truth.length, links: rowsOf(file) };
  const k = new Set(truth).size;
  const results = [{ k, regularize: 0 }, { k }, {}].map((options) => cluster(network, options));
  const own = results.map(({ labels }) => adjustedRand(labels, truth));
  scores.push(own);
  printRow(name, ...own.map((score) => score.toFixed(2)), results[2].milliseconds);
}
const mean = (column) => scores.reduce((sum, row) => sum + row[column], 0) / scores.length;
printRow("Mean", ...[0, 1, 2].map((column) => mean(column).toFixed(3)), "");
