import { plotOf, press } from "./gestures.js";
import { expect, expectNoViolation, open, settled, test } from "./playground.js";

const region = (page, name) => page.getByRole("region", { name, exact: true });
const stateOf = (page, name) =>
  page.locator("spectral-playground").evaluate(({ store }, name) => store.state[name], name);

/** Where a place in the data's units is on the screen. */
async function screenOf(plot, x, y) {
  await plot.scrollIntoViewIfNeeded();
  await expect.poll(() => plot.evaluate(({ frame }) => frame.width)).toBeGreaterThan(0);
  const box = await plot.boundingBox();
  const spot = await plot.evaluate(({ frame }, [x, y]) => [frame.x(x), frame.y(y)], [x, y]);
  return [box.x + spot[0], box.y + spot[1]];
}

async function place(page, points, settings) {
  await open(page, settings);
  await page.locator("spectral-playground").evaluate((element, points) => {
    element.points = points;
  }, points);
  await settled(page);
}

const LINE = [0, 0.25, 0.5, 1, 2].map((x) => [x, 0]);

test("a closed tab builds nothing, and an open one has five steps with formulas", async ({ page }) => {
  await open(page);
  await expect(page.locator("sp-picker")).toHaveCount(0);
  await page.getByRole("tab", { name: "How it works" }).click();
  for (const name of ["Graph", "Matrix", "Eigenvectors", "Embedding", "Iterations"]) {
    await expect(region(page, name).locator("math").first()).toBeVisible();
    await expect(region(page, name).locator("sp-picker").first()).toBeVisible();
  }
});

test("two points give their distance and affinity, and the matrix has the same numbers", async ({ page }) => {
  await place(page, LINE, "k=2&scale=0.5&show=graph,matrix");
  const plot = region(page, "Graph").locator("sp-picker");
  await page.mouse.click(...(await screenOf(plot, 0, 0)));
  await page.mouse.move(...(await screenOf(plot, 1, 0)));
  await expect(region(page, "Graph").getByRole("status")).toHaveText(
    /Point 1 has 3 links .*degree 1\.625\..*Point 4 is at distance 1, with affinity\s+0\.1353/s,
  );
  await press(page, "Input order");
  const rows = page.getByRole("table", { name: "Weights W" }).getByRole("row");
  await expect(rows.nth(1).getByRole("cell")).toHaveText(["0", "0.8825", "0.6065", "0.1353", "0.0003"]);
  await expect(rows.nth(1)).toHaveClass("lit");
  await expectNoViolation(page, "a matrix of numbers");
});

test("a point hovered in one view is circled in the others", async ({ page }) => {
  const { points } = await open(page, "show=spectral,matrix,eigenvectors,embedding,iterations");
  await expect(page.locator("sp-picker")).toHaveCount(17);
  const overlays = () =>
    page
      .locator("sp-picker")
      .evaluateAll((plots) => plots.map((plot) => plot.shadowRoot.querySelectorAll("canvas")[1].toDataURL()));
  const spot = await screenOf(plotOf(page, "Spectral"), points.data[0], points.data[1]);
  const before = await overlays();
  await page.mouse.move(...spot);
  await expect
    .poll(async () => (await overlays()).filter((picture, at) => picture !== before[at]).length)
    .toBe(17);
});

test("an eigenvector's picture and its dot on the chart light up together", async ({ page }) => {
  await open(page, "show=eigenvectors");
  await page.getByRole("application", { name: /^λ₂ = 1\.\d+e-9/ }).focus();
  await expect(page.locator("circle").nth(1)).toHaveClass(/lit/);
  const dot = await page.locator("circle").nth(4).boundingBox();
  await page.mouse.move(dot.x + dot.width / 2, dot.y + dot.height / 2);
  await expect(page.locator(".small-plots .lit")).toContainText("λ₅");
});

