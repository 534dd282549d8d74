// Firefox and WebKit as they are installed. Playwright drives only its own builds, so this speaks WebDriver.

import { spawn } from "node:child_process";
import { which } from "../../scripts/shell.mjs";
import { installDriver } from "./driver.js";
import { agreement } from "./gestures.js";
import { serveDist, servePage } from "./hosts.js";
import { expect, PAGE, test } from "./playground.js";
import { SURVEY } from "./tables.js";
import { CROSSED, crossKind, installTrips, KINDS } from "./trips.js";

const BROWSERS = {
  Firefox: { driver: ["geckodriver"], capabilities: { "moz:firefoxOptions": { args: ["-headless"] } } },
  WebKit: { driver: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"], capabilities: {} },
};

async function freePort() {
  const { origin, close } = await servePage("");
  close();
  return new URL(origin).port;
}

async function launch({ driver: [program, ...args], capabilities }) {
  const port = await freePort();
  const detached = process.platform !== "win32";
  const driver = spawn(program, [...args, `--port=${port}`], { stdio: "ignore", detached });
  process.on("exit", () => process.kill(detached ? -driver.pid : driver.pid));
  const send = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await expect(() => send("/status", undefined, "GET")).toPass();
  const { sessionId } = await send("/session", { capabilities: { alwaysMatch: capabilities } });
  const command = (path, ...rest) => send(`/session/${sessionId}${path}`, ...rest);
  await command("/timeouts", { script: 100_000 });
  await command("/window/rect", { width: 1280, height: 900 });
  return {
    command,
    run: (action) =>
      command("/execute/sync", {
        script: `return (${action})(document.querySelector("spectral-playground"))`,
        args: [],
      }),
    /** Runs a function as one of the page's own scripts, and waits for its answer. */
    call: (action, argument) =>
      command("/execute/sync", {
        script: "return window.eval(arguments[0])",
        args: [`(${action})(${JSON.stringify(argument)})`],
      }),
    quit: () => command("", undefined, "DELETE"),
  };
}

const outcome = (element) =>
  element?.dataset.state === "ready" && {
    sizes: [...element.result.spectral.sizes],
    labels: [...element.result.spectral.labels],
  };

function plotBox(element) {
  const inside = (parent, selector) => parent.shadowRoot.querySelector(selector);
  return inside(inside(inside(element, "sp-layout"), "sp-clusters"), "sp-scatter")
    .getBoundingClientRect()
    .toJSON();
}

function circle({ x, y, width, height }, radius) {
  const moves = Array.from({ length: 25 }, (_, step) => ({
    type: "pointerMove",
    duration: 0,
    x: Math.round(x + width / 2 + radius * height * Math.cos((step * Math.PI) / 12)),
    y: Math.round(y + height / 2 + radius * height * Math.sin((step * Math.PI) / 12)),
  }));
  const actions = [
    moves[0],
    { type: "pointerDown", button: 0 },
    ...moves.slice(1),
    { type: "pointerUp", button: 0 },
  ];
  return { actions: [{ type: "pointer", id: "mouse", actions }] };
}

for (const [name, setup] of Object.entries(BROWSERS)) {
  test.describe(name, () => {
    const missing = setup.driver.find((word) => !word.startsWith("-") && !which(word));
    test.skip(missing !== undefined, `${missing} is not on PATH`);
    let browser;
    const expectOutcome = (expected) => expect.poll(() => browser.run(outcome)).toMatchObject(expected);
    test.beforeAll(async () => {
      browser = await launch(setup);
    });
    test.afterAll(() => browser?.quit());

    test("the page opens from disk, clusters a drawing and keeps it over a reload", async () => {
      await browser.command("/url", { url: `${PAGE}#dataset=blank&k=2&graph=rbf` });
      await expect.poll(() => browser.run((element) => element.dataset.state)).toBe("empty");
      const box = await browser.run(plotBox);
      await browser.command("/actions", circle(box, 0.42));
      const outer = await browser.run(({ points }) => points.data.length / 2);
      await browser.command("/actions", circle(box, 0.12));
      await expectOutcome({ sizes: expect.arrayContaining([outer]) });
      const { labels } = await browser.run(outcome);
      expect(
        agreement(
          labels,
          labels.map((_, index) => (index < outer ? 0 : 1)),
        ),
      ).toBe(1);
      await browser.command("/refresh", {});
      await expectOutcome({ labels });
    });

    test("each kind of scene goes through every view, export, link, file, snippet and tour", async () => {
      await browser.command("/url", { url: "about:blank" });
      await browser.command("/url", { url: PAGE });
      await expectOutcome({ sizes: [150, 150] });
      for (const install of [installDriver, installTrips]) await browser.call(install);
      for (const kind of KINDS)
        expect(await browser.call(crossKind, { kind, table: SURVEY }), kind).toEqual(CROSSED);
    });

    test("a sandboxed frame from another origin clusters the rings", async () => {
      const dist = await serveDist();
      const host = await servePage(
        `<iframe sandbox="allow-scripts" width="1100" height="700" src="${dist.folder}/index.html"></iframe>`,
      );
      await browser.command("/url", { url: host.origin });
      await browser.command("/frame", { id: 0 });
      await expectOutcome({ sizes: [150, 150] });
      for (const server of [dist, host]) server.close();
    });
  });
}
