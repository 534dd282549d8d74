// Overruling the reader on the page, and the kinds of table that are not plain numbers.

import { init, prepare, readTable } from "../../dist/core.js";
import { expect, expectNoViolation, open, settled, test } from "./playground.js";
import { ANSWERS, accept, choose, downloadedCsv, EMBEDDINGS, fixture, SURVEY } from "./tables.js";

const sceneOf = (page, read) => page.locator("spectral-playground").evaluate(read);
const openReading = (page) => page.getByText("Change how the file is read").click();

test("a refusal keeps the file's rows on screen, and the faulty one can be left out", async ({ page }) => {
  await open(page);
  await choose(page, fixture("open-quote.csv"));
  await expect(page.getByRole("alert")).toContainText("Row 8, column 2 opens a quote");
  await expect(page.getByRole("group", { name: "The file’s first and last rows" })).toContainText(
    /K007.*K030/s,
  );
  await expectNoViolation(page, "a refused file");
  await page.getByRole("button", { name: "Leave out row 8" }).click();
  await expect(page.getByText("Left out as asked: row 8")).toBeVisible();
  expect((await accept(page)).spectral.labels).toHaveLength(29);
});

test("the encoding, a total, the names' row and a column's kind can each be overruled", async ({ page }) => {
  await open(page);
  await choose(page, fixture("calc-saved.csv"));
  const preview = page.getByRole("group", { name: "The first and last rows" });
  await expect(preview).toContainText("Müller");
  await openReading(page);
  await page.getByLabel("Encoding").selectOption("windows-1251");
  await expect(preview).toContainText("Mьller");
  await page.getByLabel("Encoding").selectOption("windows-1252");
  await page.getByLabel("Row 10 is data").click();
  await expect(page.getByText("6 rows, 5 columns")).toBeVisible();
  await page.getByLabel("Read Rabatt as").selectOption("text");
  await expect(page.getByText("6 rows in 1 dimension")).toBeVisible();
  await accept(page);

  await page.getByRole("button", { name: /^Columns…/ }).click();
  await openReading(page);
  await page.getByLabel("Row 4 has the names").click();
  await expect(preview.getByRole("columnheader").first()).toContainText("007");
});

test("rows and columns can be swapped", async ({ page }) => {
  await open(page);
  await choose(page, "gene,a,b,c,d\nTP53,1.5,1.25,9,9.5\nEGFR,8,8.5,1,1.5\n");
  await openReading(page);
  await page.getByLabel("Swap rows and columns").click();
  await expect(page.getByText("4 rows in 2 dimensions")).toBeVisible();
  expect((await accept(page)).points.data).toEqual([1.5, 8, 1.25, 8.5, 9, 1, 9.5, 1.5]);
});

test.describe("where the decimal mark is a comma", () => {
  test.use({ locale: "de-DE" });

  test("a workbook's sheet can be chosen, and is exported for the reader's spreadsheet", async ({ page }) => {
    await open(page, "k=2");
    await choose(page, fixture("calc-saved.xlsx"), "bericht.xlsx");
    await page.getByLabel("Sheet", { exact: true }).selectOption("Hinweise");
    await expect(page.getByRole("columnheader", { name: "Thema" })).toBeVisible();
    await page.getByLabel("Sheet", { exact: true }).selectOption("Kunden");
    await expect(page.getByText("5 rows in 2 dimensions")).toBeVisible();
    await accept(page);
    await page.getByRole("tab", { name: "Data" }).click();
    expect(await downloadedCsv(page)).toContain('\r\n007;"Müller; Söhne";1200,5;0,125;2024-03-01;');
  });
});

test("prepare gives exactly what the page clusters, and so does a table given as columns", async ({
  page,
}) => {
  await init();
  await open(page);
  await choose(page, ANSWERS);
  const { points, spectral } = await accept(page);
  const table = readTable(Buffer.from(ANSWERS));
  expect(points.data).toEqual([...prepare(table).points.data]);
  expect([points.dims, spectral.labels.length]).toEqual([9, 60]);

  await open(page);
  const columns = table.columns.map(({ name, kind, values }) => ({ name, kind, values: [...values] }));
  await page.locator("spectral-playground").evaluate((element, columns) => {
    const typed = ({ name, kind, values }) => ({
      name,
      values: kind === "text" ? values : new Float64Array(values),
    });
    element.table = { columns: columns.map(typed) };
  }, columns);
  await expect(page.getByText("60 rows × 7 columns")).toBeVisible();
  expect((await settled(page)).points).toEqual(points);
});

test("embeddings in JSON are clustered by direction, and explained by their texts", async ({ page }) => {
  await open(page);
  await choose(page, JSON.stringify(EMBEDDINGS), "texts.json");
  const { spectral } = await accept(page);
  expect([spectral.metric, spectral.labels]).toEqual(["cosine", EMBEDDINGS.map((_, row) => row % 2)]);
  await page.getByRole("tab", { name: "Data" }).click();
  const card = page.getByRole("region", { name: "Cluster 2" });
  await expect(card.getByRole("button")).toHaveText([/^Rain/, /^Rain/, /^Rain/]);
  await expect(card.getByRole("rowheader").first()).toHaveText(/^vector\[\d+\]$/);
});

test("the distance can be changed above the plots", async ({ page }) => {
  await open(
    page,
    `k=2&src=data:text/csv;base64,${encodeURIComponent(fixture("directions.csv").toString("base64"))}`,
  );
  await page.getByLabel("Distance").selectOption("cosine");
  await expect.poll(async () => (await settled(page)).spectral.metric).toBe("cosine");
  const { labels } = (await settled(page)).spectral;
  expect(labels).toEqual(labels.map((_, row) => (labels[0] + row) % 2));
});

test("latitude and longitude are plotted as a map, in degrees", async ({ page }) => {
  await open(page);
  await choose(page, SURVEY.replace("height", "lat").replace(",age", ",lon"));
  await accept(page);
  const plotted = await sceneOf(page, ({ store: { scene } }) => [
    scene.projection.axes,
    ...scene.projection.data.slice(0, 2),
  ]);
  expect(plotted).toEqual([["lon", "lat"], 30, 1.5]);
  await expect(page.getByRole("combobox", { name: "Plot" })).toHaveValue("map");
});
