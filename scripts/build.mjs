// Builds dist/: the library, the element's script, and the page as one file.
//   --quick   leave out wasm-opt, minifying and the type declarations
//   --web     keep the WebAssembly that is in pkg/ already

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { root, run, which } from "./shell.mjs";
import { installToolchain } from "./toolchain.mjs";

const WASM = "pkg/spectral_playground_bg.wasm";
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
  run("wasm-pack", [
    "build",
    "--mode",
    "no-install",
    "--target",
    "web",
    "--release",
    "--no-opt",
    "--no-pack",
  ]);
  if (quick) return;
  if (!which("wasm-opt"))
    return console.log("wasm-opt (binaryen) is not installed: the bundle will be larger.");
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  // A browser optimises a function between its calls, so a hot loop must not be inlined into a long one.
  const optimize = ["-O3", "--one-caller-inline-max-function-size=0"];
  run("wasm-opt", [WASM, "-o", WASM, ...optimize, "--strip-debug", "--strip-producers", ...features]);
}

async function buildScripts(quick) {
  // Not at the top: its packages may only just have been installed.
  const { bundle } = await import("./bundle.mjs");
  mkdirSync("dist", { recursive: true });
  writeFileSync("dist/core.js", await bundle("www/core.ts", "es", false));
  // Course pages often repeat the script tag, and frameworks import it on a server too.
  const guard = 'if (globalThis.customElements && !customElements.get("spectral-playground"))';
  const script = `${guard} {\n${await bundle("www/main.ts", "iife", !quick)}}\n`;
  writeFileSync("dist/spectral-playground.js", script);
  const inline = `<script>${script.replace(/<(?=\/script|!--)/gi, "\\x3C")}</script>`;
  const page = readFileSync("index.html", "utf8").replace(/<script src=.*<\/script>/, () => inline);
  writeFileSync("dist/index.html", page);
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
await buildScripts(values.quick);
if (!values.quick) buildTypes();
console.log("\nBuilt dist/index.html, dist/spectral-playground.js and dist/core.js.");
