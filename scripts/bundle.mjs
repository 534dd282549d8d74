// Bundles www/ with vite. The element's script has 400 KB for everything, so its heavy parts, the wasm,
// the worker and the data, go inside it as xz, which is a fifth smaller than the gzip that a server would apply.

import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import lzma from "lzma-native";
import { build, parseSync, Visitor } from "vite";

// The decoder allocates the whole dictionary, and neither code nor text has any alignment to exploit.
const options = { mode: lzma.MODE_NORMAL, dictSize: 1 << 21, pb: 0, niceLen: 273, mf: lzma.MF_BT4 };

function compress(bytes) {
  const filters = [{ id: lzma.FILTER_LZMA2, options }];
  const encoder = lzma.createStream("streamEncoder", { filters, check: lzma.CHECK_CRC32 });
  encoder.end(bytes);
  return buffer(encoder);
}

/** `import packed from "./file?packed"` gives the file, or a script's own bundle, as xz in base64. */
const packing = (minify) => ({
  name: "packing",
  enforce: "pre",
  async load(id) {
    const [path, query] = id.split("?");
    if (query !== "packed") return null;
    const content = path.endsWith(".ts") ? await bundle(path, "iife", minify) : readFileSync(path);
    return `export default "${(await compress(content)).toString("base64")}";`;
  },
  // wasm-bindgen's fallback, fetching the file beside the script, would make vite add a second copy.
  transform: (code) => code.replace(/new URL\('\w+\.wasm', import\.meta\.url\)/, "undefined"),
});

const tidyMarkup = (text) => text.replace(/\s*\n\s*/g, " ");
const tidyStyles = (text) =>
  tidyMarkup(text.replace(/\/\*.*?\*\//gs, "")).replace(/ ?([{};]) ?|([:,]) /g, "$1$2");
const TIDY = { html: tidyMarkup, svg: tidyMarkup, css: tidyStyles };

/** A minifier leaves lit's templates alone, as they are strings to it. */
const tidyTemplates = {
  name: "tidy-templates",
  enforce: "post",
  transform(code, id) {
    if (!id.endsWith(".ts")) return null;
    const edits = [];
    const collect = ({ tag, quasi }) => {
      if (Object.hasOwn(TIDY, tag.name ?? ""))
        edits.push(...quasi.quasis.map((text) => ({ text, tidy: TIDY[tag.name] })));
    };
    new Visitor({ TaggedTemplateExpression: collect }).visit(parseSync("module.js", code).program);
    edits.sort((a, b) => b.text.start - a.text.start);
    const apply = (source, { text: { start, end }, tidy }) =>
      source.slice(0, start) + tidy(source.slice(start, end)) + source.slice(end);
    return edits.reduce(apply, code);
  },
};

export async function bundle(entry, format, minify) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    plugins: [packing(minify), tidyTemplates],
    build: { write: false, target: "es2022", minify, lib: { entry, formats: [format], name: "playground" } },
  });
  return output[0].code;
}
