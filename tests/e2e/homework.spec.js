import { readFileSync } from "node:fs";
import { drawCircle, press, type } from "./gestures.js";
import { test } from "./hosts.js";
import { expect, expectNoViolation, settled } from "./playground.js";
import { act, answer, fixture, guide, openTour, read, response, slide, tourOf } from "./tour.js";

const HOMEWORK = fixture("v2-homework");
const listen = () => {
  window.heard = [];
  document.addEventListener("answer", ({ detail }) => heard.push(detail));
  addEventListener(
    "message",
    ({ data }) => data.subject === "spectral-playground.answer" && heard.push(data),
  );
};

test("homework withholds its answers, marks each kind once, and ends with a record", async ({ page }) => {
  await page.addInitScript(listen);
  await openTour(page, HOMEWORK);
  await read(page);
  await expect(guide(page).locator("h2 math msub")).toHaveText("wij");
  await expect(page.getByRole("button", { name: /show the answer/i })).toHaveCount(0);
  expect(await answer(page, "about a half")).toContain("Type a number");
  expect(await answer(page, "0.5")).toMatch(/Not quite\. The exponent is .* One try left\./);
  expect(await answer(page, "0,61")).toContain("Correct. Here s is 0.27.");

  await act(page, "Next");
  expect(await act(page, "Check")).toContain("Not yet.");
  expect(await slide(page, 0.45)).toMatch(/At a scale of 2\.7 the ARI is 0\.00\d\. Yours is 0\.352\./);
  expect(await act(page, "Check")).toContain("Correct. A scale of 0.352 does it.");
  expect((await settled(page)).spectral.graph.scale).toBeCloseTo(0.352, 3);

  await act(page, "Next");
  await act(page, "Skip");
  await expect(guide(page).locator("sp-record")).toContainText(/Score: 3 of 4\s+1 still to answer/);
  await act(page, "1 still to answer");
  await act(page, "One");
  expect(await page.evaluate(() => heard)).toMatchObject([
    { tour: "Week 4", step: 1, kind: "number", given: 0.5, correct: false, settled: false, score: 0 },
    { step: 1, title: "The weight $w_{ij}$", given: 0.61, correct: true, tries: 2, score: 1, total: 4 },
    { step: 2, kind: "goal", correct: false },
    { step: 2, correct: true, given: { ari: 1 }, score: 3 },
    { step: 3, kind: "choice", given: 1, correct: false, settled: true, score: 3 },
  ]);

  await page.reload();
  expect(await read(page)).toContain("Not quite.");
  await expect(page.getByRole("button", { name: /^Two/ })).toBeDisabled();
  await act(page, "Next");
  await press(page, "Your record");
  await page.getByRole("textbox", { name: "Name" }).fill("<b>A</b>");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  await press(page, "Print");
  const printed = await page.frames().at(-1).locator("main").textContent();
  await page.setContent(readFileSync(await download.path(), "utf8"));
  for (const record of [printed, await page.locator("main").textContent()]) {
    expect(record).toMatch(
      /Week 4\s+<b>A<\/b>.*Score: 3 of 4.*0\.61\s+Correct \(2 tries\).*One\s+Wrong\s+0\/1/s,
    );
    expect(record).toContain("cannot stop cheating");
  }
});

test("a number is read as students write it, and the edge of the tolerance is inside", async ({ page }) => {
  const right = ["0.3", "0.2", "1/4", " ,25 ", "2.5e-1", "2.5×10^−1"];
  const wrong = ["0.3001", "-0.25"];
  const unread = ["", "1,250", "1/0", "0x0", "0.2.5"];
  const question = { show: "", answer: 0.25, tolerance: "20%" };
  await openTour(page, tourOf(2, ...[...right, ...wrong].map(() => question), question));
  await read(page);
  for (const text of [...right, ...wrong]) {
    const verdict = right.includes(text) ? "Correct." : "Not quite. The answer is 0.25.";
    expect(await answer(page, text), text).toBe(`B ${verdict}`);
    await act(page, "Next");
  }
  for (const text of unread) expect(await answer(page, text), text).toMatch(/Type a number|That comma/);
  await guide(page).getByRole("textbox").fill("0.25");
  await page.keyboard.press("Enter");
  await expect(guide(page).locator("sp-record")).toContainText("Score: 7 of 9");
});

