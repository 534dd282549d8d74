// Where two features meet: each test does one thing, and looks at it through another.

import { pathToFileURL } from "node:url";
import { installDriver } from "./driver.js";
import { drawCircle, plotOf, pointCount, press, type } from "./gestures.js";
import { expect, open, PAGE, settled, test } from "./playground.js";
import { SURVEY } from "./tables.js";
import { act, answer, fixture, guide, openTour, read, tourOf } from "./tour.js";
import { CROSSED, crossKind, installTrips, KINDS } from "./trips.js";

const element = (page) => page.locator("spectral-playground");
const panel = (page, name) => page.getByRole("region", { name, exact: true });
const TABLE = "a,b\n1,2\n2,1\n9,8\n8,9\n9,9";

/** What a second person gets from the address as it is now. */
async function seenByAnother(page, look) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(element(other)).toHaveAttribute("data-state", /ready|empty/);
  return look(other).finally(() => other.close());
}

const problemOf = (page) => element(page).evaluate(({ problem }) => problem);

/** Clicks half way between two nodes of the network, or on one. */
async function clickAt(page, a, b = a) {
  const position = await plotOf(page, "Spectral").evaluate(
    ({ frame, positions }, nodes) => {
      const middle = (axis) => (positions[2 * nodes[0] + axis] + positions[2 * nodes[1] + axis]) / 2;
      return { x: frame.x(middle(0)), y: frame.y(middle(1)) };
    },
    [a, b],
  );
  await panel(page, "Spectral").locator(".surface").click({ position });
}

const linkCount = (page) => element(page).evaluate(({ network }) => network.links.source.length);

test("each kind of scene goes through every view, export, link, file, snippet and tour", async ({ page }) => {
  await page.addInitScript(installDriver);
  await open(page);
  await page.evaluate(installTrips);
  for (const kind of KINDS)
    expect(await page.evaluate(crossKind, { kind, table: SURVEY }), kind).toEqual(CROSSED);
});

test("the address follows a change to a network's links alone", async ({ page }) => {
  await open(page, "dataset=triangles");
  await press(page, "Erase");
  await clickAt(page, 0, 1);
  await expect(page).toHaveURL(/scene=/);
  await clickAt(page, 4, 5);
  expect(await linkCount(page)).toBe(5);
  await expect(page.getByText("Two triangles, changed", { exact: true })).toBeVisible();
  await expect.poll(() => seenByAnother(page, linkCount)).toBe(5);
});

test("without the tools, a network can be drawn from nothing and through a reload, but one that was sent stays as it is", async ({
  page,
}) => {
  const addNode = (x) =>
    panel(page, "Spectral")
      .locator(".surface")
      .click({ position: { x, y: 60 } });
  await page.goto(`${PAGE}#dataset=network&show=spectral`);
  await expect(element(page)).toHaveAttribute("data-state", "empty");
  await addNode(60);
  await expect(page).toHaveURL(/scene=/);
  const link = page.url().split("#")[1];
  await page.reload();
  await expect.poll(() => pointCount(page)).toBe(1);
  await addNode(200);
  expect(await pointCount(page)).toBe(2);
  await page.goto("about:blank");
  await page.goto(`${PAGE}#${link}`);
  await expect.poll(() => pointCount(page)).toBe(1);
  await addNode(200);
  expect(await pointCount(page)).toBe(1);
});

test("clusters keep their names when an earlier node is erased, or the one that a name is pinned to", async ({
  page,
}) => {
  await open(page, "dataset=triangles&k=2&names=1:Left;6:Right");
  await press(page, "Erase");
  await clickAt(page, 0);
  await expect(panel(page, "Spectral").getByRole("list")).toContainText(/Left \(2\).*Right \(3\)/s);
});

test("a seed that leaves the points as they are leaves their names too", async ({ page }) => {
  await open(page, "dataset=rings&names=1:First");
  await type(page, "Seed", "5");
  await expect(page).toHaveURL(/seed=5.*names=/);
  await expect(panel(page, "Spectral").getByRole("list")).toContainText("First");
});

