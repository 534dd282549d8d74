// Installs whatever the build lacks, and puts it on this process's PATH.
// Tools go into .toolchain/, or into the folder that SPECTRAL_TOOLCHAIN names.

import { existsSync, readFileSync, statSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fail, output, root, run, which } from "./shell.mjs";

export const TARGET = "wasm32-unknown-unknown";

const home = resolve(root, process.env.SPECTRAL_TOOLCHAIN ?? ".toolchain");
// Apart, because conda refuses to create an environment in a folder that has other files in it.
const condaHome = join(home, "conda");
const cargoHome = join(home, "cargo");

function hasWasmRust() {
  const library = output("rustc", ["--print", "target-libdir", "--target", TARGET]);
  return library !== "" && existsSync(library);
}

function installRust() {
  const conda = ["micromamba", "mamba", "conda"].find((name) => which(name));
  if (conda) {
    const create = conda === "micromamba" ? ["create"] : ["env", "create"];
    run(conda, [...create, "--yes", "--prefix", condaHome, "--file", "environment.yml"]);
  } else if (which("rustup")) {
    run("rustup", ["target", "add", TARGET]);
  } else {
    fail("The engine is written in Rust. Install rustup (https://rustup.rs) or micromamba, then try again.");
  }
  if (!hasWasmRust())
    fail(
      `${which("rustc") ?? "PATH"} still has no ${TARGET} target. Put the Rust that has it first on PATH.`,
    );
}

/** Unoptimised: these tools run for a second or two, and optimising them takes minutes. */
function installCrate(...args) {
  const unoptimised = ["--debug", "--config", "profile.dev.debug=false"];
  run("cargo", ["install", "--locked", "--force", ...unoptimised, "--root", cargoHome, ...args]);
}

/** The command-line tool has to be the very version that the crate is built with. */
function installBindgen() {
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const [, version] = lock.match(/name = "wasm-bindgen"\s+version = "(.+?)"/);
  if (output("wasm-bindgen", ["--version"]).split(" ")[1] === version) return;
  console.log("\nCompiling wasm-bindgen. This takes about a minute, once.");
  installCrate("wasm-bindgen-cli", "--version", version);
}

/** On an older Node, npm leaves out the bundler's native part, and the error that follows blames npm. */
function checkNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  fail(`Building needs Node 22.12 or later, or 20.19, but this is ${process.version}.`);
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
  checkNode();
  installPackages();
  if (!hasWasmRust()) installRust();
  installBindgen();
}

/** Only the Rust tests in browsers need it. */
export function installWasmPack() {
  if (!which("wasm-pack")) installCrate("wasm-pack");
}
