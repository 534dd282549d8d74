// Bundles www/ with vite, into one script that fetches nothing.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "vite";

/** `import packed from "./file?packed"` gives the file, or a script's own bundle, as gzip in base64. */
const packing = (minify, modules) => ({
  name: "packing",
  enforce: "pre",
  async load(id) {
    const [path, query] = id.split("?");
    if (query !== "packed") return null;
    const script = path.endsWith(".ts") && (await bundle(path, "iife", minify));
    if (script) modules.push(...script.modules);
    const packed = gzipSync(script ? script.code : readFileSync(path), { level: 9 });
    return `export default "${packed.toString("base64")}";`;
  },
  // wasm-bindgen's fallback, fetching the file beside the script, would make vite add a second copy.
  transform: (code) => code.replace(/new URL\('\w+\.wasm', import\.meta\.url\)/, "undefined"),
});

/** The script, and the paths of the modules that went into it. */
export async function bundle(entry, format, minify) {
  const modules = [];
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    plugins: [packing(minify, modules)],
    build: {
      write: false,
      target: "es2022",
      minify,
      lib: { entry, formats: [format], name: "playground" },
      // What `import()` names stays in the file, but is not run until it is asked for.
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
  const [{ code, moduleIds }] = output;
  return { code, modules: [...modules, ...moduleIds] };
}
