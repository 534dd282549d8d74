// Checks that imports run one way: a folder may use only itself and those before it.

import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { root } from "./shell.mjs";

const LAYERS = {
  src: ["base", "data", "neighbors", "kmeans", "spectral", "judge", "auto", "session", "wasm"],
  www: ["base", "model", "engine", "ui", "state", "views", "features", "app", "notebook"],
};

/** The modules that Rust code names from the crate's root, or by climbing with `super`. */
function rustImports(path, source) {
  const code = source.split("#[cfg(test)]\nmod tests {")[0].replace(/\/\/.*/g, "");
  const module = path.replace(/(\/mod)?\.rs$/, "");
  return [...code.matchAll(/\b(crate::|(?:super::)+)(\w+|\{[^;]*\})/g)].flatMap(([, start, names]) => {
    const from = start === "crate::" ? "src" : posix.join(module, start.replaceAll("super::", "../"));
    const outermost = names.replace(/::\{[^{}]*\}|::\w+| as \w+/g, "").match(/\w+/g);
    return outermost.map((name) => posix.join(from, name, "mod.rs"));
  });
}

function scriptImports(path, source) {
  const relative = [...source.matchAll(/\b(?:from|import)[ (]"(\.[^"]*)"/g)];
  const targets = relative.map(([, target]) => posix.join(path, "..", target));
  return targets.filter((target) => target.startsWith("www/"));
}

/** A name outside the folders is an entry point's. Only the layers that implement those may use them. */
function placeOf(path) {
  const [tree, folder, feature] = path.split("/");
  const rank = LAYERS[tree].indexOf(folder);
  return { rank, part: folder === "features" ? feature : folder, isEntry: rank < 0 };
}

/** What is wrong with one file's imports, in sentences. */
export function faultsOf(path, source) {
  const own = placeOf(path);
  if (own.isEntry && path.split("/").length > 2) return [`${path} is in no layer of scripts/layers.mjs.`];
  const isPublicFace = ["src/wasm/", "www/app/"].some((folder) => path.startsWith(folder));
  const allowed = ({ rank, part, isEntry }) =>
    own.isEntry || part === own.part || (isEntry ? isPublicFace : rank < own.rank);
  const imports = path.endsWith(".rs") ? rustImports(path, source) : scriptImports(path, source);
  const refused = imports.map(placeOf).filter((place) => !allowed(place));
  return [...new Set(refused.map(({ part }) => `${path} may not import ${part}.`))];
}

export const layerFaults = () =>
  Object.keys(LAYERS)
    .flatMap((tree) => readdirSync(join(root, tree), { recursive: true }).map((name) => `${tree}/${name}`))
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\.(rs|ts)$/.test(path))
    .flatMap((path) => faultsOf(path, readFileSync(join(root, path), "utf8")));
