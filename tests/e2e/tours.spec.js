import { readFileSync } from "node:fs";
import { drawCircle, plotOf, pointCount, press } from "./gestures.js";
import { expect, expectNoViolation, open, PAGE, settled, test } from "./playground.js";
import { act, fixture, guide, openTour, read, response, tourOf } from "./tour.js";

const CORS = { "access-control-allow-origin": "*" };

test("a figure belongs to the step's scene even if the reader gets in before its result", async ({
  page,
}) => {
  await open(page);
  await page.locator("spectral-playground").evaluate(
    (element, tour) => {
      const stop = element.store.subscribe(["scene"], () => {
        if (element.store.scene.settings.dataset !== "moons") return;
        stop();
        queueMicrotask(() => element.store.set({ k: 5 }));
      });
      element.tour = JSON.parse(tour);
    },
    tourOf(2, { dataset: "moons", text: "{k} clusters score {ari}, and now there are {now.k}." }),
  );
  expect(await read(page)).toBe("2 clusters score 1.000, and now there are 5.");
});

const QUESTION = { choices: ["Yes", "No"], answer: 1 };

test("an answer leaves the lasso alone", async ({ page }) => {
  await openTour(
    page,
    tourOf(1, { dataset: "blobs", show: "cut", ...QUESTION, reveal: { text: "C", times: 2 } }),
  );
  await read(page);
  await drawCircle(page, "Cut it yourself", 0.35);
  const mine = page.getByRole("row", { name: /^You/ }).getByRole("cell").first();
  await expect(mine).toContainText("/");
  const sizes = await mine.textContent();
  await act(page, "Yes");
  await expect(mine).toHaveText(sizes);
});

test("a drawing outlasts the answer and a step forward and back, and undo stays in the step", async ({
  page,
}) => {
  await page.goto(`${PAGE}#dataset=blank`);
  await drawCircle(page, "Spectral", 0.4);
  const own = await settled(page);
  const drawing = { dataset: "moons", show: "tools spectral", ...QUESTION, reveal: { text: "{k}", k: 3 } };
  const tour = tourOf(2, { dataset: "rings" }, drawing, { keep: true }, {});
  await page.locator("spectral-playground").evaluate((element, tour) => (element.tour = tour), tour);
  await read(page);
  await act(page, "Next");
  const undo = page.getByRole("button", { name: "Undo" });
  await expect(undo).toBeDisabled();
  await drawCircle(page, "Spectral", 0.2);
  const { points } = await settled(page);
  await act(page, "Yes");
  expect(await settled(page)).toMatchObject({ points, spectral: { k: 3 } });
  await act(page, "Next");
  expect((await settled(page)).points).toEqual(points);
  await act(page, "Next");
  expect(await pointCount(page)).toBe(400);
  await act(page, "Back");
  await act(page, "Back");
  expect((await settled(page)).points).toEqual(points);
  await act(page, "Reset");
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press("Control+z");
  expect((await settled(page)).points).toEqual(points);
  await press(page, "Leave the tour");
  expect((await settled(page)).points).toEqual(own.points);
});

test("a step's own points are not drawn on without the tools", async ({ page }) => {
  await openTour(page, "sigma");
  await read(page);
  await plotOf(page, "Spectral").click();
  expect(await pointCount(page)).toBe(5);
});

test("a link that is opened during a tour wins, and a tour opened by link gives the drawing back", async ({
  page,
}) => {
  await page.goto(`${PAGE}#dataset=blank`);
  await drawCircle(page, "Spectral", 0.3);
  const drawn = await settled(page);
  await openTour(page, "bridge");
  await read(page);
  await press(page, "Leave the tour");
  expect((await settled(page)).points).toEqual(drawn.points);
  await openTour(page, "bridge");
  await read(page);
  await page.goto(`${PAGE}#dataset=moons&k=3`);
  await expect(guide(page)).toHaveCount(0);
  expect((await settled(page)).spectral.k).toBe(3);
  expect(await pointCount(page)).toBe(400);
});

test("a double click moves one step, and a clicker reveals before it moves on", async ({ page }) => {
  await openTour(page, tourOf(1, {}, { ...QUESTION, reveal: { text: "Shown" } }, {}, {}));
  await read(page);
  await page.getByRole("button", { name: "Next" }).dblclick();
  expect(await read(page)).toBe("B");
  await page.getByRole("button", { name: "Show the answer" }).dblclick();
  expect(await read(page)).toBe("B Shown");
  const click = async (detail) => {
    const send = (element, detail) => element.dispatchEvent(new CustomEvent("sp-step", { detail }));
    await page.locator("spectral-playground").evaluate(send, detail);
    return read(page);
  };
  expect([await click(1), await click(-1), await click(1)]).toEqual(["B", "B", "B Shown"]);
  await expect(guide(page)).toContainText("2 of 4");
});

