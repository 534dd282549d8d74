// The engine's WebAssembly, which travels inside the script. A worker unpacks and compiles it, once,
// while the page draws its controls.

import instantiate from "../../pkg/spectral_playground.js";
import packed from "../../pkg/spectral_playground_bg.wasm?xz";
import { blocked } from "./blocked.js";
import type { Report } from "./compiler.js";
import compiler from "./compiler.ts?text";
import { addressOf } from "./unpack.js";

let compiled: Promise<WebAssembly.Module> | undefined;
let started = false;

async function start(): Promise<WebAssembly.Module> {
  const worker = new Worker(addressOf(compiler), { name: "compiler" });
  const module = await new Promise<WebAssembly.Module>((resolve, reject) => {
    worker.addEventListener("error", reject);
    worker.addEventListener("message", ({ data }: MessageEvent<Report>) => {
      if ("module" in data) resolve(data.module);
      else reject(new Error(data.failure));
    });
    worker.postMessage(packed);
  }).finally(() => worker.terminate());
  await instantiate({ module_or_path: module });
  started = true;
  return module;
}

/** Makes the functions of pkg/ callable on this thread, and gives the module for workers to share. */
export function startWasm(): Promise<WebAssembly.Module> {
  compiled ??= start().catch((cause) => Promise.reject(blocked(cause)));
  return compiled;
}

export const wasmStarted = (): boolean => started;
