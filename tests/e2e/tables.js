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