test("a step takes plot, src and theme, and a finished tour opens again", async ({ page }) => {
  const tour = tourOf(
    1,
    { dataset: "penguins", plot: "1,3", theme: "dark", text: "{n}" },
    { src: "rows.csv", k: 2, text: "{n} rows" },
  );
  const files = { "tour.json": tour, "rows.csv": "x,y\n0,0\n0,1\n5,0\n5,1\n" };
  for (const [name, body] of Object.entries(files))
    await page.route(`https://course.test/week/${name}`, (route) => route.fulfill({ body, headers: CORS }));
  const isDark = () => page.evaluate(() => document.documentElement.style.colorScheme === "dark");
  await openTour(page, "https://course.test/week/tour.json");
  expect(await read(page)).toBe("342");
  const plotted = ({ store }) => store.scene.projection.columns;
  expect(await page.locator("spectral-playground").evaluate(plotted)).toEqual([0, 2]);
  expect(await isDark()).toBe(true);
  expect(await act(page, "Next")).toBe("4 rows");
  await press(page, "Finish");
  await expect(page.getByRole("button", { name: "Open “T” again" })).toBeFocused();
  expect(await isDark()).toBe(false);
  await press(page, "Open “T” again");
  expect(await read(page)).toBe("342");
});

test("a step holds a network, and changes its links", async ({ page }) => {
  const links = [
    ["a", "b"],
    [2, 3, 2],
    [3, 4, 0.1],
    ["d", "e"],
  ];
  const network = { nodes: [..."abcde"], links, groups: [..."xxxyy"] };
  const text = "{n} {links} {sizes} {ari}";
  const steps = [
    { network, k: 2, regularize: 0, text },
    {
      links: [
        ["d", "c", 0],
        [5, 6],
      ],
      text: `${text} {lambda2}`,
    },
  ];
  await openTour(page, tourOf(2, ...steps));
  expect(await read(page)).toBe("5 4 2 / 3 1.000");
  expect(await act(page, "Next")).toBe("6 4 3 / 3 1.000 0");
});

test("braces and dollar signs that are not markup stay as they are", async ({ page }) => {
  const text = "w_{ij} and \\hat{beta} on {a} cost $5 and $10";
  await openTour(page, tourOf(1, { text: `${text}, or $x$ for {n}` }));
  expect(await read(page)).toBe(`${text}, or $x$ for 300`);
  await page.goto("about:blank");
  await openTour(page, tourOf(2, { text: `${text}, or \\$x\\$ for \\{n}` }));
  expect(await read(page)).toBe(`${text}, or $x$ for {n}`);
});

test("leaving a tour brings back the drawing and its undo, and so does a reload within one", async ({
  page,
}) => {
  await page.goto(`${PAGE}#dataset=blank&k=2`);
  await drawCircle(page, "Spectral", 0.3);
  const drawn = await settled(page);
  const start = async () => {
    await page.getByRole("button", { name: "Tours" }).press("Enter");
    await page.getByRole("button", { name: "Build a bridge" }).press("Enter");
    await expect(guide(page).getByRole("heading")).toBeFocused();
    await read(page);
    await press(page, "Next to nothing");
    await expect(response(page)).toContainText("Not quite. λ₂ is now 2.");
  };
  await start();
  await press(page, "Leave the tour");
  await expect(page.getByRole("button", { name: "Tours" })).toBeFocused();
  expect(await settled(page)).toMatchObject({
    points: drawn.points,
    spectral: { labels: drawn.spectral.labels },
  });
  await press(page, "Undo");
  await expect(page.locator("spectral-playground")).toHaveAttribute("data-state", "empty");
  await press(page, "Redo");

  await start();
  await page.reload();
  await read(page);
  await press(page, "Leave the tour");
  expect((await settled(page)).points).toEqual(drawn.points);
});

test("a reload keeps the tour's step and what was drawn in it", async ({ page }) => {
  await open(page, "tour=bridge");
  await read(page);
  while (!(await guide(page).getByRole("heading", { name: "Your turn" }).isVisible())) {
    await guide(page)
      .getByRole("button", { name: /^(Next|Show the answer)$/ })
      .click();
    await read(page);
  }
  const staged = await settled(page);
  await drawCircle(page, "Spectral", 0.2);
  const drawn = await settled(page);
  expect(drawn.points).not.toEqual(staged.points);
  for (let reloads = 0; reloads < 2; reloads++) {
    await page.reload();
    await read(page);
    await expect(guide(page).getByRole("heading")).toHaveText("Your turn");
    expect((await settled(page)).points).toEqual(drawn.points);
  }
  await press(page, "Leave the tour");
  await press(page, "Tours");
  await page.getByRole("button", { name: "Build a bridge" }).click();
  await expect(guide(page)).toContainText("1 of");
});

test("on a phone Next stays under the finger, and a tour leads on to the following one", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 720 });
  await openTour(page, "wholesale");
  await read(page);
  const { x, y, width, height } = await page.getByRole("button", { name: "Show the answer" }).boundingBox();
  await page.mouse.click(x + width - 10, y + height / 2);
  await read(page);
  await page.mouse.click(x + width - 10, y + height / 2);
  await expect(guide(page).getByRole("heading")).toHaveText("Split it anyway");
  for (const button of ["Show the answer", "Next", "Show the answer", "Next", "Next", "On to “Penguins” →"]) {
    await read(page);
    await press(page, button);
  }
  await expect(guide(page).getByRole("heading", { name: "Three species" })).toBeFocused();
  await press(page, "Leave the tour");
  expect((await settled(page)).spectral.sizes).toEqual([150, 150]);
});

