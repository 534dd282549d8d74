// A course site and a second origin that has dist/ under a sub-path, both on this machine's loopback.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test as base } from "./playground.js";

const TYPES = { html: "text/html; charset=utf-8", js: "text/javascript" };

async function listen(respond) {
  const server = createServer(respond);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}

export async function serveDist(headers = {}) {
  const server = await listen(({ url }, response) => {
    const [, name, type] = url.match(/^\/static\/playground\/([\w-]+\.(html|js))$/) ?? [];
    if (!name) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[type], ...headers });
    response.end(readFileSync(new URL(`../../dist/${name}`, import.meta.url)));
  });
  return { ...server, folder: `${server.origin}/static/playground` };
}

export const servePage = (body, headers = {}) =>
  listen((_, response) => {
    response.writeHead(200, { "content-type": TYPES.html, ...headers });
    response.end(
      `<!doctype html><html lang="en"><title>Course</title><link rel="icon" href="/"><main>${body}</main>`,
    );
  });

export const test = base.extend({
  /** `{dist, script, visit(body, headers)}`: dist/'s address, its script tag, and opening a course page. */
  site: async ({ page }, use) => {
    const servers = [await serveDist()];
    const dist = servers[0].folder;
    const visit = async (body, headers) => {
      servers.push(await servePage(body, headers));
      await page.goto(`${servers.at(-1).origin}/lesson`);
    };
    await use({ dist, script: `<script src="${dist}/spectral-playground.js"></script>`, visit });
    for (const server of servers) server.close();
  },
});
