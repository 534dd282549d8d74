import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { drawCircle, pointCount, press } from "./gestures.js";
import { expect, open, PAGE, settled, test } from "./playground.js";

const FIXTURES = new URL("../fixtures/scenes/", import.meta.url);
const fixture = (name) => readFileSync(new URL(name, FIXTURES), "utf8");
const outcome = ({ points, spectral, kmeans }) => [points, spectral.labels, kmeans.labels];
const pack = (content) => gzipSync(content).toString("base64url");

async function shareLink(page) {
  await press(page, "Share");
  return (await page.getByRole("textbox", { name: "Link" }).inputValue()).split("#")[1];
}

async function openFile(page, text) {
  await press(page, "Share");
  const file = { name: "scene.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.getByRole("dialog").locator("input[type=file]").setInputFiles(file);
}

async function draw(page) {
  await open(page, "dataset=moons&k=3&laplacian=random-walk&seed=7");
  await drawCircle(page, "Spectral", 0.4);
  return settled(page);
}

test("a share link reproduces a drawing exactly", async ({ page }) => {
  const drawn = await draw(page);
  expect(outcome(await open(page, await shareLink(page)))).toEqual(outcome(drawn));
});

test("an embedded scene can be given the colours of its slide", async ({ page }) => {
  await open(page);
  await press(page, "Embed");
  await page.getByLabel("Colours").selectOption("dark");
  await expect(page.getByRole("textbox", { name: "Iframe" })).toHaveValue(/theme=dark/);
  await expect(page.getByRole("textbox", { name: "Script" })).toHaveValue(/ theme="dark"/);
});

test("a reload keeps the drawing, and so does the address alone", async ({ page }) => {
  const drawn = await draw(page);
  await page.reload();
  expect(outcome(await settled(page))).toEqual(outcome(drawn));
  await expect(page).toHaveURL(/&scene=/);
  expect(outcome(await open(page, page.url().split("#")[1]))).toEqual(outcome(drawn));
});

test("the address follows the controls, and the page follows the address", async ({ page }) => {
  await open(page);
  await press(page, "Moons");
  await press(page, "Increase k");
  await expect(page).toHaveURL(/#dataset=moons&k=3&v=1$/);
  await page.goto(`${PAGE}#dataset=blobs&n=90&k=4`);
  await expect.poll(() => pointCount(page)).toBe(90);
  expect((await settled(page)).spectral.k).toBe(4);
});

test("a scene too big for a link survives a reload and goes into a file", async ({ page }) => {
  await open(page, "dataset=moons&n=6000&k=2&graph=knn");
  await drawCircle(page, "Spectral", 0.4);
  const drawn = await settled(page);
  await page.reload();
  expect(outcome(await settled(page))).toEqual(outcome(drawn));
  await press(page, "Share");
  await expect(page.getByRole("dialog")).toContainText("too big for a link");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as a file")]);
  await open(page);
  await openFile(page, readFileSync(await download.path(), "utf8"));
  await expect.poll(() => pointCount(page)).toBeGreaterThan(6000);
  expect(outcome(await settled(page))).toEqual(outcome(drawn));
});

test("a table goes into a link only when the user asks", async ({ page }) => {
  await open(page);
  await openFile(page, fixture("v1-table.json"));
  await expect(page).toHaveURL(/dataset=blank/);
  const loaded = await settled(page);
  await page.reload();
  expect(outcome(await settled(page))).toEqual(outcome(loaded));
  await press(page, "Share");
  await expect(page.getByLabel("Include my table")).not.toBeChecked();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveCount(0);
  expect(page.url()).not.toContain("scene=");
  await page.getByLabel("Include my table").check();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(outcome(await open(page, link.split("#")[1]))).toEqual(outcome(loaded));
});

// Never edit or remove one of these: people have links and files like them.
const expected = JSON.parse(fixture("expected.json"));
for (const name of readdirSync(FIXTURES).filter((name) => name.startsWith("v"))) {
  test(`${name} still opens`, async ({ page }) => {
    await open(page, name.endsWith(".txt") ? fixture(name).trim() : "");
    if (name.endsWith(".json")) await openFile(page, fixture(name));
    await expect.poll(() => pointCount(page)).toBe(expected[name].sizes.reduce((a, b) => a + b));
    const { points, spectral } = await settled(page);
    expect({ first: points.data.slice(0, 2), sizes: spectral.sizes.toSorted((a, b) => a - b) }).toEqual(
      expected[name],
    );
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

for (const name of ["partly-labelled.json", "partly-labelled.txt"]) {
  test(`${name}, of version 2, still opens with its colours and labels`, async ({ page }) => {
    const text = fixture(`../scenes-2/${name}`).trim();
    await open(page, name.endsWith(".txt") ? text : "");
    if (name.endsWith(".json")) await openFile(page, text);
    await expect.poll(() => pointCount(page)).toBe(18);
    expect((await settled(page)).spectral.labels.join("")).toBe("111111222222000000");
    await expect(page.getByRole("region", { name: "Spectral", exact: true })).toContainText(/ARI\s*1\.000/);
  });
}

for (const name of ["network.json", "network.txt"]) {
  test(`${name}, of version 2, still opens with its names, weights and regularisation`, async ({ page }) => {
    const text = fixture(`../scenes-2/${name}`).trim();
    await open(page, name.endsWith(".txt") ? text : "");
    if (name.endsWith(".json")) await openFile(page, text);
    const read = ({ network }) => network && `${network.nodes} ${network.links.weight}`;
    await expect
      .poll(() => page.locator("spectral-playground").evaluate(read))
      .toBe("Ada,Bo,Cy,Di,Ed 2,2,0.25,3");
    expect((await settled(page)).spectral).toMatchObject({ labels: [0, 0, 0, 1, 1], regularize: 0.5 });
  });
}

const good = fixture("v1-drawn.txt").trim();
const scene = JSON.parse(fixture("v1-drawn.json"));
const BAD_LINKS = {
  truncated: [good.slice(0, -9), /cut short/],
  "truncated at the start of its data": [good.replace(/scene=.*/, "scene="), /cut short/],
  damaged: [`${good.slice(0, -60)}AAAA${good.slice(-56)}`, /damaged/],
  "not base64": ["scene=%%%", /damaged/],
  newer: [good.replace("v=1", "v=3"), /newer playground/],
  "newer inside": [`scene=${pack(JSON.stringify({ ...scene, version: 3 }))}`, /newer playground/],
  inconsistent: [
    `scene=${pack(JSON.stringify({ ...scene, truth: { labels: [0] } }))}`,
    /labels do not match/,
  ],
  "too long": [`scene=${"A".repeat(70_000)}`, /more than a link may/],
  "too large once inflated": [`scene=${pack(Buffer.alloc(30e6, " "))}`, /more than a link may/],
  "for an unknown data set": ["dataset=<b>donuts", /no data set “<b>donuts”/],
  "wrong about a setting": ["k=2.5", /k must be a whole number/],
};
for (const [fault, [hash, message]] of Object.entries(BAD_LINKS)) {
  test(`a link that is ${fault} gets a message and a working page`, async ({ page }) => {
    expect((await open(page, hash)).spectral.sizes).toEqual([150, 150]);
    await expect(page.getByRole("alert")).toContainText(message);
  });
}

test("a file that is no scene gets a message, and the scene stays", async ({ page }) => {
  await open(page, "dataset=moons");
  await openFile(page, fixture("v1-drawn.json").slice(0, 200));
  await expect(page.getByRole("alert")).toContainText("cut short");
  expect((await settled(page)).spectral.sizes).toEqual([200, 200]);
});
