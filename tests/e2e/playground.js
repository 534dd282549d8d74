// What the browser tests share: the built page, and waiting for its result.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export { expect };

export const PAGE = new URL("../../dist/index.html", import.meta.url).href;

/** Playwright's `test`, which here also fails on any console error or uncaught exception. */
export const test = base.extend({
  errors: [
    async ({ page }, use) => {
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** Waits until the element has caught up with its scene, and returns its result in plain arrays. */
export async function settled(page, selector = "spectral-playground") {
  const element = page.locator(selector);
  await expect(element).toHaveAttribute("data-state", "ready");
  return element.evaluate(({ result, points }) => {
    const plain = (_, value) => (ArrayBuffer.isView(value) ? Array.from(value) : value);
    return JSON.parse(JSON.stringify({ ...result, points }, plain));
  });
}

/** Opens the page from disk with these settings, such as "dataset=moons&k=3". */
export async function open(page, settings = "") {
  await page.goto("about:blank");
  await page.goto(`${PAGE}#${settings}`);
  return settled(page);
}

/** Runs in the page. On its way past, a control is half under the sticky bar, and measures as too small. */
async function scrollingEnds() {
  for (let still = 0; still < 10; ) {
    const before = scrollY;
    await new Promise(requestAnimationFrame);
    still = scrollY === before ? still + 1 : 0;
  }
}

export async function expectNoViolation(page, where, within = "html") {
  await page.evaluate(scrollingEnds);
  const { violations } = await new AxeBuilder({ page })
    .include(within)
    .options({ rules: { "target-size": { enabled: true } } })
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target }) => `${id}: ${target.flat().join(" ")}`),
  );
  expect.soft(found, where).toEqual([]);
}
