// On a projector, on paper, in a slide's picture, and in a host's layout.

import { installDriver } from "./driver.js";
import { plotOf, press } from "./gestures.js";
import { test } from "./hosts.js";
import { expect, expectNoViolation, open, settled } from "./playground.js";
import { downloaded } from "./tables.js";
import { act } from "./tour.js";

const region = (page, name) => page.getByRole("region", { name, exact: true });

test.describe("on a projector", () => {
  test.use({ viewport: { width: 1920, height: 1080 }, reducedMotion: "reduce" });

  test("a presentation fills the screen with large type, and a clicker steps through the method", async ({
    page,
  }) => {
    await open(page);
    await press(page, "Present");
    const verdict = page.locator("[data-verdict]");
    await expect(verdict).toBeInViewport({ ratio: 1 });
    const { y, height } = await verdict.boundingBox();
    expect(y + height).toBeGreaterThan(1000);
    expect((await page.getByText("groups what is close").boundingBox()).height).toBeGreaterThan(28);
    await expectNoViolation(page, "presenting");

    // The slider has the focus after a drag, and must not take the clicker's keys.
    const slider = page.getByRole("slider", { name: "Scale" });
    await slider.click();
    const place = await slider.inputValue();
    for (const [key, name] of [
      ["PageDown", "Springs"],
      ["ArrowRight", "Graph"],
      ["PageUp", "Springs"],
      ["ArrowLeft", "Spectral"],
    ]) {
      await page.keyboard.press(key);
      await expect(region(page, name)).toBeInViewport({ ratio: 0.99 });
    }
    await expect(slider).toHaveValue(place);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("button", { name: "Menu" })).toBeFocused();
  });

  test("every slide fits the screen", async ({ page }) => {
    await page.addInitScript(installDriver);
    await open(page, "dataset=karate");
    await press(page, "Present");
    const slide = page.locator("sp-slide");
    while (!(await region(page, "Scale map").isVisible())) {
      await page.keyboard.press("PageDown");
      await expect(slide.locator(".panel")).toBeVisible();
      await page.evaluate(() => driver.idle());
      await expect(slide.locator(".panel")).toBeInViewport({ ratio: 0.999 });
    }
  });

  test("in a tour, the clicker steps through the tour", async ({ page }) => {
    await open(page, "tour=start");
    await expect(region(page, "Tour")).toContainText("1 of");
    await press(page, "Present");
    await expect(async () => {
      await page.keyboard.press("PageDown");
      await expect(region(page, "Tour")).not.toContainText("· 1 of", { timeout: 2000 });
    }).toPass();
    await expect(page.getByRole("button", { name: "Stop presenting" })).toBeVisible();
  });
});

test("on springs, the slow way moves each ring as one, and it holds still for those who ask", async ({
  page,
}) => {
  const { labels } = (await open(page, "show=springs")).spectral;
  const plot = region(page, "Springs").locator("sp-scatter");
  const heights = () => plot.evaluate(({ positions }) => Array.from(positions.filter((_, at) => at % 2)));
  const first = await heights();
  let moves;
  await expect
    .poll(async () => {
      moves = (await heights()).map((height, at) => height - first[at]);
      return Math.max(...moves.map(Math.abs));
    })
    .toBeGreaterThan(0.2);
  const ofRing = [0, 1].map((ring) => moves[labels.indexOf(ring)]);
  expect(ofRing[0] * ofRing[1]).toBeLessThan(0);
  expect(Math.max(...moves.map((move, at) => Math.abs(move - ofRing[labels[at]])))).toBeLessThan(0.01);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "show=springs");
  await expect(page.getByRole("button", { name: "Shake", exact: true })).toBeVisible();
});

