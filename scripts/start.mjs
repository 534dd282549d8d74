// Builds the page and serves it. PORT chooses the port; the flags are those of build.mjs.

import "./build.mjs";

const { preview } = await import("vite");
const server = await preview({ configFile: false, preview: { port: Number(process.env.PORT ?? 8080) } });
server.printUrls();
