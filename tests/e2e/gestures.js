// Drawing on the page, and reading back what it shows.

import { control } from "./folded.js";

/** The plot of the panel with this name. */
export const plotOf = (page, name) =>
  page.getByRole("region", { name, exact: true }).locator("sp-scatter, sp-picker");

/** Draws a circle about the plot's middle. The radius is a share of the plot's height. */
export async function drawCircle(page, name, radius) {
  const { x, y, width, height } = await plotOf(page, name).boundingBox();
  for (let step = 0; step <= 32; step++) {
    const angle = (step * Math.PI) / 16;
    await page.mouse.move(
      x + width / 2 + radius * height * Math.cos(angle),
      y + height / 2 + radius * height * Math.sin(angle),
    );
    if (step === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

export const press = async (page, name) => (await control(page, "button", name)).click();

export const pointCount = (page) =>
  page.locator("spectral-playground").evaluate(({ points }) => points.data.length / points.dims);

export async function type(page, name, text) {
  const field = await control(page, "spinbutton", name);
  await field.fill(text);
  await field.press("Enter");
}

/** The share of points on which two labellings into two groups agree, whichever group is called 0. */
export function agreement(a, b) {
  const same = a.filter((label, index) => label === b[index]).length / a.length;
  return Math.max(same, 1 - same);
}

/** The page numbers its clusters to keep their colours, so labels are compared by where each first comes. */
export const partition = (labels) => Array.from(labels, (label) => labels.indexOf(label)).join();
