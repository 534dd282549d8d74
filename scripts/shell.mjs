// Finding and running programs, the same way on Linux, macOS and Windows.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const extensions = process.platform === "win32" ? [".exe", ".cmd", ".bat"] : [""];

/** The full path of the first of these programs that is on PATH. */
export function which(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names
    .flatMap((name) => folders.flatMap((folder) => extensions.map((end) => join(folder, name + end))))
    .find(existsSync);
}

function spawn(program, args, options) {
  const path = which(program) ?? program;
  // Windows runs batch files, such as npm's, only through its shell.
  if (/\.(cmd|bat)$/.test(path)) {
    const line = [path, ...args].map((word) => `"${word}"`).join(" ");
    return spawnSync(line, { cwd: root, shell: true, ...options });
  }
  return spawnSync(path, args, { cwd: root, ...options });
}

export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** Runs a program in view, and stops the script if it fails. */
export function run(program, args, options = {}) {
  console.log(`\n$ ${program} ${args.join(" ")}`);
  const { status, error } = spawn(program, args, { stdio: "inherit", ...options });
  if (status !== 0) fail(`${program} failed${error ? `: ${error.message}` : "."}`);
}

/** What a program prints, or "" if it is missing or fails. */
export function output(program, args) {
  const { status, stdout } = spawn(program, args, { encoding: "utf8", maxBuffer: Infinity });
  return status === 0 ? stdout.trim() : "";
}
