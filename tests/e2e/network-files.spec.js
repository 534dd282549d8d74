// Networks from files, and back out to files.

import { agreement, press } from "./gestures.js";
import { expect, expectNoViolation, open, settled, test } from "./playground.js";
import { accept, choose, downloaded, SURVEY } from "./tables.js";

const LINKS =
  '# Two trios\nfrom,to,weight\nAda,Bo,2\nBo,"Cy, Jr.",2\nAda,"Cy, Jr.",2\nAda,Di,0.5\nDi,Eve,2\nEve,=Flo,2\nDi,=Flo,2\n';
const NODES = 'name,team\nDi,red\nAda,blue\nEve,red\nBo,blue\n=Flo,red\n"Cy, Jr.",blue\n';
const MATRIX = "a,b,c,d\n0,3,1,0\n3,0,0,0\n1,0,0,3\n0,0,3,0\n";

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const networkOf = (page) => page.locator("spectral-playground").evaluate(({ network }) => network?.nodes);

async function cluster(page) {
  await expect(page.getByText(/This is a network of/)).toBeVisible();
  await press(page, "Cluster the network");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  return settled(page);
}

test("links and their table of nodes open together, and are exported by name", async ({ page }) => {
  await open(page);
  await press(page, "Your file");
  await page
    .locator("sp-table-dialog input[type=file]")
    .setInputFiles([file("nodes.csv", NODES), file("links.csv", LINKS)]);
  await expect(page.getByRole("dialog")).toContainText("6 nodes and 7 links");
  await expectNoViolation(page, "the offer of a network");
  const { spectral } = await cluster(page);
  expect(await networkOf(page)).toEqual(["Di", "Ada", "Eve", "Bo", "=Flo", "Cy, Jr."]);
  expect(agreement(spectral.labels, [0, 1, 0, 1, 0, 1])).toBe(1);
  await expect(page.getByRole("region", { name: "Spectral", exact: true })).toContainText(/ARI\s*1\.000/);
  expect(page.url()).not.toContain("scene=");

  await page.getByRole("tab", { name: "Data" }).click();
  const saved = async (name) => String(await downloaded(page, page.getByRole("button", { name })));
  expect(await saved("Download CSV")).toMatch(/^node,links,team,kmeans,spectral,.*\r\nDi,3,red,/);
  const links = await saved("Download links");
  expect(links).toContain("Di,'=Flo,2\r\n");
  expect(links).toContain('Ada,"Cy, Jr.",2\r\n');
  await choose(page, links);
  await cluster(page);
  expect((await networkOf(page)).sort()).toEqual(["=Flo", "Ada", "Bo", "Cy, Jr.", "Di", "Eve"]);
});

test("a matrix is offered as a network, a table is not, and either can be overruled", async ({ page }) => {
  await open(page);
  await choose(page, MATRIX);
  await expect(page.getByRole("dialog")).toContainText("4 nodes and 3 links");
  await press(page, "Read it as points");
  expect((await accept(page)).points.dims).toBe(4);

  await choose(page, SURVEY);
  await expect(page.getByRole("button", { name: "Cluster these rows" })).toBeVisible();
  await expect(page.getByText(/This is a network/)).toHaveCount(0);
  await page.keyboard.press("Escape");

  await choose(page, "x,y\n1,2\n2,3\n3,1\n3,4\n");
  await page.getByRole("button", { name: "Read it as a network" }).click();
  await cluster(page);
  expect(await networkOf(page)).toBe(4);
});

test("a faulty network is refused with its line, and the scene stays", async ({ page }) => {
  const before = await open(page);
  await choose(page, LINKS.replace("0.5", "-1"));
  await expect(page.getByRole("alert")).toContainText('Line 6 has the weight "-1"');
  await page.keyboard.press("Escape");
  expect((await settled(page)).points).toEqual(before.points);
});

test("src opens a network as one", async ({ page }) => {
  const src = encodeURIComponent(`data:text/csv,${encodeURIComponent(MATRIX)}`);
  await open(page, `src=${src}&k=2`);
  await expect.poll(() => networkOf(page)).toEqual(["a", "b", "c", "d"]);
  expect(agreement((await settled(page)).spectral.labels, [0, 0, 1, 1])).toBe(1);
});
