// The Python that tests and benchmarks compare with, in a .venv of the project's own.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { fail, root, run, which } from "./shell.mjs";

export const python = join(root, ".venv", process.platform === "win32" ? "Scripts/python.exe" : "bin/python");

/** Makes the environment if it is missing, and installs these pip packages in it. */
export function installPython(...packages) {
  if (!existsSync(python)) {
    const system = which("python3", "python") ?? fail("This needs Python 3. Install it, and run this again.");
    run(system, ["-m", "venv", ".venv"]);
  }
  run(python, ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", ...packages]);
}
