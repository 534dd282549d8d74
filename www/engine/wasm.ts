// The engine's WebAssembly, which travels inside the script and is compiled once.

import instantiate from "../../pkg/spectral_playground.js";
import packed from "../../pkg/spectral_playground_bg.wasm?packed";
import { blocked } from "./blocked.js";
import { unpack } from "./unpack.js";

let compiled: Promise<WebAssembly.Module> | undefined;
let started = false;

async function compile(): Promise<WebAssembly.Module> {
  const module = await WebAssembly.compile(await unpack(packed));
  await instantiate({ module_or_path: module });
  started = true;
  return module;
}

/** Makes the functions of pkg/ callable on this thread, and gives the module for workers to share. */
export function startWasm(): Promise<WebAssembly.Module> {
  compiled ??= compile().catch((cause) => Promise.reject(blocked(cause)));
  return compiled;
}

export const wasmStarted = (): boolean => started;
