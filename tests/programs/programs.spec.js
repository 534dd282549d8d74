// Runs the programs of "Show the code" in real R and Python, on the CSV that the page exports,
// and compares their labels with the page's. Run it with `npm run test:programs`.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { adjustedRand, init } from "../../dist/core.js";
import { python } from "../../scripts/python.mjs";
import { expect, open, test } from "../e2e/playground.js";
import { accept, choose, downloaded, SURVEY } from "../e2e/tables.js";

const R = { run: ["Rscript", "program.R"], save: 'writeLines(as.character(labels), "labels.txt")' };
const PYTHON = { run: [python, "program.py"], save: 'np.savetxt("labels.txt", labels, fmt="%d")' };
const VERSIONS = {
  R,
  kernlab: { ...R, laplacian: "symmetric" },
  Python: PYTHON,
  "scikit-learn": { ...PYTHON, laplacian: "random-walk" },
};

test.beforeAll(init);

async function checkPrograms(page, { spectral }, info) {
  const cwd = info.outputPath();
  mkdirSync(cwd, { recursive: true });
  await page.getByRole("tab", { name: "Show the code" }).click();
  writeFileSync(
    `${cwd}/clusters.csv`,
    await downloaded(page, page.getByRole("button", { name: "Download CSV" })),
  );
  for (const [name, { run, save, laplacian = spectral.laplacian }] of Object.entries(VERSIONS)) {
    await page.getByRole("button", { name, exact: true }).click();
    if (laplacian !== spectral.laplacian) {
      await expect(page.getByText(`${name} always uses the ${laplacian} Laplacian`)).toBeVisible();
      continue;
    }
    const code = await page.getByRole("group", { name: "Program" }).textContent();
    writeFileSync(`${cwd}/${run[1]}`, `${code}${save}\n`);
    execFileSync(run[0], run.slice(1), { cwd, env: { ...process.env, OMP_NUM_THREADS: "1" } });
    const labels = readFileSync(`${cwd}/labels.txt`, "utf8").trim().split(/\s+/).map(Number);
    expect.soft(adjustedRand(labels, spectral.labels), name).toBe(1);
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

for (const scene of ["dataset=rings", "dataset=smiley", "dataset=moons&graph=local&neighbors=5&scale=1.5"]) {
  test(scene, async ({ page }, info) => checkPrograms(page, await open(page, scene), info));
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