test("undoing a stroke on generated data brings back the seed that made it", async ({ page }) => {
  const { points } = await open(page, "dataset=blobs");
  await drawCircle(page, "Spectral", 0.1);
  await type(page, "Seed", "5");
  await type(page, "Clusters", "4");
  await press(page, "Undo");
  await expect(page).toHaveURL(/#dataset=blobs&k=4&(?!.*scene=)/);
  expect(await seenByAnother(page, settled)).toMatchObject({ points });
});

test("the address of a saved page still finds the table inside it", async ({ page }) => {
  await page.addInitScript(installDriver);
  await open(page);
  await page.evaluate((text) => driver.drop(text, "own.csv"), TABLE);
  await press(page, "Cluster these rows");
  await expect.poll(() => pointCount(page)).toBe(5);
  await press(page, "Embed");
  await page.getByRole("checkbox", { name: "Include my table" }).check();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as one HTML file")]);
  const path = test.info().outputPath("page.html");
  await download.saveAs(path);
  await page.goto(pathToFileURL(path).href);
  await settled(page);
  await type(page, "Clusters", "3");
  await expect(page).toHaveURL(/k=3/);
  expect(await seenByAnother(page, pointCount)).toBe(5);
  await press(page, "Clear");
  await expect(page).not.toHaveURL(/scene=/);
});

test("the address still names its table after a reload", async ({ page }) => {
  await open(page, `src=data:text/csv,${encodeURIComponent(encodeURIComponent(TABLE))}`);
  await expect(page).toHaveURL(/dataset=blank.*src=/);
  await page.reload();
  await settled(page);
  await type(page, "Clusters", "3");
  await expect(page).toHaveURL(/k=3/);
  expect(await seenByAnother(page, pointCount)).toBe(5);
  expect(await seenByAnother(page, problemOf)).toBeNull();

  await press(page, "Columns…");
  await page.getByRole("checkbox", { name: "b", exact: true }).uncheck();
  await press(page, "Cluster these rows");
  await expect(page).toHaveURL(/withheld=changes.*src=/);
  await page.reload();
  await type(page, "Clusters", "2");
  await expect(page).toHaveURL(/k=2/);
  expect(await problemOf(page)).toBeNull();
  expect(await seenByAnother(page, problemOf)).toContain("does not hold the changes");
});

test("an address that leaves out a table or a large drawing says so to a second person only", async ({
  page,
}) => {
  await page.addInitScript(installDriver);
  const ways = {
    table: async () => {
      await page.evaluate((text) => driver.drop(text, "own.csv"), TABLE);
      await press(page, "Cluster these rows");
    },
    drawing: () => drawCircle(page, "Spectral", 0.05),
  };
  for (const [name, change] of Object.entries(ways)) {
    await open(page, "dataset=blobs&n=4000&k=3&graph=knn&show=spectral,tools,datasets");
    await change();
    await expect(page).toHaveURL(/withheld=data/);
    expect(await seenByAnother(page, problemOf), name).toContain("does not hold the data");
    await page.reload();
    await settled(page);
    expect(await problemOf(page), name).toBeNull();
  }
});

test("what an address left out is still said when its tour ends", async ({ page }) => {
  await openTour(page, "bridge", "dataset=blank&withheld=data&");
  await read(page);
  await press(page, "Leave the tour");
  await expect(page.getByRole("alert")).toContainText("does not hold the data");
});

test("a tour from disk stays out of the address, and outlasts a reload", async ({ page }) => {
  await open(page);
  await press(page, "Tours");
  const buffer = Buffer.from(tourOf(2, {}, { text: "The secret answer" }));
  await page.locator("sp-tours input[type=file]").setInputFiles({ name: "t.json", mimeType: "", buffer });
  await read(page);
  await act(page, "Next");
  await expect.poll(() => page.evaluate(() => history.state.bookmark?.at)).toBe(1);
  expect(page.url()).not.toContain("secret");
  expect(await seenByAnother(page, problemOf)).toContain("does not hold the tour");
  await page.reload();
  expect(await read(page)).toBe("The secret answer");
});

test("what a host gives during a tour is there when the tour ends", async ({ page }) => {
  const columns = [{ name: "x", values: [1, 2, 8, 9.5] }];
  const gifts = [
    [{ points: [[0], [1], [9]] }, {}, 3],
    [{ network: { nodes: 2, links: [[0, 1]] } }, {}, 2],
    [{ table: { columns } }, {}, 4],
    [{ table: { columns } }, {}, 4, "while it is on its way"],
    [{}, { src: `data:text/csv,${encodeURIComponent(TABLE)}` }, 5],
    [{}, { dataset: "triangles" }, 6],
    [{}, { n: 7 }, 7],
  ];
  const give = async (playground, [{ table, ...properties }, attributes, endsAtOnce]) => {
    for (const column of table?.columns ?? []) column.values = Float64Array.from(column.values);
    Object.assign(playground, properties, table && { table });
    for (const entry of Object.entries(attributes)) playground.setAttribute(...entry);
    // The attributes take effect in a microtask.
    await null;
    if (endsAtOnce) playground.tour = null;
  };
  await open(page);
  for (const [properties, attributes, count, endsAtOnce] of gifts) {
    await press(page, "Rings");
    await expect(page).toHaveURL(/#dataset=rings/);
    await element(page).evaluate((host, tour) => (host.tour = tour), tourOf(2, { dataset: "moons" }, {}));
    await read(page);
    await element(page).evaluate(give, [properties, attributes, endsAtOnce]);
    if (!endsAtOnce) {
      await expect.poll(() => pointCount(page)).toBe(count);
      await act(page, "Next");
      await press(page, "Finish");
    }
    await expect(guide(page)).toHaveCount(0);
    await expect.poll(() => pointCount(page)).toBe(count);
  }
});

test("changes to a network that a tour has fetched outlast Next, Back and a reload", async ({ page }) => {
  const src = `data:text/csv,${encodeURIComponent("source,target\na,b\nb,c\nc,a\nc,d\nd,e\ne,f\nf,d")}`;
  await openTour(page, tourOf(2, { src, show: "spectral tools" }, {}));
  await read(page);
  await press(page, "Erase");
  await clickAt(page, 0, 1);
  await act(page, "Next");
  expect(await linkCount(page)).toBe(7);
  await act(page, "Back");
  expect(await linkCount(page)).toBe(6);
  await expect.poll(() => page.evaluate(() => history.state.bookmark.at)).toBe(0);
  await page.reload();
  await read(page);
  expect(await linkCount(page)).toBe(6);
});

test("a table at src takes the colours and names that come with it", async ({ page }) => {
  const src = `data:text/csv,${encodeURIComponent(encodeURIComponent(TABLE))}`;
  const { spectral } = await open(page, `k=2&colors=5,1&names=1:Low&src=${src}`);
  expect(spectral.labels).toEqual([1, 1, 0, 0, 0]);
  await expect(panel(page, "Spectral").getByRole("list")).toContainText("2 Low (2)");
});

test("homework that was left for another tour keeps its answers through a reload", async ({ page }) => {
  const homework = fixture("v2-homework");
  await openTour(page, homework);
  await read(page);
  await answer(page, "0.61");
  await press(page, "Leave the tour");
  await press(page, "Start here");
  await read(page);
  await expect.poll(() => page.evaluate(() => history.state.bookmark?.tour)).toBe("start");
  await page.reload();
  await read(page);
  await element(page).evaluate((playground, tour) => (playground.tour = tour), homework);
  await expect(guide(page)).toContainText("Correct.");
});

test("a tour's figures keep to its network's settings when the reader has changed the network", async ({
  page,
}) => {
  const step = { dataset: "triangles", k: 2, regularize: 1, show: "spectral tools", text: "{regularize}" };
  await openTour(page, tourOf(2, step, {}));
  const text = await read(page);
  await press(page, "Erase");
  await clickAt(page, 0, 1);
  await act(page, "Next");
  expect(await act(page, "Back")).toBe(text);
  expect(await linkCount(page)).toBe(6);
});

test("a link's weight can be typed as soon as it is clicked, with a decimal comma too", async ({ page }) => {
  await open(page, "dataset=triangles");
  await press(page, "Weight");
  await clickAt(page, 0, 1);
  await expect(page.getByRole("spinbutton", { name: "Weight between" })).toBeFocused();
  await page.keyboard.type("2,5\n");
  expect(await element(page).evaluate(({ network }) => Math.max(...network.links.weight))).toBe(2.5);
});

test("Fit brings back a network's first view, with room for its names", async ({ page }) => {
  await open(page, "dataset=karate");
  const view = () => plotOf(page, "Spectral").evaluate(({ frame }) => frame.bounds);
  const first = await view();
  await plotOf(page, "Spectral").press("+");
  await press(page, "Fit");
  await expect.poll(view).toEqual(first);
});

test("a node that has no group in its file is not said to have been drawn", async ({ page }) => {
  const scene = {
    format: "spectral-playground",
    version: 2,
    origin: "table",
    settings: { truth: true, k: 2 },
    points: { dims: 2, data: [0, 0, 0, 1, 1, 0, 1, 1] },
    truth: { labels: [0, 0, 1, null] },
    network: { count: 4, links: { source: [0, 2], target: [1, 3], weight: [1, 1] } },
  };
  await page.addInitScript(installDriver);
  await page.goto(PAGE);
  await settled(page);
  await page.evaluate((text) => driver.drop(text, "scene.json"), JSON.stringify(scene));
  await expect(panel(page, "k-means").getByRole("list")).toContainText("no group");
  await element(page).evaluate((playground) => playground.setAttribute("truth", "false"));
  await expect(panel(page, "k-means")).toContainText("ARI skips nodes with no group");
});
