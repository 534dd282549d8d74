// What the Data tab says of the clusters, and the names that they are given there.

import { expect, open, settled, test } from "./playground.js";
import { accept, choose, downloadedCsv, fixture, SURVEY } from "./tables.js";

const rowsIn = (page) => page.getByRole("table", { name: "Rows" }).locator("tbody tr");

async function openPenguins(page) {
  const { spectral } = await open(page, "dataset=penguins");
  await page.getByRole("tab", { name: "Data" }).click();
  return spectral.sizes.indexOf(123) + 1;
}

test("a card shows what sets its cluster apart, and leads to its rows", async ({ page }) => {
  const gentoo = await openPenguins(page);
  const card = page.getByRole("region", { name: `Cluster ${gentoo}` });
  await expect(card.getByRole("row").first()).toHaveText(/flipper_length_mm.*216\s+vs 197/s);
  await card.getByRole("button").first().click();
  await expect(page.getByText(/rows \d+–\d+ of 123/)).toBeVisible();
  await expect(rowsIn(page).and(page.locator(":focus"))).toContainText("Gentoo");

  await page.getByLabel("Show", { exact: true }).selectOption("dropped");
  await expect(rowsIn(page).getByRole("rowheader")).toHaveText(["4", "272"]);
});

test("a category that is no label is something to compare with, and not the truth", async ({ page }) => {
  await open(page);
  await choose(page, fixture("category-is-not-truth.csv"));
  await expect(page.getByLabel("True groups")).toHaveValue("none");
  await accept(page);
  await page.getByRole("tab", { name: "Data" }).click();
  await expect(page.getByText(/Agreement with Gender: ARI −?0\.0/)).toBeVisible();
  await expect(page.getByText("Against the true groups")).toHaveCount(0);
});

test("a name reaches the legend, the CSV and a link, and follows its group", async ({ page }) => {
  const gentoo = await openPenguins(page);
  await page.getByLabel(`Name of cluster ${gentoo}`).fill("=Big; 100%");
  await page.keyboard.press("Enter");
  const legend = page.getByRole("region", { name: "Spectral" }).getByRole("list");
  await expect(legend).toContainText(`${gentoo} =Big; 100% (123)`);
  const lines = (await downloadedCsv(page)).split("\r\n");
  expect(lines[0]).toMatch(/,spectral_name$/);
  expect(lines.filter((line) => line.endsWith(`,"'=Big; 100%"`))).toHaveLength(123);

  await expect(page).toHaveURL(/names=/);
  await open(page, `${page.url().split("#")[1]}&k=3`);
  expect((await settled(page)).spectral.k).toBe(3);
  await expect(legend).toContainText("=Big; 100% (123)");
});

test("names typed in a row are whole, and outlast a reload and another choice of columns", async ({
  page,
}) => {
  await open(page);
  // Without its age, the first row is dropped at first, and every point moves up when it comes back.
  await choose(page, SURVEY.replace("20000,30", "20000,"));
  await accept(page);
  await page.getByRole("tab", { name: "Data" }).click();
  for (const [at, name] of ["First of two", "Second of two"].entries()) {
    await page.getByLabel(`Name of cluster ${at + 1}`).click();
    await page.keyboard.type(name);
  }
  const legend = page.getByRole("region", { name: "Spectral" }).getByRole("list");
  await expect(legend).toContainText(/First of two.*Second of two/s);
  const namedRows = ({ store: { scene } }) =>
    scene.names.map(({ point, name }) => [scene.table.rows[point], name]);
  const named = await page.locator("spectral-playground").evaluate(namedRows);

  await page.waitForFunction(() => history.state.scene.names?.at(-1).name === "Second of two");
  await page.reload();
  await settled(page);
  await page.getByRole("button", { name: "Columns…" }).click();
  await page.getByRole("checkbox", { name: "age", exact: true }).uncheck();
  expect((await accept(page)).spectral.labels).toHaveLength(24);
  expect(await page.locator("spectral-playground").evaluate(namedRows)).toEqual(named);
});