test("the documented homework can be given up, and then shows its own solution", async ({ page }) => {
  const docs = readFileSync(new URL("../../docs/homework.md", import.meta.url), "utf8");
  await openTour(page, docs.match(/```json\n(.*?)```/s)[1]);
  await read(page);
  expect(await answer(page, String(Math.exp(-0.5)))).toContain("Correct.");
  for (const name of ["Next", "Check"]) await act(page, name);
  expect(await act(page, "Give up, and show the answer")).toContain("A scale of 0.27 does it.");
  expect((await settled(page)).spectral.sizes).toEqual([150, 150]);
  await expect(guide(page).locator("sp-record")).toContainText("Score: 1 of 3");
});

test("outside homework a question can be asked again, but only the first answer counts", async ({ page }) => {
  await openTour(page, tourOf(1, { choices: ["Yes", "No"], answer: 1, reveal: { text: "C" } }, {}));
  await read(page);
  for (const name of ["Show the answer", "Next", "Back"]) await act(page, name);
  expect(await act(page, "Yes")).toBe("B Correct. C");
  await act(page, "Next");
  await expect(guide(page).locator("sp-record")).toContainText("Score: 0 of 1");
});

test("a sandboxed frame posts each answer to its parent", async ({ page, site }) => {
  await page.addInitScript(listen);
  const source = `${site.dist}/index.html#tour=${encodeURIComponent(HOMEWORK)}`;
  await site.visit(
    `<iframe title="Homework" sandbox="allow-scripts" width="900" height="600" src="${source}"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await read(frame);
  await answer(frame, "0.607");
  await expect.poll(() => page.evaluate(() => heard)).toMatchObject([{ step: 1, correct: true, score: 1 }]);
});

test("every question of the problem set can be answered, and none is answered on arrival", async ({
  page,
}) => {
  const check = () => act(page, "Check");
  const after = (work) => async () => {
    await expect(guide(page).getByRole("img", { name: "Not met" })).not.toHaveCount(0);
    await work();
    await read(page);
    await check();
  };
  const weight = (distance) => Math.exp(-(distance ** 2) / (2 * 0.5 ** 2));
  const solutions = [
    () => answer(page, String(weight(0.25))),
    () => answer(page, String(weight(0.25) + weight(0.5) + weight(1) + weight(2))),
    () => answer(page, "2"),
    () => answer(page, "1/20"),
    after(() => type(page, "s", "0.3")),
    // Not entered, so that the press on Check is what commits it.
    after(() => page.getByRole("spinbutton", { name: "s", exact: true }).fill("0.6")),
    after(() => drawCircle(page, "Cut it yourself", 0.26)),
    () => answer(page, "4"),
    () => answer(page, "0"),
    after(() => type(page, "gamma = sigma", "30")),
    () => act(page, "The silhouette favours compact clusters"),
    () => answer(page, "2"),
    after(() => press(page, "Increase k")),
    () => act(page, "The k-means split, as a useful division of one cloud"),
    after(async () => {
      await drawCircle(page, "Spectral", 0.12);
      await drawCircle(page, "Spectral", 0.38);
    }),
  ];
  await openTour(page, "problems");
  await read(page);
  for (const solve of solutions) {
    await solve();
    await expect(response(page)).toContainText("Correct.");
    await act(page, "Next");
  }
  await expect(guide(page).locator("sp-record")).toContainText("Score: 16 of 16");
  await press(page, "Finish");
  await press(page, "Open “Problem set” again");
  await expect(guide(page).locator("sp-record")).toContainText("Score: 16 of 16");
  await press(page, "Clear my answers and start again");
  await press(page, "Press again to lose all your answers");
  await expect(guide(page).getByRole("textbox")).toBeEditable();
});

for (const colorScheme of ["light", "dark"]) {
  test(`questions and the record pass axe-core at 360 px, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 360, height: 720 });
    await openTour(page, HOMEWORK);
    await read(page);
    await answer(page, "1");
    await expectNoViolation(page, "a number");
    await act(page, "Skip");
    await slide(page, 0.45);
    await expectNoViolation(page, "a goal");
    for (const name of ["Check", "Next", "Skip"]) await act(page, name);
    await press(page, "Your record");
    await expectNoViolation(page, "the record");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}
