// The library: the Rust engine for browsers, workers and Node.

import { startWasm } from "./engine/wasm.js";

/** Prepares the engine. Await it once; every other function is synchronous. */
export async function init(): Promise<void> {
  await startWasm();
}
