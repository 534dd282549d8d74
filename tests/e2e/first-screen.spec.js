import { control } from "./folded.js";
import { agreement, drawCircle, plotOf, pointCount, press, type } from "./gestures.js";
import { expect, open, PAGE, settled, test } from "./playground.js";

const region = (page, name) => page.getByRole("region", { name, exact: true });

async function openBlank(page) {
  await page.goto(`${PAGE}#dataset=blank`);
  await expect(region(page, "Spectral")).toContainText("Draw here");
}

test("the page opens from disk on the lesson's rings, within 1280×720 and with no request", async ({
  page,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open(page);
  await expect(region(page, "k-means")).toContainText("ARI 0.004");
  await expect(region(page, "Spectral")).toContainText("ARI 1.000");
  await expect(region(page, "Eigenvalues")).toContainText("gap after 2");
  await expect(page.getByText("s = 0.27")).toBeVisible();
  expect(requests.filter((url) => !url.startsWith(PAGE) && !/^(blob|data|about):/.test(url))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(720);
});

test("spectral clustering separates two nested shapes drawn with the pointer, and k-means does not", async ({
  page,
}) => {
  await openBlank(page);
  await drawCircle(page, "k-means", 0.42);
  const outer = await pointCount(page);
  await drawCircle(page, "Spectral", 0.14);
  const { spectral, kmeans } = await settled(page);
  const drawn = spectral.labels.map((_, index) => (index < outer ? 0 : 1));
  expect(spectral.k).toBe(2);
  expect(agreement(spectral.labels, drawn)).toBe(1);
  expect(agreement(kmeans.labels, drawn)).toBeLessThan(0.8);
});

test("results follow a stroke before it ends, and the view holds still", async ({ page }) => {
  await open(page);
  const plot = plotOf(page, "Spectral");
  const before = await plot.evaluate(({ frame }) => ({ ...frame }));
  await plot.hover({ position: { x: 5, y: 5 } });
  await page.mouse.down();
  await plot.hover({ position: { x: 60, y: 8 } });
  expect((await settled(page)).spectral.labels.length).toBeGreaterThan(310);
  expect(await plot.evaluate(({ frame }) => ({ ...frame }))).toEqual(before);
});

test("the pen, the eraser, clearing and switching data can all be undone and redone", async ({ page }) => {
  await open(page);
  const counts = [300];
  const record = async () => counts.push(await pointCount(page));
  await press(page, "Pen");
  await plotOf(page, "k-means").click();
  await record();
  await press(page, "Eraser");
  await drawCircle(page, "k-means", 0.14);
  await record();
  await press(page, "Moons");
  await settled(page);
  await record();
  await press(page, "Clear");
  await record();
  expect(counts).toEqual([300, 301, counts[2], 400, 0]);
  expect(counts[2]).toBeLessThan(200);
  for (const count of counts.slice(0, -1).reverse()) {
    await press(page, "Undo");
    expect(await pointCount(page)).toBe(count);
  }
  await page.keyboard.press("Control+Shift+Z");
  expect(await pointCount(page)).toBe(301);
});

test("s, gamma and the slider are linked, and a gap in the chart sets k", async ({ page }) => {
  await open(page);
  await type(page, "gamma = sigma", "2");
  expect((await settled(page)).spectral.graph.scale).toBeCloseTo(0.5, 12);
  await expect(page.getByRole("spinbutton", { name: "s", exact: true })).toHaveValue("0.5");
  await page.getByRole("slider", { name: "Scale", exact: true }).press("End");
  expect((await settled(page)).spectral.graph.scale).toBeCloseTo(30 * 0.2703, 2);
  await page.getByRole("button", { name: "Gap after 4" }).click();
  expect((await settled(page)).kmeans.sizes).toHaveLength(4);
  await expect(page.getByRole("spinbutton", { name: "Clusters" })).toHaveValue("4");
});

test("moving the slider takes over from Auto, and Auto takes it back", async ({ page }) => {
  const { graph } = (await open(page, "dataset=spirals")).spectral;
  const auto = page.getByRole("button", { name: "Auto", exact: true });
  await page.getByRole("slider", { name: "Scale", exact: true }).press("ArrowRight");
  const moved = (await settled(page)).spectral.graph;
  expect(moved.kind).toBe(graph.kind);
  expect(moved).not.toEqual(graph);
  await expect(auto).toHaveAttribute("aria-pressed", "false");
  await auto.click();
  expect((await settled(page)).spectral.graph).toEqual(graph);
});

test("clusters keep their colours as k grows, and share them between the panels", async ({ page }) => {
  const slots = (name) => plotOf(page, name).evaluate((plot) => Array.from(plot.slots));
  const { k } = (await open(page, "dataset=blobs&noise=0.4")).spectral;
  const before = await slots("Spectral");
  expect(await slots("k-means")).toEqual(before);
  await type(page, "Clusters", String(k + 1));
  await settled(page);
  const changedTo = (await slots("Spectral")).filter((slot, index) => slot !== before[index]);
  expect(new Set(changedTo)).toEqual(new Set([k]));
});

test("the true labels show which points each method misplaces", async ({ page }) => {
  await open(page);
  await (await control(page, "checkbox", "True labels")).check();
  await expect(region(page, "Spectral")).toContainText(/\b0 misplaced/);
  await expect(region(page, "k-means")).toContainText(/1[34]\d misplaced/);
});

test("an error names its cause and leaves the points in place", async ({ page }) => {
  await open(page, "k=2");
  const element = page.locator("spectral-playground");
  await element.evaluate((playground) => Object.assign(playground, { points: [[0, 0], [1]] }) && null);
  await expect(page.getByRole("alert")).toContainText(/row/i);
  expect(await pointCount(page)).toBe(300);
  await element.evaluate((playground) => Object.assign(playground, { points: [[0], [0], [5], [5]] }) && null);
  await type(page, "Clusters", "3");
  await expect(page.getByRole("alert")).toContainText("distinct");
  expect(await pointCount(page)).toBe(4);
  await type(page, "Clusters", "2");
  expect(agreement((await settled(page)).spectral.labels, [0, 0, 1, 1])).toBe(1);
});

for (const method of ["nystrom", "subsample"]) {
  test(`${method} is labelled approximate, with its time and its agreement with the exact answer`, async ({
    page,
  }) => {
    await open(page, "dataset=blobs&k=3&graph=rbf");
    await (await control(page, "combobox", "Method")).selectOption(method);
    expect((await settled(page)).spectral.approximate).toBe(true);
    await expect(page.getByText("Approximate:").locator("..")).toContainText(
      /took .+ exact answer took .+ ARI −?\d\.\d{3}/,
    );
  });
}

test("true groups that have names get a legend", async ({ page }) => {
  await open(page, "dataset=penguins&truth=true");
  await expect(region(page, "Spectral")).toContainText(/Adelie\s*Chinstrap\s*Gentoo\s*68 misplaced/);
});

test("a tab opens in view, and the scale stays within reach of it", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "dataset=penguins");
  await page.getByRole("tab", { name: "Data" }).click();
  await expect(page.getByRole("table", { name: "Medians" })).toBeInViewport({ ratio: 1 });
  await page.getByRole("tab", { name: "How it works" }).click();
  await region(page, "Iterations").scrollIntoViewIfNeeded();
  await expect(page.getByRole("slider", { name: "Scale" })).toBeInViewport();
});

test("a stroke survives its plot being unmeasured or hidden", async ({ page }) => {
  await open(page);
  const plot = page.locator("sp-scatter").first();
  await plot.hover();
  await page.mouse.down();
  const before = await settled(page);
  await plot.evaluate((scatter) => {
    const move = (at) =>
      scatter.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX: at, clientY: at }));
    const { frame } = scatter;
    scatter.frame = new frame.constructor([0, 0, 1, 1], 0, 0);
    move(200);
    scatter.frame = frame;
    scatter.style.display = "none";
    move(210);
    scatter.style.display = "";
  });
  await page.mouse.up();
  expect((await settled(page)).points).toEqual(before.points);
});
