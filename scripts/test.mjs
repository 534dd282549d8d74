// Runs every check, quickest first. `npm test -- lint rust` runs only the steps it names.

import { fail, run, which } from "./shell.mjs";
import { installToolchain, installWasmPack, TARGET } from "./toolchain.mjs";

/** With no driver on PATH, wasm-pack downloads one. */
function testInBrowser(browser, driver) {
  installWasmPack();
  const path = which(driver);
  const local = path ? ["--mode", "no-install", `--${driver}`, path] : [];
  const env = { WASM_BINDGEN_TEST_TIMEOUT: "300", ...process.env };
  run("wasm-pack", ["test", "--headless", `--${browser}`, ...local], { env });
}

const steps = {
  lint() {
    run("cargo", ["fmt", "--check"]);
    run("biome", ["ci", "--error-on-warnings"]);
    run("cargo", ["clippy", "--all-targets", "--", "-D", "warnings"]);
    run("cargo", ["clippy", "--lib", "--tests", "--target", TARGET, "--", "-D", "warnings"]);
  },
  rust: () => run("cargo", ["test"]),
  // The build runs tsc, which needs the declarations that wasm-bindgen writes.
  build: () => run("node", ["scripts/build.mjs"]),
  chrome: () => testInBrowser("chrome", "chromedriver"),
  firefox: () => testInBrowser("firefox", "geckodriver"),
  page: () => run("playwright", ["test"]),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(steps);
const unknown = chosen.find((name) => !(name in steps));
if (unknown) fail(`There is no step "${unknown}". The steps are: ${Object.keys(steps).join(", ")}.`);
installToolchain();
for (const name of chosen) steps[name]();
console.log("\nAll checks passed.");
