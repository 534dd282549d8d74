// Builds dist/: the library, the element's script, and the page as one file.
//   --quick   leave out wasm-opt, minifying and the type declarations
//   --web     keep the WebAssembly that is in pkg/ already

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { notices } from "./notices.mjs";
import { output, root, run } from "./shell.mjs";
import { installToolchain, TARGET } from "./toolchain.mjs";

const WASM = "pkg/spectral_playground_bg.wasm";
const WIDGET = "python/src/spectral_playground/static";
const DECLARATIONS = "pkg/spectral_playground.d.ts";

// Named one by one, so that nothing newer than Safari 16.4 (relaxed SIMD, say) can slip in.
const FEATURES = [
  "simd",
  "bulk-memory",
  "mutable-globals",
  "sign-ext",
  "nontrapping-float-to-int",
  "reference-types",
  "multivalue",
];

function buildWasm(quick) {
  run("cargo", ["build", "--lib", "--release", "--target", TARGET]);
  const metadata = JSON.parse(output("cargo", ["metadata", "--format-version=1", "--no-deps"]));
  const built = join(metadata.target_directory, TARGET, "release", "spectral_playground.wasm");
  run("wasm-bindgen", [built, "--target", "web", "--out-dir", "pkg"]);
  if (quick) return;
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  // A browser optimises a function between its calls, so a hot loop must not be inlined into a long one.
  const optimize = ["-O3", "--one-caller-inline-max-function-size=0"];
  // Functions that are alike compress best side by side.
  const shrink = ["--reorder-functions-by-name", "--strip-debug", "--strip-producers"];
  run("wasm-opt", [WASM, "-o", WASM, ...optimize, ...shrink, ...features]);
}

/** The page needs the engine's limits before the engine has started, so they become a module. */
async function writeLimits() {
  const engine = await import("../pkg/spectral_playground.js");
  engine.initSync({ module: readFileSync(WASM) });
  writeFileSync("pkg/limits.js", `export const LIMITS = ${JSON.stringify(engine.limits())};\n`);
  writeFileSync("pkg/limits.d.ts", 'export const LIMITS: import("./spectral_playground.js").Limits;\n');
}

async function buildScripts(quick) {
  // Not at the top: its packages may only just have been installed.
  const { bundle } = await import("./bundle.mjs");
  mkdirSync("dist", { recursive: true });
  const core = await bundle("www/core.ts", "es", false);
  writeFileSync("dist/core.js", notices(core.modules) + core.code);

  const { code, modules } = await bundle("www/main.ts", "iife", !quick);
  // As a named function, the script can read its own text, to save a page that stands alone.
  // Course pages often repeat the script tag, and frameworks import it on a server too.
  const guard = 'if (!globalThis.customElements || customElements.get("spectral-playground")) return;';
  const script = `(function playgroundScript() {\n${notices(modules)}${guard}\n${code}})();\n`;
  writeFileSync("dist/spectral-playground.js", script);
  buildPages(script);
  await buildWidget(script, await bundle("www/widget.ts", "es", !quick));
}

/** What the Python package carries. */
async function buildWidget(script, { code }) {
  const { LIMITS } = await import("../pkg/limits.js");
  mkdirSync(WIDGET, { recursive: true });
  writeFileSync(`${WIDGET}/widget.js`, script + code);
  writeFileSync(`${WIDGET}/limits.json`, JSON.stringify(LIMITS));
}

/** index.html holds the script. strict.html loads it, for hosts that forbid inline scripts. */
function buildPages(script) {
  const page = readFileSync("index.html", "utf8");
  const withScript = (tag) => page.replace(/<script src=.*<\/script>/, () => tag);
  const inline = script.replace(/<(?=\/script|!--)/gi, "\\x3C");
  writeFileSync("dist/index.html", withScript(`<script>${inline}</script>`));
  writeFileSync("dist/strict.html", withScript('<script src="spectral-playground.js"></script>'));
}

function buildTypes() {
  run("tsc", []);
  run("tsc", ["--project", "tsconfig.package.json"]);
  mkdirSync("dist/types/pkg", { recursive: true });
  // They mention Symbol.dispose, which a user's own `lib` setting may not know.
  const declarations = `/// <reference lib="esnext.disposable" />\n${readFileSync(DECLARATIONS, "utf8")}`;
  writeFileSync(`dist/types/${DECLARATIONS}`, declarations);
}

const { values } = parseArgs({ options: { quick: { type: "boolean" }, web: { type: "boolean" } } });
process.chdir(root);
installToolchain();
if (!values.web || !existsSync(WASM)) buildWasm(values.quick);
await writeLimits();
await buildScripts(values.quick);
if (!values.quick) buildTypes();
console.log("\nBuilt dist/index.html, dist/spectral-playground.js and dist/core.js.");
