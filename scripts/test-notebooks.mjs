// Checks the Python package: lint, types, and its wheel in real notebooks. `--built` keeps the build that is there.

import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { installPython, python } from "./python.mjs";
import { root, run } from "./shell.mjs";
import { installToolchain } from "./toolchain.mjs";

const WHEELS = join(root, "python", "dist");
const tool = (...args) => run(python, ["-m", ...args]);

installToolchain();
if (!process.argv.includes("--built")) run("node", ["scripts/build.mjs", "--quick"]);
installPython("--requirement", "python/requirements-dev.txt");
tool("ruff", "check");
tool("ruff", "format", "--check");
tool("mypy", "--config-file", "python/pyproject.toml", "python/src", "python/hatch_build.py");

rmSync(WHEELS, { recursive: true, force: true });
tool("build", "--wheel", "--no-isolation", "python");
// pip would keep an earlier build of the same version.
tool("pip", "uninstall", "--quiet", "--yes", "spectral-playground");
installPython(join(WHEELS, readdirSync(WHEELS)[0]));
tool("pytest", "--quiet", "python/tests");
run("playwright", ["test", "--config", "tests/notebooks/playwright.config.js"]);
