// Every step of the built-in tours, and of some as version 1 had them.

import { readdirSync, readFileSync } from "node:fs";
import { press } from "./gestures.js";
import { expect, test } from "./playground.js";
import { act, answer, fixture, guide, openTour, read, response } from "./tour.js";

const LESSONS = new URL("../../www/features/tours/lessons/", import.meta.url);

/** What each tour's prose rests on: figures from the lessons, or from a dense computation in NumPy. */
const CLAIMS = {
  start: [/With so many bridges/, /^[^λ=\d]*$/],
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
    /λ₁₀ is 0,.*nearest pieces \(ARI 1\.000\)/,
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
  // By hand: λ₂ = (5 − √17)/2, the normalised cut is 2/7 and the conductance 1/7.
  triangles: [
    /λ2 = 0\.438/,
    /start 0, 0, 3/,
    /It is 0\.286/,
    /0\.102 ≤ 0\.143 ≤ 0\.64/,
    /λ2 = [\d.]+\. The stronger/,
  ],
  karate: [/34 members.* 78 pairs/, /all but 2 of/, /0\.132.*0\.0661/, /10 \/ 24.* misplaced/],
  regularize: [/2 \/ 34/, /6 \/ 34/, /misplaces just 1\b/],
  penguins: [
    /342 penguins.*a gap after 2/,
    /123 \/ 219.*species is 0\.6[56]/,
    /It scores 0\.9\d+, against 0\.79/,
  ],
};

/** Those that version 1 of the tour did not make. */
const LATER_CLAIMS = { sigma: [/λ₅ = 0,.*instead, for an ARI of 1\.000/] };

/** The answers that a tour takes from its result. */
const BY_HAND = { "The second eigenvalue": (5 - Math.sqrt(17)) / 2, "Score the cut": "2/7" };

const CHANGED = "The text is from before your change.";

/** Moves whichever controls the step offers. The text must hold still, and say that it has been overtaken. */
async function meddle(page, text) {
  const controls = [
    ["slider", "Scale", (slider) => slider.press("End")],
    ["slider", "Regularisation", (slider) => slider.press("End")],
    ["button", "Increase k", (button) => button.click()],
  ];
  let moved = false;
  for (const [role, name, move] of controls) {
    const control = page.getByRole(role, { name, exact: true });
    if ((await control.count()) === 0) continue;
    await move(control);
    moved = true;
  }
  if (!moved) return;
  await expect(guide(page)).toContainText(CHANGED);
  expect(await read(page)).toBe(text);
  expect(await act(page, "Reset")).toBe(text);
  await expect(guide(page)).not.toContainText(CHANGED);
}

/** Answers every question, and gives all that the tour said. A goal is met by its own solution. */
async function walk(page, { steps, version }) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  let story = "";
  for (const [at, { title, text: written, choices, answer: right, tolerance, goal }] of steps.entries()) {
    await expect(guide(page).getByRole("heading")).toHaveText(title);
    let text = await read(page);
    if (choices) {
      text = await act(page, choices[right - 1]);
      await expect(response(page)).toContainText("Correct.");
    }
    if (tolerance !== undefined) text = await answer(page, String(BY_HAND[title] ?? right));
    if (tolerance !== undefined) await expect(response(page)).toContainText("Correct.");
    if (goal) {
      await expect(guide(page).getByRole("img", { name: "Not met" })).not.toHaveCount(0);
      text = await act(page, "Show the answer");
    }
    const invites = written.includes("{now.") || title === "Your turn";
    if (version > 1 && !invites) await meddle(page, text);
    story += `${text}\n`;
    await press(page, at + 1 < steps.length ? "Next" : "Finish");
  }
  await expect(guide(page)).toHaveCount(0);
  return story;
}

for (const file of readdirSync(LESSONS)) {
  const id = file.replace(".json", "");
  const tour = JSON.parse(readFileSync(new URL(file, LESSONS), "utf8"));
  if (tour.homework) continue;
  test(`every step of the ${id} tour says what its result shows, whatever the controls do`, async ({
    page,
  }) => {
    await openTour(page, id);
    const story = await walk(page, tour);
    for (const claim of [...CLAIMS[id], ...(LATER_CLAIMS[id] ?? [])]) expect.soft(story).toMatch(claim);
  });
}

for (const id of ["bridge", "outliers", "sigma"]) {
  test(`version 1 of the ${id} tour still says the same`, async ({ page }) => {
    const json = fixture(`v1-${id}`);
    await openTour(page, json);
    const story = await walk(page, JSON.parse(json));
    for (const claim of CLAIMS[id]) expect.soft(story).toMatch(claim);
  });
}