test("the rings become two spots, a spot selects its ring, and the morph starts at the data", async ({
  page,
}) => {
  const { spectral } = await open(page, "show=embedding");
  const status = region(page, "Embedding").getByRole("status");
  await expect(status).toContainText(/300 points fall on\s+2 spots/);
  const plot = page.locator("sp-picker").last();
  await page.mouse.click(...(await screenOf(plot, spectral.embedding[0], spectral.embedding[1])));
  expect(await stateOf(page, "selection")).toEqual([...Array(150).keys()]);
  await press(page, "Before scaling");
  await expect(status).toContainText(/fall on\s+\d{2,} spots/);
  await page.getByRole("slider", { name: "Morph" }).press("Home");
  await expect(plot).toHaveAccessibleName(/^0% of the way/);
});

test("k-means steps to its end, at once when motion is reduced", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "show=iterations");
  await press(page, "One frame on");
  await expect(region(page, "Iterations").getByRole("status")).toContainText("Round 1: each point joins");
  await press(page, "Play");
  expect(await page.locator("figcaption").allInnerTexts()).toEqual([
    expect.stringMatching(/^In the embedding: .*settled$/),
    expect.stringMatching(/^In the original space: .*settled$/),
  ]);
});

test("ink dropped by keyboard fills its ring before any of it leaks", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "show=ink");
  await page.locator("sp-picker").press("Enter");
  const readout = page.locator(".readout");
  await expect(readout).toContainText(/100% of its cluster is inked and [23]\d% of the ink has left/);
  await expect(readout).toContainText(/1\/λ₂ is 6\d0 million steps/);
  await page.getByRole("slider", { name: "Time" }).fill("25");
  await expect(readout).toContainText(/After 10,000 steps, 100% of its cluster is inked and 0% of the ink/);
});

test("a lasso around the inner ring ties with spectral clustering, by keyboard and by mouse", async ({
  page,
}) => {
  await open(page, "show=cut");
  const cells = (name) => page.getByRole("row", { name }).getByRole("cell");
  const plot = page.locator("sp-picker");
  await expect(cells("k-means").last()).toContainText("lowest");
  const spectral = await cells("Spectral clustering").allTextContents();
  expect(spectral).toEqual([
    "150 / 150",
    expect.stringMatching(/e-9, lowest$/),
    expect.stringMatching(/^[45]\.\d+$/),
  ]);

  await screenOf(plot, 0, 0);
  for (const side of ["Left Left Up Up", "Right ".repeat(4), "Down ".repeat(4), "Left ".repeat(4)]) {
    for (const way of side.trim().split(" ")) await plot.press(`Shift+Arrow${way}`);
    await plot.press("Space");
  }
  await expect(cells("You")).toHaveText(spectral);
  await plot.press("Escape");
  await expect(cells("You")).toHaveText(["–", "–", "–"]);

  for (let corner = 0; corner < 12; corner++) {
    await page.mouse.move(
      ...(await screenOf(plot, 2 * Math.cos(corner / 1.91), 2 * Math.sin(corner / 1.91))),
    );
    if (corner === 0) await page.mouse.down();
  }
  await page.mouse.up();
  await expect(cells("You")).toHaveText(spectral);
});

test("at 20,000 points the views say that they thin and bin", async ({ page }) => {
  await open(page, "dataset=rings&n=20000&k=2&graph=knn&show=graph,matrix");
  await expect(region(page, "Graph")).toContainText("A sample of 8,000 links");
  await expect(region(page, "Matrix")).toContainText("20,000 points are binned into 400 rows");
});

test("every view copes with one point, copies, one column, a stray and an approximation", async ({
  page,
}) => {
  const show = "show=graph,matrix,eigenvectors,embedding,iterations,ink";
  await page.setViewportSize({ width: 1280, height: 4000 });
  for (const [points, settings] of [
    [[[1, 1]], "k=1"],
    [[[0], [0], [0], [5], [5], [5]], "k=2&graph=knn&laplacian=unnormalized"],
    [[...LINE, [900, 900]], "k=3&scale=0.5&laplacian=random-walk"],
  ]) {
    await place(page, points, `${settings}&${show}`);
    await expect(page.locator("sp-player")).toHaveCount(3);
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    await expect(page.locator(".picture", { hasText: /NaN|Infinity|undefined/ })).toHaveCount(0);
  }
  await open(page, "nystrom=50&show=graph");
  await press(page, "Use the exact method");
  await expect(region(page, "Graph")).toContainText("links that weigh 0.01 or more");
});
