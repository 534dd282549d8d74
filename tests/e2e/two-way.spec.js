// The two-way story, against figures that can be worked by hand.

import { press } from "./gestures.js";
import { expect, expectNoViolation, open, test } from "./playground.js";

/** A score's cells: at the threshold, for the sign split and for the best sweep cut. */
const scores = (page, name) =>
  page
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name, exact: true }) })
    .getByRole("cell");

test("the scores follow the threshold along the two triangles", async ({ page }) => {
  await open(page, "dataset=triangles&show=two-way");
  await expect(scores(page, "Sizes")).toHaveText(["3 / 3", "3 / 3", "3 / 3"]);
  await expect(scores(page, "Conductance")).toHaveText(["0.143", "0.143", "0.143"]);
  // λ₂ = (11 − √73) / 12
  await expect(page.locator(".cheeger")).toContainText(/λ₂ = 0\.205.*0\.102.*0\.64\b.*0\.143/s);

  await page.getByRole("slider", { name: "Threshold" }).press("ArrowLeft");
  const byHand = { Sizes: "2 / 4", Cut: "2", RatioCut: "1.5", "Normalised cut": "0.7", Conductance: "0.5" };
  for (const [name, value] of Object.entries(byHand))
    await expect(scores(page, name).first()).toHaveText(value);
  await press(page, "Best sweep cut");
  await expect(scores(page, "Cut").first()).toHaveText("1");
  await expectNoViolation(page, "the two-way cut");
});

test("dragging on the chart moves the threshold among points", async ({ page }) => {
  await open(page, "dataset=moons&show=two-way");
  await expect(scores(page, "Sizes").first()).toHaveText("200 / 200");
  const { x, y, width, height } = await page.locator("sp-values-chart").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 40, y + height / 2, { steps: 3 });
  await page.mouse.up();
  await expect(scores(page, "Sizes")).toHaveText(["399 / 1", "200 / 200", "200 / 200"]);
  await expect(scores(page, "Conductance").first()).toHaveText("1");
});

test("any eigenvector can be enlarged, with its values in order", async ({ page }) => {
  await open(page, "dataset=triangles&laplacian=unnormalized&show=eigenvector");
  const chart = page.locator("sp-values-chart");
  // The ends of the bridge have the values nearest to zero, and at the top of the spectrum the furthest.
  await expect(chart).toContainText(/[1256]\s*[1256]\s*[34]\s*[34]\s*[1256]\s*[1256]\s*Its values/);
  await page.getByRole("combobox", { name: "Eigenvector" }).selectOption({ label: "6: λ₆ = 4.56" });
  await expect(chart).toContainText(/[34](\s*[1256]){4}\s*[34]\s*Its values/);
});

test("a card that is out of sight catches up with other data, and is not printed until it has", async ({
  page,
}) => {
  await open(page, "dataset=karate");
  await page.getByRole("tab", { name: "Experiments" }).click();
  const sizes = page.getByRole("region", { name: "Two-way cut" }).getByRole("row", { name: /^Sizes/ });
  await expect(sizes).toContainText("19 / 15");
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => scrollTo(0, 0));
  await expect(sizes).not.toBeInViewport();
  const printsOldSizes = await sizes.evaluate(async (row) => {
    const { store } = document.querySelector("spectral-playground");
    await store.open("rings");
    await store.currentResult();
    await new Promise(requestAnimationFrame);
    return row.checkVisibility({ visibilityProperty: true }) && row.textContent.includes("19 / 15");
  });
  expect(printsOldSizes).toBe(false);
  await expect(sizes).toContainText("150 / 150");
  await expect(sizes).toBeVisible();
});
