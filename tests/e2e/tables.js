// What the tests of tables and exports share.

import { readFileSync } from "node:fs";
import { expect, settled } from "./playground.js";

/** Two far groups of twelve rows, with an ID, a label, and columns of very different spreads. */
export const SURVEY = [
  "id,kind,height,income,age",
  ...Array.from({ length: 24 }, (_, row) => {
    const far = row % 2;
    return [
      101 + row,
      far ? "tall" : "short",
      1.5 + 0.4 * far + (row % 5) / 100,
      20000 + 30000 * far + 70 * row,
      30 + 20 * far + (row % 7),
    ];
  }),
].join("\n");

export async function choose(page, content, name = "survey.csv") {
  await page.getByRole("button", { name: "Your file" }).click();
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose a file" }).click();
  await (await chooser).setFiles({ name, mimeType: "text/csv", buffer: Buffer.from(content) });
}

export async function accept(page) {
  await page.getByRole("button", { name: "Cluster these rows" }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  return settled(page);
}

/** The bytes that a click on this button downloads. */
export async function downloaded(page, button) {
  const download = page.waitForEvent("download");
  await button.click();
  return readFileSync(await (await download).path());
}

export const fixture = (name) => readFileSync(new URL(`../fixtures/tables/${name}`, import.meta.url));

export async function downloadedCsv(page) {
  return String(await downloaded(page, page.getByRole("button", { name: "Download CSV" })));
}

/** Two groups of twenty texts, whose vectors differ in direction, and in length at random. */
export const EMBEDDINGS = Array.from({ length: 40 }, (_, row) => ({
  text: `${row % 2 ? "Rain" : "Goal"} number ${row}`,
  vector: Array.from({ length: 12 }, (_, at) => {
    const direction = (at % 2 === row % 2 ? 1 : -0.2) + 0.2 * Math.sin(row * 12.9 + at * at * 78.2);
    return Number((direction * (1 + ((row * 7) % 11))).toFixed(4));
  }),
}));

/** Two kinds of people, with more categories than numbers, and a few who answer out of type. */
export const ANSWERS = [
  "age;spend;cycles;town;owns;pet;smokes",
  ...Array.from({ length: 60 }, (_, row) => {
    const young = row % 2 === 0;
    const either = (every, a, b) => (young !== (row % every === 1) ? a : b);
    return [
      ((young ? 25 : 55) + 6 * Math.sin(row * 12.9)).toFixed(1).replace(".", ","),
      `${((young ? 300 : 700) + 90 * Math.sin(row * 78.2)).toFixed(2).replace(".", ",")} €`,
      either(13, "yes", "no"),
      ["Ely", "Rye", "NA"][row % 3],
      either(17, "flat", "house"),
      either(19, "cat", "dog"),
      row === 7 ? 1 : 0,
    ].join(";");
  }),
].join("\n");