const docs = readFileSync(new URL("../../docs/tours.md", import.meta.url), "utf8");
const DOCUMENTED = { "version 1": fixture("v1-documented"), today: docs.match(/```json\n(.*?)```/s)[1] };

for (const [when, body] of Object.entries(DOCUMENTED))
  test(`the documented tour of ${when} runs from an address, and its last figure follows the slider`, async ({
    page,
  }) => {
    await page.route("https://course.test/week-4.json", (route) => route.fulfill({ body, headers: CORS }));
    await openTour(page, "https://course.test/week-4.json");
    expect(await read(page)).toContain("the ARI is 1.000");
    await press(page, "Show the answer");
    await expect(guide(page)).toContainText(/the ARI is 1\.000.*The ARI falls to 0\.\d/s);
    await press(page, "Next");
    const before = await read(page);
    await page.getByRole("slider", { name: "Scale" }).press("PageDown");
    await expect.poll(() => read(page)).not.toBe(before);
  });

test("a tour that names no data uses the element's, and its text stays text", async ({ page }) => {
  const steps = [{ title: "<i>Mine</i>", text: "<img src=x> {n} points", k: 3 }];
  const body = "x,y\n0,0\n0,1\n5,0\n5,1\n9,9\n9,8\n";
  await page.route("https://course.test/own.csv", (route) => route.fulfill({ body, headers: CORS }));
  await openTour(
    page,
    JSON.stringify({ version: 1, title: "Own", steps }),
    "src=https://course.test/own.csv&",
  );
  expect(await read(page)).toBe("<img src=x> 6 points");
  await expect(guide(page).getByRole("heading")).toHaveText("<i>Mine</i>");
  expect((await settled(page)).spectral.k).toBe(3);
});

test("a mistake in a tour is named, and the page goes on working", async ({ page }) => {
  const withStep = (step) => tourOf(1, step);
  for (const [tour, message] of [
    ["nonesuch", "Choose from start, connectivity"],
    ['{"version": 3}', "needs a newer playground"],
    ['{"version": 2, "title": "\\sum"}', "backslashes are doubled"],
    [tourOf(1, {}, { dataset: "moon" }), "Step 2 needs “dataset” to be one of rings, moons"],
    [withStep({ goal: { k: 2 } }), 'Step 1 has “goal”, which needs "version": 2'],
    [tourOf(2, { network: { nodes: 2, links: [[1, 3]] } }), "Step 1 has a network with a link to “3”"],
    [tourOf(2, { answer: 1 }), "Step 1 asks a question, and so needs exactly one of"],
    [tourOf(2, { goal: { sizes: 2 } }), "Step 1 has a goal on “sizes”, which is no numeric figure"],
    [tourOf(2, { goal: { k: { least: 2 } } }), "Step 1 needs “goal” to be figures with their ranges"],
    [tourOf(2, { text: "$\\frak{$" }), "Step 1 has a formula that cannot be read"],
    [tourOf(2, { text: "$\\href{a}{b}$" }), "Step 1 has a formula that cannot be read"],
    [withStep({ scael: 1 }), "Step 1 has an unknown field “scael”"],
    [withStep({ k: 0 }), "k must be a whole number"],
    [withStep({ text: "{lamda2}" }), "unknown figure, {lamda2}"],
    [withStep({ choices: ["x"], answer: 2, reveal: { text: "y" } }), "no choice 2"],
  ]) {
    const { points } = await open(page, `tour=${encodeURIComponent(tour)}`);
    await expect(page.getByRole("alert")).toContainText(message);
    expect(points.data).toHaveLength(600);
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`the menu and a tour pass axe-core at 360 px, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 360, height: 720 });
    await open(page);
    await press(page, "Tours");
    await expectNoViolation(page, "the menu");
    await press(page, "Sigma is not a width");
    await read(page);
    await press(page, "0.5");
    await read(page);
    await expectNoViolation(page, "an answered question");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}

test("a drawing made in a tour stays at Finish, and is a Redo away after leaving", async ({ page }) => {
  const own = await open(page, "dataset=moons");
  const tour = tourOf(2, { dataset: "blank", show: "tools spectral" });
  const drawInTour = async (radius) => {
    await page.locator("spectral-playground").evaluate((element, tour) => (element.tour = tour), tour);
    await read(page);
    await drawCircle(page, "Spectral", radius);
    return (await settled(page)).points;
  };
  const pointsAfter = async (button) => {
    await press(page, button);
    return (await settled(page)).points;
  };
  const first = await drawInTour(0.2);
  await expect(guide(page)).toContainText("Reset the scene");
  await expect(guide(page)).not.toContainText("before your change");
  expect(await pointsAfter("Finish")).toEqual(first);
  expect(await pointsAfter("Undo")).toEqual(own.points);

  const second = await drawInTour(0.3);
  expect(await pointsAfter("Leave the tour")).toEqual(own.points);
  expect(await pointsAfter("Redo")).toEqual(second);
});
