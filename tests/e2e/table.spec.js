// Bringing a table in, and reading the result in its own terms.

import AxeBuilder from "@axe-core/playwright";
import { press } from "./gestures.js";
import { expect, open, PAGE, settled, test } from "./playground.js";
import { accept, choose, SURVEY } from "./tables.js";

const cellsOf = (page, name) =>
  page
    .getByRole("table", { name })
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll("td")].map((cell) => cell.textContent)),
    );

test("the wholesale customers show the lesson's figures and its conclusion", async ({ page }) => {
  await open(page, "dataset=wholesale");
  await expect(page.getByText("440 rows × 6 columns · log(1 + x), standardised")).toBeVisible();
  await page.getByRole("tab", { name: "Data" }).click();
  await expect(page.getByText(/Spectral clustering adds nothing here.*ARI 0\.9284/)).toBeVisible();
  expect((await cellsOf(page, /Medians/)).sort()).toEqual([
    ["188", "5406.5", "7579", "11443", "1044", "4495", "1378.5"],
    ["252", "10347.5", "1889", "2405.5", "2255", "322", "774"],
  ]);
  await expect(page.getByText(/Cardoso.*CC BY 4\.0/)).toBeVisible();
});

test("the penguins lose two rows, split as Gentoo against the rest, and plot any two columns", async ({
  page,
}) => {
  const before = await open(page, "dataset=penguins");
  await expect(page.getByText("342 rows × 4 columns · standardised · 2 rows dropped")).toBeVisible();
  const axes = () => page.locator("spectral-playground").evaluate(({ store }) => store.scene.projection.axes);
  expect(await axes()).toEqual(["PC1 (68.8% of variance)", "PC2 (19.3% of variance)"]);
  await page.getByRole("tab", { name: "Data" }).click();
  await expect
    .poll(async () => (await cellsOf(page, /Cross-table/)).sort())
    .toEqual([
      ["0", "0", "123"],
      ["151", "68", "0"],
    ]);

  await page.getByRole("combobox", { name: "Plot" }).selectOption("body_mass_g");
  await page.getByRole("combobox", { name: "against" }).selectOption("bill_depth_mm");
  expect(await axes()).toEqual(["body_mass_g", "bill_depth_mm"]);
  expect((await settled(page)).spectral.labels).toEqual(before.spectral.labels);

  await expect(page).toHaveURL(/#dataset=penguins&plot=4,2&v=1$/);
  await open(page, page.url().split("#")[1]);
  expect(await axes()).toEqual(["body_mass_g", "bill_depth_mm"]);
  const mistaken = await open(page, "dataset=penguins&plot=1,9&n=100");
  await expect(page.getByRole("alert")).toContainText("plot was ignored");
  expect(mistaken.spectral.graph).toEqual(before.spectral.graph);
});

test("typed cells can be corrected, and outlast the dialog", async ({ page }) => {
  const typed = "x,y\n1,2\n3,44\n5,6\n7,8";
  const cells = page.getByLabel("Or paste cells");
  await open(page);
  await press(page, "Your file");
  await cells.fill(typed);
  await page.keyboard.press("Escape");
  await press(page, "Your file");
  await press(page, "Read these cells");
  await press(page, "Edit the cells");
  await expect(cells).toHaveValue(typed);
  await cells.fill(typed.replace("44", "4"));
  await press(page, "Read these cells");
  expect((await accept(page)).points.data).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});

test("pointing at a point shows its row, counted with the dropped ones", async ({ page }) => {
  await open(page, "dataset=penguins");
  const plot = page.locator("sp-scatter").first();
  const position = await plot.evaluate(({ frame, positions }) => ({
    x: frame.x(positions[6]),
    y: frame.y(positions[7]),
  }));
  await plot.hover({ position });
  await expect(page.getByRole("tooltip")).toContainText(/Row 5.*Adelie.*36\.7.*3450/s);
});

test("a chosen file is previewed without its ID, standardised, and clustered", async ({ page }) => {
  await open(page);
  // Rows go by their lines in the file, as they do in the messages about it.
  await choose(page, `A survey\n${SURVEY}\n# Late entries\n200,tall,NA,50000,51`);
  await expect(
    page.getByText("24 rows in 3 dimensions; 1 row dropped for missing values (row 28)."),
  ).toBeVisible();
  await expect(page.getByRole("checkbox", { name: "id", exact: true })).not.toBeChecked();
  await expect(page.getByRole("checkbox", { name: /^Standardise/ })).toBeChecked();
  const { points, spectral } = await accept(page);
  expect([points.dims, spectral.sizes]).toEqual([3, [12, 12]]);

  await page.getByRole("tab", { name: "Data" }).click();
  await expect(
    page
      .locator("sp-table-rows")
      .getByRole("row", { name: /\b101\b/ })
      .getByRole("rowheader"),
  ).toHaveText("3");

  await page.getByRole("button", { name: "Columns…" }).click();
  await page.getByRole("checkbox", { name: "height" }).press("Space");
  await page.getByRole("checkbox", { name: /^Standardise/ }).press("Space");
  expect((await accept(page)).points.data.slice(0, 2)).toEqual([20000, 30]);
  await expect(page.getByText("25 rows × 2 columns · not rescaled")).toBeVisible();
});

test("a drop, a paste and src give the same points", async ({ page }) => {
  const send = (kind) =>
    page.locator("spectral-playground").evaluate(
      (element, [kind, text]) => {
        const data = new DataTransfer();
        if (kind === "drop") data.items.add(new File([text], "survey.csv"));
        else data.setData("text/plain", text.replaceAll(",", "\t").replaceAll(".", ","));
        const init = { bubbles: true, dataTransfer: data, clipboardData: data };
        element.dispatchEvent(kind === "drop" ? new DragEvent(kind, init) : new ClipboardEvent(kind, init));
      },
      [kind, SURVEY],
    );
  const { points, spectral } = await open(
    page,
    `k=3&src=${encodeURIComponent(`data:text/csv,${encodeURIComponent(SURVEY)}`)}`,
  );
  expect([points.data.length, spectral.k]).toEqual([72, 3]);
  for (const kind of ["drop", "paste"]) {
    await open(page);
    await send(kind);
    expect((await accept(page)).points).toEqual(points);
  }
});

test("a file that cannot be read says why and leaves the scene alone", async ({ page }) => {
  const before = await open(page, "dataset=moons");
  for (const [content, words] of [
    ["PK\x03\x04sheet", "not an .xlsx workbook"],
    ["x;y\n1.234;2\n", 'Row 2, column "x" holds "1.234"'],
  ]) {
    await choose(page, content);
    await expect(page.getByRole("alert")).toContainText(words);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("button", { name: "Your file" })).toBeFocused();
  }
  await page.locator("spectral-playground").evaluate((element) => element.setAttribute("src", "data:,"));
  await expect(page.getByRole("alert")).toContainText("was not loaded. The file is empty");
  expect((await settled(page)).points).toEqual(before.points);

  await choose(page, SURVEY.replace("20140", "lots"));
  await expect(page.getByRole("dialog")).toContainText('Row 4, column "income" holds "lots"');
  await page.getByRole("button", { name: "Count such cells as missing" }).click();
  expect((await accept(page)).spectral.labels).toHaveLength(23);
});

for (const colorScheme of ["light", "dark"]) {
  test(`the dialog and both tabs are accessible, and fit a phone, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(`${PAGE}#dataset=penguins`);
    await settled(page);
    for (const [role, name, sign] of [
      ["tab", "Data", "Medians, in original units"],
      ["tab", "Show the code", "Run it beside"],
      ["button", "Columns…", "342 rows in 4 dimensions"],
      ["button", "Your file", "Drop a CSV"],
    ]) {
      await page.getByRole(role, { name, exact: true }).press("Enter");
      await expect(page.getByText(sign)).toBeVisible();
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
      await page.keyboard.press("Escape");
    }
  });
}
