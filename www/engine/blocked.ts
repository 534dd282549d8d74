import { refusal } from "../base/refusal.js";

const BLOCKED =
  "The engine could not start. If this site has a Content-Security-Policy, it must allow " +
  "script-src 'wasm-unsafe-eval' and worker-src blob:. Otherwise, the browser is too old for WebAssembly SIMD.";

export const blocked = (cause?: unknown) => refusal("blocked", BLOCKED, { cause });
