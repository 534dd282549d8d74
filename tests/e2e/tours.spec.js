import { readdirSync, readFileSync } from "node:fs";
import { drawCircle, press } from "./gestures.js";
import { expect, expectNoViolation, open, PAGE, settled, test } from "./playground.js";

const LESSONS = new URL("../../www/features/tours/lessons/", import.meta.url);
const CORS = { "access-control-allow-origin": "*" };

/** What each tour's prose rests on: figures from the lessons, or from a dense computation in NumPy. */
const CLAIMS = {
  connectivity: [/\(ARI\) is 0\.00\d/, /scores 1\.000/, /here it is 0\.27,/, /300 points land on 2 spots/],
  "seven-steps": [
    /9 others.* scores 1\.000/,
    /start 0, 0\.0477, 0\.306, 0\.322, 1\.09/,
    /ten it gives 8/,
    /an ARI of 1\.000/,
    /ARI falls to 0\.2/,
    /first six are 0, 4\.\d+e-6, 0\.003.*The ARI is 1\.000/,
  ],
  bridge: [/λ₂ is now 2\.\d+e-5/, /rises to 2\.\d+e-4.*152 \/ 153/, /moves there: 9\d \/ 22\d/],
  scale: [
    /0\.135 the ARI is still 1\.000/,
    /0\.541, the ARI is again 1\.000/,
    /λ₁₀ is 0,/,
    /here 2\.71,.*s = 2\.7, .*ARI is 0\.00/,
    /silhouette of 0\.198.*It is 0\.374, for an ARI of only 0\.21/,
    /agreement with k-means of 0\.[89]/,
  ],
  eigengap: [
    /points: 0, 0, 0, [01]\.\d/,
    /4 \/ 4 \/ 4/,
    /comes after eigenvalue 7/,
    /suggests k = 2.*λ₂ = 0\.2/,
  ],
  sigma: [/sigma = 2\..*= 0\.5\./, /sigma = 6\.84.*s is now 0\.1\./, /s = 0\.179.*ARI is 1\.000/],
  outliers: [
    /sizes are 150 \/ 151/,
    /sizes become 1 \/ 300/,
    /sizes are 2 \/ 300/,
    /back: 2 \/ 150 \/ 150/,
    /ARI falls to 0\.[01]/,
    /ARI is 1\.000 again/,
  ],
  cost: [
    /ARI of (1\.000|0\.9\d+) between/,
    /3,000 points took .* ARI of 1\.000/,
    /It scores 1\.000/,
    /The ARI is 1\.000/,
  ],
  wholesale: [
    /come 0\.231, 0\.399 and 0\.488/,
    /188 \/ 252.*ARI of 0\.928.*0\.51\d and k-means 0\.51\d/,
    /194 \/ 246.*10 \/ 430/,
  ],
  penguins: [
    /342 penguins.*a gap after 2/,
    /123 \/ 219.*species is 0\.6[56]/,
    /It scores 0\.9\d+, against 0\.79/,
  ],
};

const guide = (page) => page.getByRole("region", { name: "Tour", exact: true });

/** The card's text, once its figures and every picture below it have arrived. */
async function read(page) {
  await expect(guide(page)).toBeVisible();
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(guide(page).locator("b", { hasText: /^[…–]$|NaN/ })).toHaveCount(0);
  return (await guide(page).textContent()).replace(/\s+/g, " ");
}

const openTour = (page, tour, more = "") => page.goto(`${PAGE}#${more}tour=${encodeURIComponent(tour)}`);

for (const file of readdirSync(LESSONS)) {
  const id = file.replace(".json", "");
  test(`every step of the ${id} tour says what its result shows`, async ({ page }) => {
    const { steps } = JSON.parse(readFileSync(new URL(file, LESSONS), "utf8"));
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openTour(page, id);
    let story = "";
    for (const [at, { title, choices, answer }] of steps.entries()) {
      await expect(guide(page).getByRole("heading")).toHaveText(title);
      let text = await read(page);
      if (choices) {
        await press(page, choices[answer - 1]);
        await expect(guide(page).getByRole("status")).toContainText("Correct.");
        text = await read(page);
      }
      story += `${text}\n`;
      await press(page, at + 1 < steps.length ? "Next" : "Finish");
    }
    await expect(guide(page)).toHaveCount(0);
    for (const claim of CLAIMS[id]) expect.soft(story).toMatch(claim);
  });
}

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
    await expect(guide(page).getByRole("status")).toContainText("Not quite. λ₂ is now 2.");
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

test("the documented tour runs from an address, and its figures follow the slider", async ({ page }) => {
  const docs = readFileSync(new URL("../../docs/tours.md", import.meta.url), "utf8");
  const body = docs.match(/```json\n(.*?)```/s)[1];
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
  expect(await read(page)).toMatch(/<i>Mine<\/i>.*<img src=x> 6 points/);
  expect((await settled(page)).spectral.k).toBe(3);
});

test("a mistake in a tour is named, and the page goes on working", async ({ page }) => {
  const withStep = (step) =>
    JSON.stringify({ version: 1, title: "T", steps: [{ title: "A", text: "B", ...step }] });
  for (const [tour, message] of [
    ["nonesuch", "Choose from connectivity"],
    ['{"version": 2}', "needs “version” to be 1"],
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
