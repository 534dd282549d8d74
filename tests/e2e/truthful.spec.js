// What is shown and saved follows from the scene, and not from how it came about or from an older result.

import { readFileSync } from "node:fs";
import { installDriver } from "./driver.js";
import { drawCircle, plotOf, press, type } from "./gestures.js";
import { expect, open, PAGE, settled, test } from "./playground.js";

const region = (page, name) => page.getByRole("region", { name, exact: true });
const slotsOf = (page, name) => plotOf(page, name).evaluate((plot) => Array.from(plot.slots ?? []));
const colors = async (page) => [await slotsOf(page, "Spectral"), await slotsOf(page, "k-means")];
const setPoints = (page, points) =>
  page
    .locator("spectral-playground")
    .evaluate((element, points) => void Object.assign(element, { points }), points);

/** Rubs out the points at one place, in the data's units. */
async function erase(page, at) {
  await press(page, "Eraser");
  const plot = plotOf(page, "Spectral");
  await plot.click({
    position: await plot.evaluate(({ frame }, [x, y]) => ({ x: frame.x(x), y: frame.y(y) }), at),
  });
}

/** Tight groups of eight points along a line, at these places. */
const groupsAt = (...places) =>
  places.flatMap((x) =>
    Array.from({ length: 8 }, (_, at) => [x + 0.05 * Math.cos(at), 0.05 * Math.sin(2 * at)]),
  );

test("a link, a file and a reload all show the sender's colours", async ({ page }) => {
  await open(page, "dataset=blobs&noise=0.4&k=2");
  for (const k of ["4", "7", "5"]) {
    await type(page, "Clusters", k);
    await settled(page);
  }
  const sent = await colors(page);
  await press(page, "Share");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link, "the history has left its mark").toContain("colors=");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as a file")]);
  await page.reload();
  await settled(page);
  expect(await colors(page)).toEqual(sent);
  await open(page, link.split("#")[1]);
  expect(await colors(page)).toEqual(sent);
  await open(page);
  await press(page, "Share");
  await page
    .getByRole("dialog")
    .locator("input[type=file]")
    .setInputFiles(await download.path());
  await expect.poll(() => colors(page)).toEqual(sent);
});

test("erasing a cluster leaves the colours of those that can keep their numbers", async ({ page }) => {
  await open(page);
  await setPoints(page, groupsAt(0, 10, 20, 30));
  await expect.poll(async () => (await settled(page)).spectral.k).toBe(4);
  await erase(page, [0, 0]);
  const { spectral } = await settled(page);
  expect([0, 8, 16].map((point) => spectral.labels[point])).toEqual([1, 2, 0]);
  expect(await colors(page)).toEqual([spectral.labels, spectral.labels]);
});

test("a cluster's label is its colour, and no two clusters have the same", async ({ page }) => {
  await open(page, "dataset=noise&k=30&graph=knn");
  const fills = await region(page, "Spectral")
    .locator("svg path[fill]")
    .evaluateAll((paths) => paths.map((path) => path.getAttribute("fill")));
  expect(new Set(fills).size).toBe(30);
  await type(page, "Clusters", "4");
  const { spectral, kmeans } = await settled(page);
  expect(await colors(page)).toEqual([spectral.labels, kmeans.labels]);
  expect(new Set(spectral.labels)).toEqual(new Set([0, 1, 2, 3]));
});

test("scores go on counting the labelled points after drawing, in a link too", async ({ page }) => {
  await open(page, "truth=true");
  await drawCircle(page, "Spectral", 0.43);
  await settled(page);
  await expect(page).toHaveURL(/scene=/);
  for (const visit of [() => {}, () => open(page, page.url().split("#")[1])]) {
    await visit();
    await expect(region(page, "Spectral")).toContainText(/ARI\s*1\.000/);
    await expect(region(page, "Spectral")).toContainText(/\b0 misplaced/);
  }
});

test("the misplaced are counted under the best pairing, not the greedy one", async ({ page }) => {
  // Clusters of 9 and 4 points overlap the true groups as [[5, 4], [4, 0]].
  const data = [...groupsAt(0), [0, 0], ...groupsAt(10).slice(0, 4)].flat();
  const labels = [0, 0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0];
  const settings = { k: 2, graph: "rbf", scale: 1, truth: true };
  const scene = {
    format: "spectral-playground",
    version: 1,
    origin: "drawn",
    settings,
    points: { dims: 2, data },
    truth: { labels },
  };
  await page.addInitScript(installDriver);
  await open(page);
  await page.evaluate((text) => driver.drop(text, "scene.json"), JSON.stringify(scene));
  await expect(region(page, "Spectral")).toContainText(/\b5 misplaced/);
});

