// Each limit in the README, from both sides: through the library, and through the page.

import { cluster, init, kmeans, readTable } from "../../dist/core.js";
import { pointCount, type } from "./gestures.js";
import { expect, open, settled, test } from "./playground.js";

/** Two far groups. It also runs in the page. */
function groups([n, dims]) {
  const data = new Float64Array(n * dims);
  for (let row = 0; row < n; row++) data[row * dims] = (row % 2) * 1000 + Math.sin(row);
  return { data, dims };
}

/** Ten rows of numbers, padded to this many bytes. It also runs in the page. */
function tableOf(bytes) {
  const rows = Array.from({ length: 10 }, (_, row) => `${row % 3}.5,${(row % 2) * 90}.25,\n`).join("");
  const table = new Uint8Array(bytes).fill(120);
  new TextEncoder().encodeInto(`a,b,note\n${rows.trim()}`, table);
  return table;
}

const SHAPES = [
  {
    limit: "200,000 points",
    most: [200_000, 1],
    past: [200_001, 1],
    message: /200,?001 points is past.*sample/,
  },
  {
    limit: "25,000 columns",
    most: [20, 25_000],
    past: [20, 25_001],
    message: /25,?001 columns is past.*fewer/,
  },
  { limit: "20 million cells", most: [20_000, 1000], past: [20_001, 1000], message: /cells is past.*fewer/ },
];
const tooLarge = (message) =>
  expect.objectContaining({ code: "too-large", message: expect.stringMatching(message) });

test.beforeAll(init);

for (const { limit, most, past, message } of SHAPES) {
  test(`the library takes ${limit}, and no more`, () => {
    expect(() => cluster(groups(past))).toThrow(tooLarge(message));
    const { sizes } = cluster(groups(most), { k: 2, subsample: 200 });
    expect([...sizes]).toEqual([most[0] / 2, most[0] / 2]);
  });

  test(`the element takes ${limit}, and keeps its points when given more`, async ({ page }) => {
    await open(page, "k=2&subsample=200");
    const give = (shape) =>
      page.evaluate(`void (document.querySelector("spectral-playground").points = (${groups})([${shape}]))`);
    await give(past);
    await expect(page.getByRole("alert")).toContainText(message);
    expect(await pointCount(page)).toBe(300);
    await page.locator("spectral-playground").evaluate((element) => element.setAttribute("k", "2"));
    await give(most);
    const sizes = () =>
      page.locator("spectral-playground").evaluate(({ result }) => result?.spectral.sizes.join());
    await expect.poll(sizes, { timeout: 100_000 }).toBe(`${most[0] / 2},${most[0] / 2}`);
  });
}

test("k may be 100, and no more", async ({ page }) => {
  for (const run of [cluster, kmeans]) {
    expect(run(groups([300, 2]), { k: 100 }).sizes).toHaveLength(100);
    expect(() => run(groups([300, 2]), { k: 101 })).toThrow(tooLarge(/k is 101.*limit of 100/));
  }
  await open(page);
  await type(page, "Clusters", "100");
  expect((await settled(page)).spectral.sizes).toHaveLength(100);
  await type(page, "Clusters", "101");
  await expect(page.getByRole("alert")).toContainText("from 1 to 100");
  expect((await settled(page)).spectral.sizes).toHaveLength(100);
});

test("a table may be 100 MB, and no more", async ({ page }) => {
  expect(() => readTable(tableOf(100_000_001))).toThrow(tooLarge(/100 MB/));
  await open(page);
  const drop = (bytes) =>
    page.evaluate(`{
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([(${tableOf})(${bytes})], "large.csv"));
      document.documentElement.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }`);
  await drop(100_000_001);
  await expect(page.getByRole("alert")).toContainText("100 MB");
  await drop(100_000_000);
  await page.getByRole("button", { name: "Cluster these rows" }).click();
  await expect.poll(() => pointCount(page)).toBe(10);
});
