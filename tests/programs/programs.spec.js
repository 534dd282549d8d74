// Runs the programs of "Show the code" in real R and Python, on the CSV that the page exports,
// and compares their labels with the page's. Run it with `npm run test:programs`.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { adjustedRand, init } from "../../dist/core.js";
import { python } from "../../scripts/python.mjs";
import { expect, open, settled, test } from "../e2e/playground.js";
import { ANSWERS, accept, choose, downloaded, EMBEDDINGS, fixture, SURVEY } from "../e2e/tables.js";

const R = { run: ["Rscript", "program.R"], save: 'writeLines(as.character(labels), "labels.txt")' };
const PYTHON = { run: [python, "program.py"], save: 'np.savetxt("labels.txt", labels, fmt="%d")' };
const VERSIONS = {
  R,
  kernlab: { ...R, laplacian: "symmetric" },
  Python: PYTHON,
  "scikit-learn": { ...PYTHON, laplacian: "random-walk" },
};

test.beforeAll(init);

/**
 * `excused` names the versions whose labels may differ, and the reason that the tab must then give.
 * `caution` is one that the tab gives although these labels must agree.
 */
async function checkPrograms(page, { spectral }, info, excused = {}, caution = undefined) {
  const cwd = info.outputPath();
  mkdirSync(cwd, { recursive: true });
  await page.getByRole("tab", { name: "Show the code" }).click();
  const file = await page.getByText("Run it beside").locator("code").first().textContent();
  writeFileSync(`${cwd}/${file}`, await downloaded(page, page.getByRole("button", { name: "Download CSV" })));
  const links = page.getByRole("button", { name: "Download links" });
  if (await links.isVisible()) writeFileSync(`${cwd}/links.csv`, await downloaded(page, links));
  for (const [name, { run, save, laplacian = spectral.laplacian }] of Object.entries(VERSIONS)) {
    await page.getByRole("button", { name, exact: true }).click();
    if (laplacian !== spectral.laplacian) {
      await expect(page.getByText(`${name} always uses the ${laplacian} Laplacian`)).toBeVisible();
      continue;
    }
    const warnings = page.getByText("Its labels may differ.");
    const reason = excused[name] ?? caution;
    if (reason) await expect(warnings.first()).toContainText(reason);
    else await expect(warnings).toHaveCount(0);
    // It divides by zero in the rows of a piece that no eigenvector reaches, as the tab says.
    if (excused[name] && name === "kernlab") continue;
    const code = await page.getByRole("group", { name: "Program" }).textContent();
    writeFileSync(`${cwd}/${run[1]}`, `${code}${save}\n`);
    execFileSync(run[0], run.slice(1), { cwd, env: { ...process.env, OMP_NUM_THREADS: "1" } });
    const labels = readFileSync(`${cwd}/labels.txt`, "utf8").trim().split(/\s+/).map(Number);
    expect(labels).toHaveLength(spectral.labels.length);
    if (!excused[name]) expect.soft(adjustedRand(labels, spectral.labels), name).toBe(1);
  }
}

// On these tables the groups touch, so a mistranslated scale or neighbour count moves some labels.
for (const graph of ["rbf", "local", "knn"]) {
  for (const laplacian of ["symmetric", "random-walk", "unnormalized"]) {
    for (const data of ["dataset=wholesale", "dataset=penguins&k=3"]) {
      test(`${data}, ${graph}, ${laplacian}`, async ({ page }, info) => {
        await checkPrograms(page, await open(page, `${data}&graph=${graph}&laplacian=${laplacian}`), info);
      });
    }
  }
}

for (const graph of ["mutual&scale=40", "epsilon&scale=2.5"]) {
  for (const laplacian of ["symmetric", "random-walk"]) {
    test(`penguins, ${graph}, ${laplacian}`, async ({ page }, info) => {
      await checkPrograms(
        page,
        await open(page, `dataset=penguins&k=3&graph=${graph}&laplacian=${laplacian}`),
        info,
      );
    });
  }
}

const source = (content) =>
  `src=data:text/csv;base64,${encodeURIComponent(Buffer.from(content).toString("base64"))}`;

/** Rows of twenty points about each centre. */
const blobs = (...centres) =>
  centres.flatMap((x) =>
    Array.from({ length: 20 }, (_, at) => `${x + Math.sin(at * 12.9)},${Math.sin(at * at * 7.8)}`),
  );

const TABLES = {
  "repeated rows": `k=3&graph=local&${source(fixture("many-zero-rows.csv"))}`,
  "categories, euros and a rare yes": `k=2&graph=local&${source(ANSWERS)}`,
  "vectors by cosine": `k=2&graph=knn&${source(JSON.stringify(EMBEDDINGS))}`,
  "tabs and the cosine": `k=2&metric=cosine&${source(String(fixture("directions.csv")).replaceAll(",", "\t"))}`,
  "far outliers": `k=2&graph=rbf&scale=1&${source(["x,y", ...blobs(0, 5), "60,60", "-50,-70"].join("\n"))}`,
};

for (const laplacian of ["symmetric", "random-walk"]) {
  for (const [name, scene] of Object.entries(TABLES)) {
    test(`${name}, ${laplacian}`, async ({ page }, info) => {
      await open(page, `laplacian=${laplacian}&${scene}`);
      await expect(page.getByText(/rows × \d+ column/)).toBeVisible();
      await checkPrograms(page, await settled(page), info);
    });
  }

  test(`repeated rows on a kNN graph, ${laplacian}`, async ({ page }, info) => {
    await open(
      page,
      `k=3&graph=knn&scale=60&laplacian=${laplacian}&${source(fixture("many-zero-rows.csv"))}`,
    );
    await expect(page.getByText("400 rows × 3 columns")).toBeVisible();
    await checkPrograms(page, await settled(page), info, {}, "equally far away");
  });

  test(`more pieces than clusters, ${laplacian}`, async ({ page }, info) => {
    const pieces = source(
      ["x,y", ...blobs(0, 8, 30, 38).map((row, at) => `${row.split(",")[0]},${at / 4}`)].join("\n"),
    );
    await open(page, `k=2&graph=knn&scale=5&laplacian=${laplacian}&${pieces}`);
    await expect(page.getByText("80 rows × 2 columns")).toBeVisible();
    const excuses = Object.keys(VERSIONS).map((name) => [name, "more than 2 separate pieces"]);
    await checkPrograms(page, await settled(page), info, Object.fromEntries(excuses));
  });
}

for (const scene of ["dataset=rings", "dataset=smiley", "dataset=moons&graph=local&neighbors=5&scale=1.5"]) {
  test(scene, async ({ page }, info) => checkPrograms(page, await open(page, scene), info));
}

for (const laplacian of ["symmetric", "random-walk", "unnormalized"]) {
  for (const network of ["dataset=karate&regularize=0", "dataset=blocks&n=150&mixing=0.3&regularize=0.5"]) {
    test(`the network ${network}, ${laplacian}`, async ({ page }, info) => {
      await checkPrograms(page, await open(page, `${network}&laplacian=${laplacian}`), info);
    });
  }
}

test("a messy table with hostile names, a constant column and a dropped row", async ({ page }, info) => {
  await open(page);
  const rows = SURVEY.split("\n")
    .slice(1)
    .map((row) => `7;${row.replaceAll(",", ";").replace(".", ",")}`);
  await choose(
    page,
    ['größe;id;spectral;"a\nstop()";"""); quit(1) #";=x', "7;1;tall;oops;1;1", ...rows].join("\n"),
  );
  await page.getByRole("button", { name: "Count such cells as missing" }).click();
  await checkPrograms(page, await accept(page), info);
});
