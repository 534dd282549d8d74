// Builds dist/: the library, the element's script, and the page as one file.
//   --quick   leave out wasm-opt, minifying and the type declarations
//   --web     keep the WebAssembly that is in pkg/ already

import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { root, run, which } from "./shell.mjs";
import { installToolchain } from "./toolchain.mjs";

const WASM = "pkg/spectral_playground_bg.wasm";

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
  run("wasm-opt", [WASM, "-o", WASM, "-O3", "--strip-debug", "--strip-producers", ...features]);
}

/** Puts the wasm inside the script. It is gzipped first, because base64 of raw wasm compresses badly. */
const inlineWasm = () => ({
  name: "inline-wasm",
  enforce: "pre",
  load(id) {
    if (!id.endsWith(".wasm?packed")) return null;
    return `export default "${gzipSync(readFileSync(WASM), { level: 9 }).toString("base64")}";`;
  },
  // wasm-bindgen's fallback, fetching the file beside the script, would make vite add a second copy.
  transform: (code) => code.replace(/new URL\('\w+\.wasm', import\.meta\.url\)/, "undefined"),
});

async function bundle(entry, format, minify) {
  const { build } = await import("vite");
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    plugins: [inlineWasm()],
    worker: { format: "iife", plugins: () => [inlineWasm()] },
    build: { write: false, target: "es2022", minify, lib: { entry, formats: [format], name: "playground" } },
  });
  return output[0].code;
}

async function buildScripts(quick) {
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
  copyFileSync("pkg/spectral_playground.d.ts", "dist/types/pkg/spectral_playground.d.ts");
}

const { values } = parseArgs({ options: { quick: { type: "boolean" }, web: { type: "boolean" } } });
process.chdir(root);
installToolchain();
if (!values.web || !existsSync(WASM)) buildWasm(values.quick);
await buildScripts(values.quick);
if (!values.quick) buildTypes();
console.log("\nBuilt dist/index.html, dist/spectral-playground.js and dist/core.js.");
