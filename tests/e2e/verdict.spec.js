// The verdict: its remedies, the other likely k, and how sure it is.

import { cluster, init, Session } from "../../dist/core.js";
import { press } from "./gestures.js";
import { expect, open, settled, test } from "./playground.js";

const verdict = (page) => page.locator("[data-verdict]");

test("a remedy mends a scale that is too narrow or too wide", async ({ page }) => {
  for (const [scale, code, remedy] of [
    [0.03, "too-narrow", "Widen the scale"],
    [2.7, "too-wide", "Narrow the scale"],
  ]) {
    await open(page, `dataset=rings&scale=${scale}`);
    await expect(verdict(page)).toHaveAttribute("data-verdict", code);
    await page.getByRole("button", { name: remedy }).click();
    await expect(verdict(page)).toHaveAttribute("data-verdict", "clear");
    expect((await settled(page)).spectral.graph.scale).toBeCloseTo(0.2703, 4);
  }
});

test("the verdict offers the k that has a gap, and admits when none has", async ({ page }) => {
  await open(page, "dataset=blobs&k=7");
  await page.getByRole("button", { name: "Use k = 4" }).click();
  await expect(verdict(page)).toContainText("prefer the simpler method");
  await open(page, "dataset=noise");
  await expect(verdict(page)).toContainText("nothing speaks against a single group");
  await open(page, "dataset=noise&k=3");
  await expect(verdict(page)).toContainText(/evidence .* is weak/);
});

test("where groups nest, the other k is one press away", async ({ page }) => {
  await open(page);
  // Two far pairs of near groups.
  const points = [0, 4, 40, 44].flatMap((x) =>
    Array.from({ length: 40 }, (_, at) => [
      x + Math.sqrt(at / 40) * Math.cos(2.4 * at),
      Math.sqrt(at / 40) * Math.sin(2.4 * at),
    ]),
  );
  await init();
  const { k, alternatives } = cluster(points);
  expect([k, alternatives[0]].toSorted()).toEqual([2, 4]);
  await page
    .locator("spectral-playground")
    .evaluate((element, points) => void Object.assign(element, { points }), points);
  await press(page, `Try k = ${alternatives[0]}`);
  expect((await settled(page)).spectral.k).toBe(alternatives[0]);
});

test("stability arrives after the result, sets the verdict's confidence, and is given for each cluster", async ({
  page,
}) => {
  const { points } = await open(page, "dataset=noise&k=5&graph=knn");
  await init();
  const session = new Session({ ...points, data: Float64Array.from(points.data) });
  const { overall, clusters } = session.stability(session.cluster({ k: 5, graph: { kind: "knn" } }));
  await expect(verdict(page)).toContainText(`Stability ${overall.toFixed(2)}`);
  await expect(verdict(page)).toContainText("left out");
  await page.getByRole("tab", { name: "Data" }).click();
  for (const [label, stability] of clusters.entries()) {
    await expect(page.getByRole("region", { name: `Cluster ${label + 1}` })).toContainText(
      `Stability${stability.toFixed(2)}`,
    );
  }
  await press(page, "Rings");
  await expect(verdict(page)).toContainText("Stability 1.00");
  await expect(verdict(page)).toHaveAttribute("data-confidence", "high");
});
