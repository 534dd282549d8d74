// Taking the result away.

import { writeFileSync } from "node:fs";
import { expect, open, PAGE, test } from "./playground.js";
import { accept, choose, downloaded, SURVEY } from "./tables.js";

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
