// The scale map.

import { expect, expectNoViolation, open, settled, test } from "./playground.js";

const verdict = (page) => page.locator("[data-verdict]");

/** Opens the tab, and waits until the map is complete. */
async function openMap(page) {
  await page.getByRole("tab", { name: "Choosing the scale" }).click();
  const map = page.getByRole("region", { name: "Scale map" });
  await expect(map.locator("[aria-busy]")).toHaveAttribute("aria-busy", "false");
  return map;
}

test("the rings' map shows the plateau, and the silhouette preferring a worse answer", async ({ page }) => {
  await open(page, "dataset=rings");
  const map = await openMap(page);
  await expect(map).toContainText(/stays the same from 0\.(0\d+|135) to 0\.541/);
  await expect(map).toContainText(/prefers a worse answer, at 1\.08:\s+0\.374 against 0\.198/);
  await expect(map.getByText("median of all distances")).toBeVisible();
  expect(await map.locator("sp-scatter").count()).toBeGreaterThan(10);
  await expectNoViolation(page);
});

test("dragging on the map or using its keys sets the scale, and the map stands", async ({ page }) => {
  await open(page, "dataset=rings");
  const map = await openMap(page);
  const slider = map.getByRole("slider");
  await slider.press("ArrowRight");
  await expect(slider).toHaveAttribute("aria-valuetext", "0.382");
  await slider.hover({ position: { x: 400, y: 100 } });
  await page.mouse.down();
  const { x, y, width } = await slider.boundingBox();
  await page.mouse.move(x + width + 30, y + 100, { steps: 5 });
  await page.mouse.up();
  await expect(map.locator("[aria-busy]")).toHaveAttribute("aria-busy", "false");
  expect((await settled(page)).spectral.graph.scale).toBeCloseTo(32 * 0.2703, 2);
  await expect(verdict(page)).toHaveAttribute("data-verdict", "too-wide");
});

test("the map follows the graph's own parameter, and says why Auto chose it", async ({ page }) => {
  await open(page, "dataset=spirals");
  const map = await openMap(page);
  await expect(map).toContainText(/Auto saw 2 groups/);
  await page.locator("spectral-playground").evaluate((element) => element.setAttribute("graph", "local"));
  await expect(map.getByText("Factor", { exact: true })).toBeVisible();
  await page.locator("spectral-playground").evaluate((element) => element.setAttribute("graph", "knn"));
  await expect(map.getByText("Neighbours", { exact: true })).toBeVisible();
  await expect(map.locator("[aria-busy]")).toHaveAttribute("aria-busy", "false");
  await map.getByRole("slider").press("ArrowRight");
  expect((await settled(page)).spectral.graph).toEqual({ kind: "knn", neighbors: 14 });
});

test("the map describes the live result between two of its scales, and spans the slider", async ({
  page,
}) => {
  await open(page, "dataset=rings&scale=0.65");
  const map = await openMap(page);
  await expect(map).toContainText(/against the truth 1\.000/);
  await expect(map).toContainText(/stays the same from [\d.]+ to 0\.65\./);
  for (const [key, end, side] of [
    ["Home", "min", 1],
    ["End", "max", -1],
  ]) {
    await page.getByRole("slider", { name: "Scale", exact: true }).press(key);
    const { scale } = (await settled(page)).spectral.graph;
    expect(Math.sign(scale - (await map.getByRole("slider").getAttribute(`aria-value${end}`)))).toBe(side);
  }
});

test("a finger that scrolls past the map leaves the scale alone, and one that slides sets it", async ({
  page,
}) => {
  const { scale } = (await open(page, "dataset=rings")).spectral.graph;
  const slider = (await openMap(page)).getByRole("slider");
  const devtools = await page.context().newCDPSession(page);
  const swipe = async (right, down) => {
    await slider.scrollIntoViewIfNeeded();
    const { x, y } = await slider.boundingBox();
    for (const [step, type] of ["touchStart", "touchMove", "touchMove", "touchEnd"].entries()) {
      const touchPoints = step < 3 ? [{ x: x + 600 + step * right, y: y + 200 + step * down }] : [];
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    return (await settled(page)).spectral.graph.scale;
  };
  expect(await swipe(2, 30)).toBe(scale);
  expect(await swipe(30, 0)).toBeGreaterThan(scale);
});