test("the sum of squares falls on the frame where the centres move", async ({ page }) => {
  await open(page, "dataset=moons&show=iterations");
  const caption = page.locator("figcaption", { hasText: "In the original space" });
  const sums = [];
  for (const move of ["joins its nearest", "moves to the mean"]) {
    await press(page, "One frame on");
    await expect(page.getByRole("status").filter({ hasText: move })).toBeVisible();
    sums.push(Number((await caption.textContent()).match(/squares ([\d.]+)/)[1]));
  }
  expect(sums[1]).toBeLessThan(sums[0]);
});

test("the ink stays on its point when others are erased, and says so when its own is", async ({ page }) => {
  await open(page, "show=tools,spectral,ink");
  await setPoints(page, groupsAt(0, 10, 20));
  await page
    .locator("spectral-playground")
    .evaluate((element) => void Object.assign(element, { selection: [10] }));
  await expect(page.getByText("Ink dropped on point 11")).toBeVisible();
  await erase(page, [0, 0]);
  await expect(page.getByText("Ink dropped on point 3", { exact: true })).toBeVisible();
  await erase(page, [10, 0]);
  await expect(page.getByText("The point that had the ink was erased")).toBeVisible();
  await press(page, "Undo");
  await expect(page.getByText("Ink dropped on point 3", { exact: true })).toBeVisible();
});

test("moving the scale holds the k that Auto had chosen", async ({ page }) => {
  const { k } = (await open(page, "dataset=spirals")).spectral;
  for (const key of ["PageDown", "PageDown", "PageDown", "Home", "End"]) {
    await page.getByRole("slider", { name: "Scale", exact: true }).press(key);
    expect((await settled(page)).spectral.k).toBe(k);
  }
  await expect(page).toHaveURL(new RegExp(`k=${k}`));
});

test("every remedy on offer changes the result, and leaves the focus on the verdict", async ({ page }) => {
  for (const hash of ["dataset=rings&subsample=50", "dataset=rings&scale=2.7", "dataset=blobs&k=7"]) {
    const { graph, k } = (await open(page, hash)).spectral;
    const remedy = page.locator("[data-verdict] > button").first();
    if (hash.includes("subsample") && (await remedy.count()) === 0) continue;
    await remedy.press("Enter");
    const after = (await settled(page)).spectral;
    expect({ graph: after.graph, k: after.k }, hash).not.toEqual({ graph, k });
    await expect(page.locator("[data-verdict]")).toBeFocused();
  }
});

test("a picture asked for during a computation shows what comes of it", async ({ page }) => {
  await page.addInitScript(installDriver);
  await open(page, "dataset=blobs&n=4000&k=2&graph=knn&show=eigenvalues");
  await press(page, "Save as a picture");
  const saved = page.waitForEvent("download");
  await page.evaluate(async () => {
    driver.element().setAttribute("k", "6");
    await null;
    driver.press("SVG");
  });
  expect(readFileSync(await (await saved).path(), "utf8")).toContain("k = 6");
});

test("long work shows its progress, k-means first, and then offers a subsample", async ({ page }) => {
  // The worker's last word is held back, so the work lasts for as long as the test needs.
  await page.addInitScript(() => {
    const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
    const isExact = ({ data }) => data.value?.spectral?.approximate === false;
    Object.defineProperty(Worker.prototype, "onmessage", {
      set(hear) {
        set.call(this, hear && ((event) => isExact(event) || hear(event)));
      },
    });
  });
  await page.goto(`${PAGE}#dataset=blobs&noise=0.4&n=5000`);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect.poll(() => plotOf(page, "k-means").evaluate(({ slots }) => new Set(slots).size)).toBe(4);
  await press(page, "Use a subsample of 2,000");
  expect((await settled(page)).spectral.approximate).toBe(true);
});

test("the chart marks no gap between two zeros", async ({ page }) => {
  await open(page, "show=eigenvalues");
  await page.locator("spectral-playground").evaluate((element) => {
    // A face, whose eyes are single points.
    const arc = (count, radius, step, start = 0) =>
      Array.from({ length: count }, (_, at) =>
        [Math.cos, Math.sin].map((wave) => radius * wave(start + at * step)),
      );
    element.points = [...arc(24, 10, Math.PI / 12), ...arc(6, 5, -0.36, -0.67), [-3.3, 2.9], [3.3, 2.9]];
  });
  await expect.poll(async () => (await settled(page)).spectral.labels.length).toBe(32);
  const { suggestedK, eigenvalues } = (await settled(page)).spectral;
  expect([suggestedK, eigenvalues[3] < 1e-12]).toEqual([2, true]);
  await expect(page.locator("sp-eigenvalue-chart")).toContainText(/zeros past 2\s*are stray pieces/);
  await expect(page.locator("sp-eigenvalue-chart .jump")).toHaveCount(0);
});
