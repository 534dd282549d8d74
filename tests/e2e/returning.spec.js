// Coming back to a tour, a drawing or a table's dialog finds it as it was left.

import { pathToFileURL } from "node:url";
import { drawCircle, pointCount, press } from "./gestures.js";
import { expect, open, settled, test } from "./playground.js";
import { accept, choose, fixture } from "./tables.js";
import { act, answer, guide, openTour, read, response, tourOf } from "./tour.js";

const BLANK = { dataset: "blank", show: "tools spectral" };
const COUNTING = { text: "How many?", answer: "{n}", tolerance: 0 };

async function reloadAt(page, step) {
  await page.waitForFunction((step) => history.state?.bookmark?.at === step, step);
  await page.reload();
  await read(page);
}

test("a reload keeps every step's drawing, and the answer on screen", async ({ page }) => {
  await openTour(page, tourOf(2, BLANK, { ...COUNTING, dataset: "triangles" }));
  await read(page);
  await drawCircle(page, "Spectral", 0.2);
  const drawn = await pointCount(page);
  await act(page, "Next");
  await answer(page, "6");
  await page.waitForFunction(() => history.state.bookmark.answers[1]);
  await reloadAt(page, 1);
  await expect(response(page)).toContainText("Correct");
  await act(page, "Back");
  expect(await pointCount(page)).toBe(drawn);
});

test("a tour's drawing is offered afterwards, and Undo reaches it after other data and a reload", async ({
  page,
}) => {
  await openTour(page, tourOf(2, BLANK, {}));
  await read(page);
  await drawCircle(page, "Spectral", 0.2);
  const drawn = await pointCount(page);
  await press(page, "Leave the tour");
  await expect(page.getByRole("button", { name: "Bring back what you drew" })).toBeVisible();
  await press(page, "Moons");
  await expect(page).toHaveURL(/dataset=moons/);
  await page.reload();
  await settled(page);
  await press(page, "Undo");
  await expect.poll(() => pointCount(page)).toBe(drawn);
});

test("homework goes on with the data that it began on, until the host gives other data", async ({ page }) => {
  const homework = JSON.stringify({ ...JSON.parse(tourOf(2, COUNTING, COUNTING)), homework: true });
  await openTour(page, homework, "dataset=triangles&");
  await read(page);
  await answer(page, "6");
  await press(page, "Leave the tour");
  await expect(page.getByText("You have 1 of 2 marks, with 1 still to answer")).toBeVisible();
  await press(page, "Moons");
  await expect(page).toHaveURL(/dataset=moons/);
  await press(page, "Open “T” again");
  await read(page);
  await act(page, "Next");
  await reloadAt(page, 1);
  expect(await answer(page, "6")).toContain("Correct");

  await press(page, "Leave the tour");
  await page.locator("spectral-playground").evaluate((host, tour) => {
    host.points = [[0], [1], [9]];
    host.tour = tour;
  }, homework);
  await read(page);
  expect(await pointCount(page)).toBe(3);
});

test("a tour that is chosen with its table goes into the snippets, and into a file that names it", async ({
  page,
}) => {
  const file = (name, text) => ({ name, mimeType: "", buffer: Buffer.from(text) });
  const tour = file("week.json", tourOf(2, { src: "data/our links.csv" }));
  const save = () => press(page, "Save as one HTML file");
  await open(page);
  await press(page, "Embed");
  const chooser = page.locator("sp-course-files input[type=file]");
  await chooser.setInputFiles([file("our links.csv", "source,target\na,b\nb,c\nc,a\nc,d"), tour]);
  await expect(page.getByRole("textbox", { name: "Iframe" })).toHaveValue(/#tour=/);
  const [download] = await Promise.all([page.waitForEvent("download"), save()]);
  const path = test.info().outputPath("week.html");
  await download.saveAs(path);
  await page.goto(pathToFileURL(path).href);
  await expect(guide(page)).toBeVisible();
  await expect(page.locator("sp-network-bar")).toContainText("our links.csv 4 nodes");
});

test("a look at another sheet leaves the chosen columns, the names and the colours, and so do other data and a reload", async ({
  page,
}) => {
  await open(page);
  await choose(page, fixture("calc-saved.xlsx"), "bericht.xlsx");
  await page.getByRole("columnheader").getByRole("checkbox", { checked: true }).last().click();
  await accept(page);
  await page.locator("spectral-playground").evaluate(({ store }) => {
    const { scene } = store;
    store.replace({
      ...scene,
      settings: { ...scene.settings, k: 2 },
      names: [{ point: 0, name: "Ours" }],
      anchors: [-1, 0],
    });
  });
  const before = await settled(page);
  expect(before.spectral.labels[0]).toBe(1);
  await page.getByRole("button", { name: "Columns…" }).click();
  for (const sheet of ["Hinweise", "Kunden"]) {
    await page.getByLabel("Sheet", { exact: true }).selectOption(sheet);
    await expect(page.getByRole("heading", { name: `bericht.xlsx, sheet ${sheet}` })).toBeVisible();
  }
  const after = await accept(page);
  expect([after.points, after.spectral.labels]).toEqual([before.points, before.spectral.labels]);
  await press(page, "Moons");
  await expect(page).toHaveURL(/dataset=moons/);
  await page.reload();
  await settled(page);
  await press(page, "Undo");
  await expect(page.getByRole("list").getByText("2 Ours")).toBeVisible();
});
