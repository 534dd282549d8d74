// Bundles www/ with vite, into one script that fetches nothing.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import SevenZip from "7z-wasm";
import { build } from "vite";

/** With no checksum, and with `pb=0` because WebAssembly is aligned to nothing wider than a byte. */
async function xz(bytes) {
  const { FS, callMain } = await SevenZip({ print() {} });
  FS.writeFile("in", bytes);
  callMain(["a", "-txz", "-mx9", "-mcrc=0", "-m0=lzma2:pb=0:fb=273", "out.xz", "in"]);
  return Buffer.from(FS.readFile("out.xz"));
}

/** What an import gives for each query. www/engine/packed.d.ts declares them. */
const FORMS = {
  packed: (bytes) => gzipSync(bytes, { level: 9 }).toString("base64"),
  xz: async (bytes) => (await xz(bytes)).toString("base64"),
  text: (bytes) => bytes.toString(),
};

/** `import text from "./file?form"` gives the file, or a script's own bundle, as a string. */
const packing = (minify, modules) => ({
  name: "packing",
  enforce: "pre",
  async load(id) {
    const [path, form] = id.split("?");
    if (!(form in FORMS)) return null;
    const script = path.endsWith(".ts") && (await bundle(path, "iife", minify));
    if (script) modules.push(...script.modules);
    const text = await FORMS[form](script ? script.code : readFileSync(path));
    return `export default ${JSON.stringify(text)};`;
  },
  // wasm-bindgen's fallback, fetching the file beside the script, would make vite add a second copy.
  transform: (code) => code.replace(/new URL\('\w+\.wasm', import\.meta\.url\)/, "undefined"),
});

/**
 * ASCII reads the same in a host page of any encoding, and browsers parse it faster. The bundler
 * escapes everything else but the text of tagged templates.
 */
const inAscii = (code) =>
  code.replace(/\P{ASCII}/gu, (letter) => `\\u{${letter.codePointAt(0).toString(16)}}`);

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
      // What `import()` names stays in the file, but is neither compiled nor run until it is asked for.
      rolldownOptions: {
        output: { codeSplitting: false, charset: "ascii" },
        optimization: { pifeForModuleWrappers: false },
        checks: { bundlerTimings: false },
      },
    },
  });
  const [{ code, moduleIds }] = output;
  return { code: inAscii(code), modules: [...modules, ...moduleIds] };
}
