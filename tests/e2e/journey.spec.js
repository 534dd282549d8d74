// Random actions, broken up by what happens to a page from outside. After each rest, a second reader must
// see the same. SEED picks another run, and RESTS a longer one.

import { readFileSync } from "node:fs";
import { installDriver } from "./driver.js";
import { plotOf, press } from "./gestures.js";
import { expect, PAGE, settled, test } from "./playground.js";
import { installActions } from "./random-actions.js";
import { SURVEY } from "./tables.js";
import { installTrips } from "./trips.js";

const SEED = Number(process.env.SEED ?? 7);
const [RESTS, ACTIONS] = [Number(process.env.RESTS ?? 12), 12];

test.use({ hasTouch: true });

/** Runs in the page: what it shows once it has caught up, in a form that compares quickly. */
async function lookAtRest() {
  const { all, element, idle, painted, press } = driver;
  await idle();
  if (press("Resume")) await idle();
  await painted();
  await idle();
  const { points, result, settings, dataset } = element();
  const hash = (text) => [...text].reduce((sum, sign) => (Math.imul(sum, 31) + sign.charCodeAt(0)) | 0, 0);
  const digest = (list = []) => `${list.length} numbers, ${hash(list.join())}`;
  return {
    state: dataset.state,
    settings,
    points: [points.dims, digest(points.data)],
    labels: [digest(result?.spectral.labels), digest(result?.kmeans.labels)],
    plots: all("sp-clusters").map(({ shadowRoot }) => {
      const { positions, slots } = shadowRoot.querySelector("sp-scatter");
      return [digest(positions), digest(slots)];
    }),
  };
}

const look = (page) => page.evaluate(lookAtRest);
const follow = (page, hash) => page.evaluate((hash) => location.assign(`#${hash}`), hash);
const tourCard = (page) => page.getByRole("region", { name: "Tour" });
const downloadOf = async (page, act) => (await Promise.all([page.waitForEvent("download"), act()]))[0].path();

async function leaveTour(page) {
  await page.evaluate(() => {
    driver.element().tour = null;
  });
  await expect(tourCard(page)).toHaveCount(0);
}

/** Takes the scene to the reader by its link or its file. Gives the link, if there was one. */
async function send(page, reader, byFile) {
  await press(page, "Share");
  await expect(page.getByRole("dialog")).toBeVisible();
  const [consent, box] = [page.getByLabel("Include my table"), page.getByRole("textbox", { name: "Link" })];
  if (await consent.count()) await consent.check();
  const link = (await box.count()) ? (await box.inputValue()).split("#")[1] : undefined;
  await reader.goto("about:blank");
  await reader.goto(`${PAGE}#${byFile || !link ? "" : link}`);
  if (byFile || !link) {
    const file = readFileSync(await downloadOf(page, () => press(page, "Save as a file")), "utf8");
    await look(reader);
    await reader.evaluate((text) => driver.drop(text, "scene.json"), file);
  }
  await page.keyboard.press("Escape");
  return link;
}

/** Each gives what the page must show afterwards, or nothing if the scene is meant to change. */
const EVENTS = {
  async reload({ page, shown }) {
    await page.reload();
    return shown;
  },

  async resize({ page, shown, turn }) {
    await page.setViewportSize({ width: 360 + ((turn * 431) % 1100), height: 600 + ((turn * 173) % 400) });
    return shown;
  },

  async swipe({ page, shown, devtools }) {
    await page.evaluate(() => driver.element().store.update({ drawing: false }));
    await plotOf(page, "Spectral").scrollIntoViewIfNeeded();
    const { x, y, width, height } = await plotOf(page, "Spectral").boundingBox();
    const touch = (type, ...shares) => {
      const touchPoints = shares.map((share) => ({ x: x + width / 2, y: y + share * height }));
      return devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", 0.7);
    for (const share of [0.6, 0.4, 0.3]) await touch("touchMove", share);
    await touch("touchEnd");
    return shown;
  },

  async tour({ page, shown, turn }) {
    await follow(page, `tour=${turn % 2 ? "bridge" : "outliers"}`);
    await expect(tourCard(page)).toBeVisible();
    await page.evaluate(async () => {
      for (let count = 0; count < 8; count++) {
        await act(["draw", "undo", "undo", "drag", "clusters", "cancel"]);
        if (count % 3 === 0) driver.press("Next") || driver.press("Show the answer");
      }
    });
    await leaveTour(page);
    return shown;
  },

  async earlierLink({ page, sent, turn }) {
    const { link, shown } = sent[turn % sent.length];
    // In a tour, which has the page just then.
    await page.evaluate(() => {
      driver.element().tour = "scale";
    });
    await expect(tourCard(page)).toBeVisible();
    await follow(page, `${link}.`);
    await expect(tourCard(page)).toHaveCount(0);
    return shown;
  },

  async exportDuringWork({ page, turn }) {
    await page.evaluate(() => driver.element().store.open("moons", { n: 3000, k: 2, graph: "knn" }));
    await page.evaluate(() => driver.element().store.update({ tab: "code" }));
    await look(page);
    const save = (k) => {
      driver.element().store.set({ k });
      driver.press("Download CSV");
    };
    const file = await downloadOf(page, () => page.evaluate(save, 3 + (turn % 3)));
    const [names, ...rows] = readFileSync(file, "utf8")
      .trim()
      .split("\r\n")
      .map((line) => line.split(","));
    const { spectral, kmeans } = await settled(page);
    const saved = (name) => rows.map((row) => row[names.indexOf(name)] - 1);
    expect([saved("spectral"), saved("kmeans")]).toEqual([spectral.labels, kmeans.labels]);
  },
};

test("through reloads, links, tours, touch and exports, a second reader sees the same", async ({
  page,
  context,
}) => {
  test.setTimeout(600_000);
  await context.addInitScript(installDriver);
  const reader = await context.newPage();
  const devtools = await context.newCDPSession(page);
  const sent = [];
  await page.goto(PAGE);
  for (let turn = 0; turn < RESTS; turn++) {
    await look(page);
    await page.evaluate(installTrips);
    await page.evaluate(installActions, { seed: 1000 * SEED + turn, table: SURVEY });
    await page.evaluate(async (count) => {
      while (count--) await act();
      await driver.idle();
      driver.element().style.removeProperty("width");
    }, ACTIONS);
    await leaveTour(page);
    const shown = await look(page);
    const link = await send(page, reader, turn % 5 > 2);
    await expect.poll(() => look(reader), `the reader, at rest ${turn}`).toEqual(shown);
    if (link) sent.push({ link, shown });
    const [name, event] = Object.entries(EVENTS)[turn % Object.keys(EVENTS).length];
    const expected = await event({ page, shown, turn: turn + SEED, sent, devtools });
    if (expected) await expect.poll(() => look(page), `${name}, at rest ${turn}`).toEqual(expected);
  }
});