test("a handout is one light page, with the settings in place of the controls", async ({ page }) => {
  await open(page, "theme=dark");
  const pdf = String(await page.pdf({ format: "A4" }));
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
  await expect(page.locator(".frame")).toHaveClass(/dark/);

  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".frame")).not.toHaveClass(/dark/);
  await expect(page.getByText("Rings, 300 points · k = 2 · Gaussian graph, s = 0.2703")).toBeVisible();
  await expect(page.locator("button, input, select").filter({ visible: true })).toHaveCount(0);
  await expect(plotOf(page, "Spectral").locator("canvas").first()).toHaveCSS("object-fit", "contain");
});

test("on paper the scale map shrinks to the sheet, and the Data tab keeps its rows' names", async ({
  page,
}) => {
  await open(page, "dataset=penguins&show=scale-map,data");
  await expect(page.getByText("The partition here")).toBeVisible();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("dd button").first()).toBeVisible();
  // Paper gives the map no chance to measure itself again.
  const overflow = await page.locator("sp-scale-chart").evaluate((chart) => {
    chart.style.width = "600px";
    const edges = [...chart.shadowRoot.querySelectorAll("text, sp-scatter")].map(
      (part) => part.getBoundingClientRect().right,
    );
    return Math.max(...edges) - chart.getBoundingClientRect().right;
  });
  expect(overflow).toBeLessThanOrEqual(0);
});

test("on a phone that lies on its side, a tour's task and its slider share the screen", async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await open(page, "tour=start");
  for (const _ of [2, 3]) await act(page, "Next");
  for (const part of [region(page, "Tour"), plotOf(page, "Spectral"), page.getByRole("slider")])
    await expect(part).toBeInViewport({ ratio: 0.99 });
});

test("a scatter plot saves as an SVG of vectors, with its ticks, legend and settings", async ({ page }) => {
  await open(page, "dataset=penguins&k=3&seed=7");
  await region(page, "Spectral").getByRole("button", { name: "Save as a picture" }).click();
  const svg = String(await downloaded(page, page.getByRole("button", { name: "SVG" })));
  expect(svg.match(/transform="translate\([^"]*\) scale/g)).toHaveLength(342);
  expect(svg).not.toMatch(/var\(|class=|<image|Fly/);
  const words = svg.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");
  for (const part of ["PC1 (68.8% of variance)", "k = 3", "Gaussian graph, s = 0.5589", "seed 7", "(123)"]) {
    expect(words).toContain(part);
  }
});

test("the element fills a flex row, and keeps to a max-width", async ({ page, site }) => {
  await site.visit(`${site.script}
    <div style="display: flex; width: 900px"><spectral-playground show="spectral"></spectral-playground></div>
    <spectral-playground show="spectral" style="max-width: 400px"></spectral-playground>`);
  const widths = await page
    .locator("spectral-playground")
    .evaluateAll((all) => all.map(({ offsetWidth }) => offsetWidth));
  expect(widths).toEqual([900, 400]);
});

test("each of Embed's frames has all its controls in it, with nothing to scroll, at any width", async ({
  page,
  site,
}) => {
  await page.goto(`${site.dist}/index.html`);
  await settled(page);
  await press(page, "Embed");
  const presets = page.getByRole("combobox", { name: "Show" });
  const snippets = [];
  for (let index = 0; index < (await presets.locator("option").count()); index++) {
    await presets.selectOption({ index });
    snippets.push(await page.getByRole("textbox", { name: "Iframe" }).inputValue());
  }
  for (const snippet of snippets) {
    await site.visit(snippet);
    const frame = page.frameLocator("iframe");
    await settled(frame);
    for (const width of [340, 390, 600, 720, 1000]) {
      await page.setViewportSize({ width, height: 900 });
      const overflow = () =>
        frame
          .locator("html")
          .evaluate((root) => [innerWidth, root.scrollWidth - innerWidth, root.scrollHeight - innerHeight]);
      await expect.poll(overflow, `${snippet} at ${width}`).toEqual([width - 16, 0, 0]);
    }
  }
});
