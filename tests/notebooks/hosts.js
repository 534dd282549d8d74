// Real notebook servers on this machine's loopback, each in a folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { python } from "../../scripts/python.mjs";
import { test as base, expect } from "../e2e/playground.js";

export const scratch = () => mkdtempSync(join(tmpdir(), "spectral-notebook-"));

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs `python -m …` in the folder, with its settings kept there, until `stop`. */
export async function serve(folder, command) {
  const port = await freePort();
  const homes = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "XDG_CONFIG_HOME", "XDG_STATE_HOME"];
  const env = { ...process.env, ...Object.fromEntries(homes.map((name) => [name, join(folder, ".home")])) };
  const server = spawn(python, ["-m", ...command, `--port=${port}`], { cwd: folder, env, stdio: "ignore" });
  const origin = `http://127.0.0.1:${port}`;
  const answers = () => fetch(origin).then(Boolean, () => false);
  await expect.poll(answers, { timeout: 90_000 }).toBe(true);
  const stop = async () => {
    server.kill();
    await once(server, "exit");
    rmSync(folder, { recursive: true });
  };
  return { origin, stop };
}

export const notebookOf = (cells) =>
  JSON.stringify({
    nbformat: 4,
    nbformat_minor: 4,
    metadata: { kernelspec: { name: "python3", display_name: "Python 3" } },
    cells: cells.map((source) => ({
      cell_type: "code",
      source,
      metadata: {},
      outputs: [],
      execution_count: null,
    })),
  });

/** The page reaches nothing but its own server. The hosts' own complaints are not the widget's. */
export const test = base.extend({
  errors: [
    async ({ page }, use) => {
      await page.route(/^https?:\/\/(?!127\.0\.0\.1)/, (route) => route.abort());
      const errors = [];
      page.on("pageerror", (error) => /blob:|data:/.test(error.stack) && errors.push(error.stack));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});
