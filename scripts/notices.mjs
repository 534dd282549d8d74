// The licence notices of everything inside a bundle, which must go wherever the file is copied.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fail, output, root } from "./shell.mjs";
import { TARGET } from "./toolchain.mjs";

const DATA = [
  "Palmer penguins (CC0): Horst, Hill and Gorman (2020); data by Gorman, Williams and Fraser (2014).",
  "Wholesale customers (CC BY 4.0): Cardoso (2013), UCI Machine Learning Repository, doi:10.24432/C5030X.",
];
const STANDARD_LIBRARY = "The Rust standard library (MIT OR Apache-2.0), by the Rust Project Developers";

/** The crates that are linked into the wasm. Macros and build scripts leave no code of their own in it. */
function findCrates() {
  const cargo = (...args) => output("cargo", args) || fail(`cargo ${args[0]} failed.`);
  const tree = cargo("tree", "--target", TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const { packages } = JSON.parse(cargo("metadata", "--format-version=1", "--filter-platform", TARGET));
  return packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

let crates;

function packagesOf(modules) {
  const folders = modules.flatMap((path) => path.match(/^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return [...new Set(folders)].sort().map((folder) => ({
    ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")),
    folder,
  }));
}

/** Where MIT is one of a choice of licences, it is the one taken. */
function textsIn(folder) {
  const names = readdirSync(folder).filter((name) => /^(licen[cs]e|notice|copyright)/i.test(name));
  const offersMit = names.some((name) => /mit/i.test(name));
  return names
    .filter((name) => !(offersMit && /apache|zlib/i.test(name)))
    .map((name) => readFileSync(join(folder, name), "utf8").replaceAll("\r", "").trim());
}

/** A comment that minifiers keep, with each licence's text once, under the libraries that use it. */
export function notices(modules) {
  crates ??= findCrates();
  const libraries = [...packagesOf(modules), ...crates];
  const users = new Map();
  for (const { name, folder } of libraries) {
    for (const text of textsIn(folder)) users.set(text, [...(users.get(text) ?? []), name]);
  }
  const list = libraries.map(({ name, version, license }) => `${name} ${version} (${license})`);
  const sections = [
    `spectral-playground\n\n${textsIn(root).join("\n")}`,
    `This file contains:\n\n${[...list, STANDARD_LIBRARY, ...DATA].join("\n")}`,
    ...[...users].map(([text, names]) => `${names.join(", ")}\n\n${text}`),
  ];
  return `/*! @license\n${sections.join("\n\n-----\n").replaceAll("*/", "* /")}\n*/\n`;
}
