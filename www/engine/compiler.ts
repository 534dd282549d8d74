// A worker with one job: it answers a `?xz` import with its module.

import { compile } from "./compile.js";

export type Report = { module: WebAssembly.Module } | { failure: string };

const report = (message: Report) => postMessage(message);

self.onmessage = ({ data }: MessageEvent<string>) =>
  compile(data).then(
    (module) => report({ module }),
    (error) => report({ failure: String(error) }),
  );
