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

test("the first screen has at most 32 controls, and the rest are one press away", async ({ page }) => {
  await open(page);
  const controls = page.locator("button, input, select, a[href]").filter({ visible: true });
  expect(await controls.count()).toBeLessThanOrEqual(32);
  const folded = {
    button: [
      "Stretched",
      "Densities",
      "Bridge",
      "Noise",
      "Penguins",
      "Wholesale",
      "Blank",
      "Dark theme",
      "linear",
    ],
    combobox: ["Graph", "Laplacian", "Method"],
    spinbutton: ["s", "gamma = sigma", "Seed", "Points"],
    slider: ["Noise"],
    checkbox: ["True labels"],
  };
  for (const [role, names] of Object.entries(folded)) {
    for (const name of names) {
      await expect(await control(page, role, name)).toBeVisible();
      await page.keyboard.press("Escape");
    }
  }
});

/** How many pixels of a plot are painted, and how many of those are as dark as the links that are cut. */
const inkOf = (page, name) =>
  plotOf(page, name)
    .locator("canvas")
    .first()
    .evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const ink = { all: 0, dark: 0 };
      for (let at = 0; at < data.length; at += 4) {
        if (data[at + 3] > 40) ink.all++;
        if (data[at + 3] > 40 && Math.max(...data.subarray(at, at + 3)) < 100) ink.dark++;
      }
      return ink;
    });

test("links grow with the scale until they bridge the rings, and those that are cut are marked", async ({
  page,
}) => {
  await open(page);
  await expect(region(page, "Spectral")).toContainText("0 links cut");
  const short = await inkOf(page, "Spectral");
  expect(short.all).toBeGreaterThan(1.1 * (await inkOf(page, "k-means")).all);
  expect(short.dark).toBe(0);
  await type(page, "s", "0.55");
  await settled(page);
  expect((await inkOf(page, "Spectral")).dark).toBeGreaterThan(100);
  await press(page, "Links");
  await expect.poll(async () => (await inkOf(page, "Spectral")).dark).toBe(0);
});

for (const [dataset, k] of [
  ["rings", 2],
  ["blobs&noise=0.3&graph=knn", 4],
]) {
  test(`the points of ${dataset} fly to ${k} separate spots in the embedding, and back`, async ({ page }) => {
    await open(page, `dataset=${dataset}&k=${k}`);
    const spots = () =>
      plotOf(page, "Spectral").evaluate(({ marks: { positions }, frame }) => {
        const found = [];
        for (let at = 0; at < positions.length; at += 2) {
          const [x, y] = [frame.x(positions[at]), frame.y(positions[at + 1])];
          if (found.every((spot) => Math.hypot(spot[0] - x, spot[1] - y) > 8)) found.push([x, y]);
        }
        return found.length;
      });
    const before = await spots();
    await press(page, "Fly to the embedding");
    await expect.poll(spots).toBe(k);
    const count = await pointCount(page);
    await plotOf(page, "Spectral").click();
    expect(await pointCount(page)).toBe(count);
    await press(page, "Fly back");
    await expect.poll(spots).toBe(before);
  });
}

test("the chart spreads Wholesale's eigenvalues out, and keeps zero apart", async ({ page }) => {
  await open(page, "dataset=wholesale");
  const chart = page.locator("sp-eigenvalue-chart");
  const [zero, ...rest] = await chart
    .locator("circle")
    .evaluateAll((dots) => dots.map((dot) => dot.cy.baseVal.value));
  const lane = await chart.locator(".zeros").evaluate((rect) => rect.y.baseVal.value);
  expect(zero).toBeGreaterThan(lane);
  expect(rest[0]).toBeLessThan(lane);
  expect(rest[0] - rest.at(-1)).toBeGreaterThan(lane / 3);
});

test("a table's plot has ticks at the right places, and says what was done to its columns", async ({
  page,
}) => {
  await open(page, "dataset=penguins&plot=1,3");
  await expect(plotOf(page, "Spectral")).toContainText("(standardised)");
  const errors = await plotOf(page, "Spectral").evaluate(({ shadowRoot, frame }) =>
    [...shadowRoot.querySelectorAll("g[text-anchor] text")]
      .slice(0, -1)
      .map((tick) => Math.abs(tick.getAttribute("x") - frame.x(Number(tick.textContent.replace("−", "-"))))),
  );
  expect(errors.length).toBeGreaterThan(2);
  expect(Math.max(...errors)).toBeLessThan(0.01);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("the plots, Scale and the verdict share the screen, under a header of one line", async ({ page }) => {
    for (const settings of ["", "scale=3", "dataset=smiley", "dataset=penguins"]) {
      await open(page, settings);
      const wanted = [
        plotOf(page, "k-means"),
        plotOf(page, "Spectral"),
        page.getByRole("slider"),
        page.locator("[data-verdict]"),
      ];
      for (const part of wanted) await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect((await page.locator(".header").boundingBox()).height).toBeLessThan(40);
    await press(page, "Share");
    await expect(page.getByRole("dialog")).toBeVisible();
  });

  test("a long legend wraps, and shows every cluster's number and size", async ({ page }) => {
    const { sizes } = (await open(page, "dataset=noise&k=14&graph=knn")).spectral;
    const entries = region(page, "Spectral").getByRole("listitem");
    await expect(entries).toHaveText(sizes.map((size, at) => `${at + 1} (${size})`));
    for (const entry of await entries.all()) await expect(entry).toBeInViewport({ ratio: 1 });
  });
});
