// Drawing changes points only when it is meant to, and never leaves them out of reach.

import { drawCircle, plotOf, pointCount, press } from "./gestures.js";
import { expect, open, PAGE, settled, test } from "./playground.js";
import { PHONE, swipe } from "./touch.js";

const UPWARDS = [0.5, 0.9, 0.5, 0.2];

const button = (page, name) => page.getByRole("button", { name, exact: true });
const scaleOf = (page, name = "Spectral") => plotOf(page, name).evaluate(({ frame }) => frame.scale);
const scrolled = (page) => page.evaluate(() => scrollY);

const outOfView = (page) =>
  plotOf(page, "Spectral").evaluate(
    ({ positions, frame }) => positions.length / 2 - frame.pointsInView(positions).length,
  );

async function openBlank(page, settings = "") {
  await page.goto(`${PAGE}#dataset=blank&${settings}`);
  await expect(page.getByText("Draw here").first()).toBeVisible();
}

/** Opens a drawing by its link, with no tools. */
async function openGivenPoints(page) {
  await openBlank(page, "k=2");
  await drawCircle(page, "Spectral", 0.3);
  await settled(page);
  await press(page, "Share");
  const link = await page.getByRole("dialog").getByRole("textbox").first().inputValue();
  await open(page, `${new URL(link).hash.slice(1)}&show=k-means,spectral,eigenvalues,clusters,scale`);
  return pointCount(page);
}

test("points that arrive without the tools stay as they are", async ({ page }) => {
  const count = await openGivenPoints(page);
  await plotOf(page, "Spectral").click();
  await plotOf(page, "Spectral").press("Enter");
  expect(await pointCount(page)).toBe(count);
});

test("a canvas that arrives empty takes stroke after stroke without the tools, until it is given points", async ({
  page,
}) => {
  await openBlank(page, "show=spectral");
  await plotOf(page, "Spectral").click();
  await plotOf(page, "Spectral").click();
  expect(await pointCount(page)).toBe(12);
  await page.locator("spectral-playground").evaluate((element) => {
    element.points = [
      [0, 0],
      [1, 1],
      [5, 5],
    ];
  });
  await settled(page);
  await plotOf(page, "Spectral").click();
  expect(await pointCount(page)).toBe(3);
});

test("the scores go on counting the labelled points after a stroke", async ({ page }) => {
  await open(page);
  await plotOf(page, "k-means").click();
  await settled(page);
  await expect(page.getByRole("region", { name: "Spectral" })).toContainText(/ARI \d\.\d{3}/);
  await expect(page.getByText("ARI skips the points you added")).toBeVisible();
});

test("Clear leaves a canvas that can be drawn on, whatever was in hand", async ({ page }) => {
  await open(page);
  for (const name of ["Eraser", "Pan", "Fly to the embedding"]) {
    await press(page, name);
    await press(page, "Clear");
    await expect(button(page, "Brush")).toHaveAttribute("aria-pressed", "true");
    await plotOf(page, "Spectral").click();
    expect(await pointCount(page), name).toBe(6);
    await settled(page);
  }
});

test("a drawing stays in view when the window changes its shape, and holds still under the next stroke", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 620 });
  await openBlank(page);
  const plot = plotOf(page, "Spectral");
  const { width, height } = await plot.boundingBox();
  for (const share of [0.06, 0.5, 0.94]) await plot.click({ position: { x: share * width, y: height / 2 } });
  await page.setViewportSize({ width: 1366, height: 900 });
  await expect.poll(() => plot.evaluate(({ frame }) => frame.height)).toBeGreaterThan(height + 100);
  expect(await outOfView(page)).toBe(0);
  const scale = await scaleOf(page);
  await plot.click({ position: { x: 12, y: 12 } });
  await settled(page);
  expect(await scaleOf(page)).toBe(scale);
});

