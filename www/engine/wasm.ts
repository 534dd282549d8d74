// The engine's WebAssembly, which travels inside the script and is compiled once.

import instantiate from "../../pkg/spectral_playground.js";
import packed from "../../pkg/spectral_playground_bg.wasm?packed";
import { type Bytes, fromBase64, inflate } from "../bytes.js";

const BLOCKED =
  "The engine could not start. If this site has a Content-Security-Policy, it must allow " +
  "script-src 'wasm-unsafe-eval' and worker-src blob:. Otherwise, the browser is too old for WebAssembly SIMD.";

export const blocked = (cause?: unknown) => Object.assign(new Error(BLOCKED, { cause }), { code: "blocked" });

let compiled: Promise<WebAssembly.Module> | undefined;
let started = false;

async function compile(): Promise<WebAssembly.Module> {
  const module = await WebAssembly.compile((await inflate(fromBase64(packed))) as Bytes);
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
