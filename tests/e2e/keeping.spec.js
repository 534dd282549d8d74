// Nothing that the user made is lost: not to a link, a tour, a reload or a browser's limits.

import { installDriver } from "./driver.js";
import { drawCircle, plotOf, pointCount, press } from "./gestures.js";
import { expect, open, PAGE, settled, test } from "./playground.js";

const follow = (page, hash) => page.evaluate((hash) => location.assign(`#${hash}`), hash);
const tourCard = (page) => page.getByRole("region", { name: "Tour" });

async function draw(page) {
  await page.goto(`${PAGE}#dataset=blank`);
  await expect(page.getByText("Draw here").first()).toBeVisible();
  await drawCircle(page, "Spectral", 0.3);
  return (await settled(page)).points;
}

test("a link opened during a tour shows its own scene, and Undo brings back the drawing", async ({
  page,
}) => {
  const drawn = await draw(page);
  await expect(page).toHaveURL(/scene=/);
  const link = page.url().split("#")[1];
  await drawCircle(page, "Spectral", 0.1);
  const more = (await settled(page)).points;
  await page.locator("spectral-playground").evaluate((element) => element.setAttribute("tour", "bridge"));
  await expect(tourCard(page)).toHaveAttribute("aria-busy", "false");
  await follow(page, link);
  await expect(tourCard(page)).toHaveCount(0);
  expect((await settled(page)).points).toEqual(drawn);
  await press(page, "Undo");
  expect((await settled(page)).points).toEqual(more);
});

test("a link to a tour leaves the drawing for afterwards, through a reload too", async ({ page }) => {
  const drawn = await draw(page);
  await follow(page, "tour=bridge");
  await expect(tourCard(page)).toHaveAttribute("aria-busy", "false");
  await expect(page).toHaveURL(/scene=/);
  await page.reload();
  await expect(tourCard(page)).toHaveAttribute("aria-busy", "false");
  await press(page, "Leave the tour");
  await expect.poll(async () => (await settled(page)).points).toEqual(drawn);
});

test("a host that ends a tour and names other data in one go gets that data", async ({ page }) => {
  await open(page, "tour=bridge");
  await expect(tourCard(page)).toHaveAttribute("aria-busy", "false");
  await page.locator("spectral-playground").evaluate((element) => {
    element.removeAttribute("tour");
    element.setAttribute("dataset", "moons");
  });
  await expect(tourCard(page)).toHaveCount(0);
  expect((await settled(page)).spectral.sizes).toEqual([200, 200]);
});

test("a link still opens with what an e-mail has added to it", async ({ page }) => {
  const drawn = await draw(page);
  await expect(page).toHaveURL(/scene=/);
  const link = page.url().split("#")[1];
  for (const mangled of [`${link}.`, `${link}).`, `${link}>`, link.replaceAll("&", "&amp;")]) {
    expect((await open(page, mangled)).points, mangled.slice(-4)).toEqual(drawn);
  }
  expect((await open(page, "dataset=moons&k=3&v=1),")).spectral.k).toBe(3);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

async function openTable(page, rows) {
  await page.addInitScript(installDriver);
  await open(page);
  const lines = Array.from({ length: rows }, (_, row) =>
    [0.37, 0.61].map((step) => 9 * (row % 2) + ((row * step * Math.SQRT2) % 1)),
  );
  await page.evaluate((text) => driver.drop(text, "big.csv"), `a,b\n${lines.join("\n")}`);
  await press(page, "Cluster these rows");
  await expect.poll(() => pointCount(page)).toBe(rows);
}

test("a reload keeps a table of 25,000 rows, and nothing is left in the browser's storage", async ({
  page,
}) => {
  await openTable(page, 25_000);
  await page.reload();
  await expect.poll(() => pointCount(page)).toBe(25_000);
  const stored = async () =>
    localStorage.length + sessionStorage.length + (await indexedDB.databases()).length;
  expect(await page.evaluate(stored)).toBe(0);
});

test("a table that the browser will not keep gets a warning before a reload, and a word after", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const write = history.replaceState.bind(history);
    history.replaceState = (state, ...rest) => {
      if (state.scene?.points.data.length > 1000)
        throw new DOMException("Too large", "NS_ERROR_ILLEGAL_VALUE");
      write(state, ...rest);
    };
  });
  const warnings = [];
  page.on("dialog", (dialog) => warnings.push(dialog.type()) && dialog.accept());
  await openTable(page, 600);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("“big.csv” was too large");
  expect(warnings).toEqual(["beforeunload"]);
  expect(await pointCount(page)).toBe(0);
});

test("a table opened after the one at src takes its place in the address", async ({ page }) => {
  await page.addInitScript(installDriver);
  await page.route("https://course.test/first.csv", (route) =>
    route.fulfill({ body: "a,b\n1,2\n2,1\n9,8\n8,9", headers: { "access-control-allow-origin": "*" } }),
  );
  await page.goto(`${PAGE}#src=https://course.test/first.csv`);
  await expect(page).toHaveURL(/dataset=blank.*src=/);
  await page.evaluate(() => driver.drop("a,b\n1,2\n2,1\n9,8\n8,9\n9,9", "second.csv"));
  await press(page, "Cluster these rows");
  await expect(page).not.toHaveURL(/src=/);
  expect(await pointCount(page)).toBe(5);
});

test("quick pen clicks stay within Safari's 100 writes in 30 seconds, and a refused write is tried again", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const write = history.replaceState.bind(history);
    const times = [];
    window.busiest = 0;
    history.replaceState = (...entry) => {
      if (window.refusing) throw new DOMException("Too often", "SecurityError");
      times.push(performance.now());
      window.busiest = Math.max(busiest, times.filter((time) => time > performance.now() - 30_000).length);
      write(...entry);
    };
  });
  await page.goto(`${PAGE}#dataset=blank`);
  await press(page, "Pen");
  const { x, y } = await plotOf(page, "Spectral").boundingBox();
  const click = (at) => page.mouse.click(x + 30 + 20 * (at % 12), y + 50 + 14 * Math.floor(at / 12));
  for (let at = 0; at < 120; at++) await click(at);
  await page.evaluate(() => Object.assign(window, { refusing: true }).busiest);
  await click(120);
  expect(await page.evaluate(() => Object.assign(window, { refusing: false }).busiest)).toBeLessThanOrEqual(
    100,
  );
  await page.waitForFunction(() => history.state.scene.points.data.length === 2 * 121);
  await page.reload();
  await expect.poll(() => pointCount(page)).toBe(121);
});