test("both plots zoom about the pointer, pan by a drag, and come back with Fit", async ({ page }) => {
  await open(page);
  const plot = plotOf(page, "Spectral");
  const home = await scaleOf(page);
  const under = (x, y) => plot.evaluate(({ frame }, spot) => frame.toData(...spot), [x, y]);
  const place = await under(100, 100);
  await plot.hover({ position: { x: 100, y: 100 } });
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -200);
  await page.keyboard.up("Control");
  await expect.poll(() => scaleOf(page, "k-means")).toBeCloseTo(1.5 * home);
  expect(await under(100, 100)).toEqual(place.map((value) => expect.closeTo(value, 1)));

  await press(page, "Pan");
  await plot.hover({ position: { x: 100, y: 100 } });
  await page.mouse.down();
  await plot.hover({ position: { x: 200, y: 150 } });
  await page.mouse.up();
  expect(await under(200, 150)).toEqual(place.map((value) => expect.closeTo(value, 1)));
  expect(await pointCount(page)).toBe(300);
  await press(page, "Done panning");

  expect(await outOfView(page)).toBeGreaterThan(0);
  await press(page, "Fit");
  expect(await scaleOf(page)).toBe(home);
  await page.keyboard.press("+");
  expect(await scaleOf(page)).toBeCloseTo(1.5 * home);
  await press(page, "Moons");
  await settled(page);
  expect(await outOfView(page)).toBe(0);
});

test("the pen leaves one point for a click, and evenly spaced ones along a drag", async ({ page }) => {
  await open(page);
  await press(page, "Pen");
  await plotOf(page, "Spectral").click();
  expect(await pointCount(page)).toBe(301);
  const { x, y } = await plotOf(page, "Spectral").boundingBox();
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 220, y + 20, { steps: 3 });
  await page.mouse.up();
  const across = (await settled(page)).points.data.slice(602).filter((_, at) => at % 2 === 0);
  const steps = across.slice(1).map((value, at) => value - across[at]);
  expect(steps.length).toBeGreaterThan(8);
  expect(Math.max(...steps) / Math.min(...steps)).toBeLessThan(1.1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap or a swipe on fresh data draws nothing, even after Clear", async ({ page }) => {
    await open(page);
    await button(page, "Clear").tap();
    await button(page, "Rings").tap();
    await settled(page);
    await plotOf(page, "Spectral").tap();
    await swipe(page, plotOf(page, "Spectral"), UPWARDS);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(20);
    expect(await pointCount(page)).toBe(300);
  });

  test("a tool starts the drawing mode, and Done ends it", async ({ page }) => {
    await open(page);
    await expect(button(page, "Brush")).toHaveAttribute("aria-pressed", "false");
    await button(page, "Brush").tap();
    await swipe(page, plotOf(page, "Spectral"), UPWARDS);
    await expect.poll(() => pointCount(page)).toBeGreaterThan(350);
    expect(await scrolled(page)).toBe(0);
    await button(page, "Done drawing").tap();
    const count = await pointCount(page);
    await swipe(page, plotOf(page, "Spectral"), UPWARDS);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(20);
    expect(await pointCount(page)).toBe(count);
  });

  test("points that arrive without the tools let the page scroll, even after a tap", async ({ page }) => {
    const count = await openGivenPoints(page);
    await plotOf(page, "Spectral").tap();
    await swipe(page, plotOf(page, "Spectral"), UPWARDS);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(10);
    expect(await pointCount(page)).toBe(count);
  });

  test("a pinch zooms, and leaves no points behind", async ({ page }) => {
    await open(page);
    const home = await scaleOf(page);
    await button(page, "Brush").tap();
    await swipe(page, plotOf(page, "Spectral"), [0.4, 0.5, 0.2, 0.5], [0.6, 0.5, 0.8, 0.5]);
    await expect.poll(() => scaleOf(page)).toBeGreaterThan(2 * home);
    expect(await pointCount(page)).toBe(300);
    await expect(button(page, "Undo")).toBeDisabled();
  });

  test("a tap or a slide moves Scale, and a scroll that starts on it does not", async ({ page }) => {
    await open(page);
    const slider = page.getByRole("slider", { name: "Scale" });
    const scale = async () => (await settled(page)).spectral.graph.scale;
    const usual = await scale();
    await slider.tap({ position: { x: 30, y: 15 } });
    await expect.poll(scale).toBeLessThan(usual / 2);
    await swipe(page, slider, [0.15, 0.5, 0.7, 0.5]);
    await expect.poll(scale).toBeGreaterThan(2 * usual);
    const [before, place] = [await scale(), await slider.inputValue()];
    await swipe(page, slider, [0.2, 0.5, 0.22, -4]);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(20);
    expect(await scale()).toBe(before);
    await expect(slider).toHaveValue(place);
  });
});
