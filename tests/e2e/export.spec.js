// Taking the result away.

import { readFileSync, writeFileSync } from "node:fs";
import { init, readTable } from "../../dist/core.js";
import { expect, open, PAGE, test } from "./playground.js";
import { accept, choose, downloaded, downloadedCsv, fixture, SURVEY } from "./tables.js";

test("the CSV keeps every row in its place, and the user's text stays text", async ({ page }) => {
  await open(page);
  const [names, ...rows] = SURVEY.replace("id,kind,height", "id,=cmd(),<b>größe</b>").split("\n");
  await choose(page, [names, '007,"@SUM(1,""2"")",,-5,1', ...rows].join("\n"));
  const { spectral, kmeans } = await accept(page);
  await page.getByRole("tab", { name: "Data" }).click();
  await expect(page.getByRole("columnheader", { name: "<b>größe</b>" }).first()).toBeVisible();

  const lines = String(await downloaded(page, page.getByRole("button", { name: "Download CSV" }))).split(
    "\r\n",
  );
  expect(lines.slice(0, 3)).toEqual([
    `\ufeffid,'=cmd(),<b>größe</b>,income,age,kmeans,spectral,embedding_1,embedding_2`,
    `007,"'@SUM(1,""2"")",,-5,1,,,,`,
    `${rows[0]},${kmeans.labels[0] + 1},${spectral.labels[0] + 1},${spectral.embedding.slice(0, 2)}`,
  ]);
  expect(lines.slice(2, -1).map((line) => line.split(",")[6] - 1)).toEqual(spectral.labels);
});

test("the CSV has every cell as it was written, with the file's separator and decimal mark", async ({
  page,
}) => {
  const file = fixture("codes-that-look-like-numbers.csv");
  await open(page);
  await choose(page, file);
  await accept(page);
  await page.getByRole("tab", { name: "Data" }).click();
  const lines = (await downloadedCsv(page)).trimEnd().split("\r\n");
  const original = String(file).trimEnd().split("\r\n");
  expect(lines.map((line, at) => line.slice(0, original[at].length + 1))).toEqual(
    original.map((line) => `${line};`),
  );
  expect(lines.join()).toMatch(/;\d;\d;-?\d,\d+/);
});

test("only what a spreadsheet would run is guarded, and the guard is read back off", async ({ page }) => {
  const cells = ["-", "+49 30 1234-56", "'tis", "=1+1", "-2+3", "@SUM(A1)", "+cmd"];
  await open(page);
  await choose(page, ["ID,note,x", ...cells.map((cell, row) => `r${row},${cell},${-row * row}`)].join("\n"));
  await accept(page);
  await page.getByRole("tab", { name: "Data" }).click();
  const csv = await downloadedCsv(page);
  const [names, ...rows] = csv.trimEnd().split("\r\n");
  expect(names).toMatch(/^"ID",note,/);
  expect(rows.map((row) => row.split(",")[1])).toEqual(
    cells.map((cell, row) => (row < 3 ? cell : `'${cell}`)),
  );
  await expect(page.getByText("An apostrophe was put before 4 cells")).toBeVisible();
  await init();
  expect(readTable(Buffer.from(csv)).columns[1].values).toEqual(cells);
});

test("a CSV that is asked for during a recomputation waits for the new labels", async ({ page }) => {
  await open(page, "dataset=blobs&k=2");
  await page.getByRole("tab", { name: "Data" }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download CSV" }).evaluate((button) => {
    document.querySelector("spectral-playground").store.set({ k: 5 });
    button.click();
  });
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(/^.*,embedding_5\r/);
});

test("a plot saves as a PNG wide enough for a slide, with both clusters in it", async ({ page }) => {
  await open(page);
  const button = page
    .getByRole("region", { name: "Spectral" })
    .getByRole("button", { name: "Save as a picture" });
  await button.click();
  const png = await downloaded(page, page.getByRole("button", { name: "PNG" }));
  expect(png.readUInt32BE(16)).toBe(1920);
  const strongColors = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const counts = { warm: 0, cool: 0 };
    for (let at = 0; at < data.length; at += 4) {
      if (Math.abs(data[at] - data[at + 2]) > 100) counts[data[at] > data[at + 2] ? "warm" : "cool"]++;
    }
    return Math.min(counts.warm, counts.cool);
  }, png.toString("base64"));
  expect(strongColors).toBeGreaterThan(10_000);
});

test("a chart saves as an SVG that stands on its own", async ({ page }) => {
  await open(page);
  // A colour without blue is not a clear one.
  await page
    .locator("sp-eigenvalue-chart circle")
    .first()
    .evaluate(({ style }) => Object.assign(style, { fill: "#d55e00", stroke: "none" }));
  await page
    .getByRole("region", { name: "Eigenvalues" })
    .getByRole("button", { name: "Save as a picture" })
    .click();
  const svg = String(await downloaded(page, page.getByRole("button", { name: "SVG" })));
  expect(svg.match(/<circle/g)).toHaveLength(10);
  expect(svg).toContain(">Eigenvalues</text>");
  expect(svg).not.toMatch(/var\(|class=|<image|>linear<|Click/);
});

test("where downloads and the clipboard are blocked, the text can be selected", async ({
  page,
  errors,
}, info) => {
  const host = info.outputPath("host.html");
  writeFileSync(
    host,
    `<iframe sandbox="allow-scripts" width="1200" height="700" src="${PAGE}#show=code"></iframe>`,
  );
  await page.goto(`file://${host}`);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Copy code" }).click();
  await expect(frame.getByText("The text is selected")).toBeVisible();
  expect(await frame.locator("body").evaluate(() => String(getSelection()))).toContain("read.csv");
  await frame.getByRole("button", { name: "Download CSV" }).click();
  await expect(frame.getByRole("textbox", { name: "clusters.csv" })).toHaveValue(
    /^x,y,truth,kmeans,spectral/,
  );
  // The browser reports what it blocked.
  errors.splice(0, errors.length, ...errors.filter((error) => !/download|clipboard/i.test(error)));
});
