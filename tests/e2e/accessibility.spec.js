import { plotOf, pointCount, press } from "./gestures.js";
import { expect, expectNoViolation, open, PAGE, settled, test } from "./playground.js";

/** Opens each tab in turn, and waits for the workers to have filled it. */
async function* eachTab(page) {
  for (const tab of await page.getByRole("tablist", { name: "In depth" }).getByRole("tab").all()) {
    await tab.click();
    await expect
      .poll(() => page.locator("spectral-playground").evaluate(({ store }) => store.engine.isIdle))
      .toBe(true);
    yield await tab.innerText();
  }
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing on any tab or dialog, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await open(page, "k=none");
    await expectNoViolation(page, "first screen");
    for await (const tab of eachTab(page)) await expectNoViolation(page, tab);
    for (const dialog of ["Share", "Embed"]) {
      await press(page, dialog);
      await expect(page.getByRole("dialog")).toBeVisible();
      await expectNoViolation(page, dialog);
      await press(page, "Close");
    }
  });
}

test("points can be placed and erased with the keyboard alone", async ({ page }) => {
  await page.goto(`${PAGE}#dataset=blank&k=2`);
  await page.getByRole("button", { name: "Pen", exact: true }).press("Enter");
  await plotOf(page, "Spectral").focus();
  const keys = [
    "Enter",
    "ArrowUp",
    "Enter",
    ...new Array(5).fill("Shift+ArrowRight"),
    "Space",
    "ArrowDown",
    "Space",
  ];
  for (const key of keys) await page.keyboard.press(key);
  const { labels } = (await settled(page)).spectral;
  expect(labels.map((label) => label === labels[0])).toEqual([true, true, false, false]);
  await page.getByRole("button", { name: "Eraser" }).press("Enter");
  for (const key of ["Shift+ArrowLeft", "Shift+ArrowRight", "Enter"])
    await plotOf(page, "Spectral").press(key);
  expect(await pointCount(page)).toBe(2);
});

test("plots have summaries, the chart has a table, and results are announced", async ({ page }) => {
  await open(page);
  await expect(
    page.getByRole("img", { name: "300 points in 2 clusters, of sizes 150, 150" }).first(),
  ).toBeVisible();
  await expect(
    page.getByRole("region", { name: "Eigenvalues" }).getByRole("row", { name: "2 1.56e-9" }),
  ).toHaveCount(1);
  await page.getByRole("button", { name: "Gap after 2" }).press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(
    page.getByRole("status").filter({ hasText: "Spectral clustering found 3 clusters" }),
  ).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  async function swipeUp(page) {
    const { x, y, width, height } = await plotOf(page, "Spectral").boundingBox();
    const session = await page.context().newCDPSession(page);
    for (let step = 0; step <= 10; step++) {
      const touchPoints = [{ x: x + width / 2, y: y + height * (0.9 - 0.07 * step) }];
      await session.send("Input.dispatchTouchEvent", {
        type: step ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  test("a swipe over a plot scrolls the page and draws nothing", async ({ page }) => {
    await open(page);
    await swipeUp(page);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
    expect(await pointCount(page)).toBe(300);
  });

  test("once a tool is chosen, the same swipe draws", async ({ page }) => {
    await open(page);
    await page.getByRole("button", { name: "Brush" }).tap();
    await swipeUp(page);
    await expect.poll(() => pointCount(page)).toBeGreaterThan(350);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("no tab scrolls sideways", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page);
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    expect(await width()).toBe(360);
    for await (const tab of eachTab(page)) expect(await width(), tab).toBe(360);
  });
});
