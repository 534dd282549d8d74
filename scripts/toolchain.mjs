// Installs whatever the build lacks, and puts it on this process's PATH.
// Tools go into .toolchain/, or into the folder that SPECTRAL_TOOLCHAIN names.

import { existsSync, readFileSync, statSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fail, output, root, run, which } from "./shell.mjs";

const home = resolve(root, process.env.SPECTRAL_TOOLCHAIN ?? ".toolchain");
// Apart, because conda refuses to create an environment in a folder that has other files in it.
const condaHome = join(home, "conda");
const cargoHome = join(home, "cargo");

function hasWasmRust() {
  const library = output("rustc", ["--print", "target-libdir", "--target", "wasm32-unknown-unknown"]);
  return library !== "" && existsSync(library);
}

function installRust() {
  const conda = ["micromamba", "mamba", "conda"].find((name) => which(name));
  if (conda) {
    const create = conda === "micromamba" ? ["create"] : ["env", "create"];
    run(conda, [...create, "--yes", "--prefix", condaHome, "--file", "environment.yml"]);
  } else if (which("rustup")) {
    run("rustup", ["target", "add", "wasm32-unknown-unknown"]);
  } else {
    fail("The engine is written in Rust. Install rustup (https://rustup.rs) or micromamba, then try again.");
  }
}

function installCrate(...args) {
  run("cargo", ["install", "--locked", "--force", "--root", cargoHome, ...args]);
}

/** The command-line tool has to be the very version that the crate is built with. */
function installBindgen() {
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const [, version] = lock.match(/name = "wasm-bindgen"\s+version = "(.+?)"/);
  if (output("wasm-bindgen", ["--version"]).split(" ")[1] === version) return;
  console.log("\nCompiling wasm-bindgen. This takes a few minutes, once.");
  installCrate("wasm-bindgen-cli", "--version", version);
}

export function installPackages() {
  const changed = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed("node_modules/.package-lock.json") > changed("package-lock.json") - 1000) return;
  run("npm", ["install", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
}

export function installToolchain() {
  const folders = [
    join(root, "node_modules", ".bin"),
    join(cargoHome, "bin"),
    join(condaHome, "bin"),
    join(condaHome, "Library", "bin"),
  ];
  process.env.PATH = [...folders, process.env.PATH].join(delimiter);
  installPackages();
  if (!hasWasmRust()) installRust();
  if (!which("wasm-pack")) installCrate("wasm-pack");
  installBindgen();
}
