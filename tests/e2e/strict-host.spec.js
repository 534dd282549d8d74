import { serveDist } from "./hosts.js";
import { expect, settled, test } from "./playground.js";

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; img-src data:";

test("where inline scripts are forbidden, the page says so and strict.html works", async ({
  page,
  errors,
}) => {
  const dist = await serveDist({ "content-security-policy": POLICY });
  await page.goto(`${dist.folder}/index.html`);
  await expect(page.getByText("forbids inline scripts")).toBeVisible();
  // The browser reports its own refusal.
  errors.splice(0, errors.length, ...errors.filter((error) => !/Content Security Policy/.test(error)));
  await page.getByRole("link", { name: "strict.html" }).click();
  expect((await settled(page)).spectral.sizes).toEqual([150, 150]);
  await expect(page.getByText("forbids inline scripts")).toBeHidden();
  dist.close();
});
