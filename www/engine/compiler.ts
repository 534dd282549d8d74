// A worker with one job: it takes a `?xz` import, says that it is running, and answers with the module.

import { compile } from "./compile.js";

export type Report = "running" | { module: WebAssembly.Module } | { failure: string };

const report = (message: Report) => postMessage(message);

self.onmessage = ({ data }: MessageEvent<string>) => {
  // Not sooner: a first message is handed over by the page's thread, which is busy once it has heard this.
  report("running");
  compile(data).then(
    (module) => report({ module }),
    (error) => report({ failure: String(error) }),
  );
};
