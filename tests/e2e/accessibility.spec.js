import { plotOf, pointCount, press } from "./gestures.js";
import { expect, expectNoViolation, open, PAGE, settled, test } from "./playground.js";

const MENU = { fromShadowDom: ["spectral-playground", "sp-layout", ".header"] };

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
    for (const opener of ["Options", "More data", "Menu"]) {
      await press(page, opener);
      // An open menu lies over other controls, so it is judged alone.
      await expectNoViolation(page, opener, opener === "Menu" ? MENU : undefined);
      await page.keyboard.press("Escape");
    }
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

test("a term explains itself on hover and on focus, and Escape puts the explanation away", async ({
  page,
}) => {
  await open(page);
  const word = page.getByRole("heading", { name: "Eigenvalues" }).locator("sp-term");
  const tip = page.getByRole("tooltip");
  await word.hover();
  await tip.hover();
  await expect(tip).toContainText("springs");
  await page.mouse.move(0, 0);
  await expect(tip).toHaveCount(0);
  await word.locator("[tabindex]").focus();
  await expect(tip).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Escape");
  await expect(tip).toHaveCount(0);
});

test("the focus outlives Clear, the last Undo, and a choice from a menu", async ({ page }) => {
  await open(page);
  const button = (name) => page.getByRole("button", { name, exact: true });
  for (const name of ["Clear", "Undo"]) {
    await button(name).press("Enter");
    await expect(button(name)).toBeDisabled();
    await expect(button(name)).toBeFocused();
  }
  await button("More data").press("Enter");
  await button("Bridge").press("Enter");
  await expect(button("More data")).toBeFocused();
  await expect(button("Bridge")).toHaveAttribute("aria-pressed", "true");
});

for (const [theme, background] of [
  ["light", "#ffffff"],
  ["dark", "#1c2027"],
]) {
  test(`100 clusters all look different and stand out from the plot, in ${theme}`, async ({ page }) => {
    await open(page, `dataset=noise&n=400&k=100&graph=knn&theme=${theme}&show=spectral`);
    const markers = await page
      .locator(".legend path")
      .evaluateAll((paths) =>
        paths.map((path) => ({ shape: path.getAttribute("d"), color: path.getAttribute("fill") })),
      );
    const channels = (color) => color.match(/\w\w/g).map((hex) => Number.parseInt(hex, 16));
    const luminance = (color) =>
      channels(color).reduce(
        (sum, value, at) => sum + [0.2126, 0.7152, 0.0722][at] * ((value / 255 + 0.055) / 1.055) ** 2.4,
        0.05,
      );
    expect(new Set(markers.map(({ color }) => color)).size).toBe(100);
    for (const [at, { shape, color }] of markers.entries()) {
      const [darker, lighter] = [color, background].map(luminance).sort();
      expect(lighter / darker, color).toBeGreaterThanOrEqual(3);
      for (const twin of markers.slice(0, at).filter((other) => other.shape === shape)) {
        const apart = Math.hypot(
          ...channels(color).map((value, channel) => value - channels(twin.color)[channel]),
        );
        expect(apart, `${color} and ${twin.color}`).toBeGreaterThan(30);
      }
    }
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a term explains itself on a tap, within the screen", async ({ page }) => {
    await open(page);
    await page.getByRole("region", { name: "Spectral" }).getByText("ARI", { exact: true }).tap();
    await expect(page.getByRole("tooltip")).toContainText("Adjusted Rand index");
    await expect(page.getByRole("tooltip")).toBeInViewport({ ratio: 1 });
    await plotOf(page, "k-means").tap();
    await expect(page.getByRole("tooltip")).toHaveCount(0);
  });

  test("no tab scrolls sideways", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page);
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    expect(await width()).toBe(360);
    for await (const tab of eachTab(page)) expect(await width(), tab).toBe(360);
  });
});
