import { partition, pointCount, press, type } from "./gestures.js";
import { expect, open, PAGE, settled, test } from "./playground.js";

/** Counts the stages that the workers report, and keeps those that take jobs for a test to tamper with. */
const watchWorkers = (page) =>
  page.addInitScript(() => {
    Object.assign(window, { stages: [], workers: [] });
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        if (args[1]?.name !== "compiler") workers.push(this);
        this.addEventListener(
          "message",
          ({ data }) => data.kind === "progress" && stages.push(data.value.stage),
        );
      }
    };
  });

const takeStages = (page) => page.evaluate(() => stages.splice(0));

for (const graph of ["rbf", "local", "knn"]) {
  test(`20,000 points cluster with the ${graph} graph at its default scale`, async ({ page }) => {
    const { spectral } = await open(page, `dataset=moons&n=20000&k=2&graph=${graph}`);
    expect(spectral.labels).toHaveLength(20000);
    expect(spectral.graph.kind).toBe(graph);
  });
}

test("a new k reuses the eigenvectors, and a new scale reuses k-means", async ({ page }) => {
  await watchWorkers(page);
  await open(page);
  expect(await takeStages(page)).toEqual(expect.arrayContaining(["eigenvectors", "k-means"]));
  await type(page, "Clusters", "3");
  await settled(page);
  expect(await takeStages(page)).not.toContain("eigenvectors");
  await type(page, "s", "0.4");
  await settled(page);
  const stages = await takeStages(page);
  expect(stages).toContain("eigenvectors");
  expect(stages).not.toContain("k-means");
});

test("long work shows its stage, leaves the page usable, and can be cancelled", async ({ page }) => {
  await open(page, "dataset=noise&n=50000&k=1&graph=knn&eigenvalues=1");
  await page.locator("spectral-playground").evaluate((element) => {
    element.setAttribute("eigenvalues", "200");
    element.setAttribute("k", "100");
  });
  await expect(page.getByText("Finding eigenvectors")).toBeVisible();
  await press(page, "Cancel");
  await expect(page.getByRole("button", { name: "Resume" })).toBeVisible();
  expect(await pointCount(page)).toBe(50000);
  await press(page, "Moons");
  expect((await settled(page)).spectral.sizes).toEqual([200, 200]);
});

test("other data does not wait for long work to end", async ({ page }) => {
  await page.goto(`${PAGE}#dataset=noise&n=100000&k=100&graph=knn&eigenvalues=200`);
  await expect(page.getByText("Finding eigenvectors")).toBeVisible();
  await press(page, "Penguins");
  expect((await settled(page)).spectral.labels).toHaveLength(342);
});

test("many points in many dimensions are projected in a worker, and clustered", async ({ page }) => {
  await open(page, "k=2&graph=knn");
  await page.locator("spectral-playground").evaluate((element) => {
    element.setAttribute("k", "2");
    const row = (_, at) =>
      Array.from({ length: 100 }, (_, column) => (at % 2) * 9 + Math.sin(at * at * (column + 1)));
    element.points = Array.from({ length: 400 }, row);
  });
  expect((await settled(page)).spectral.sizes).toEqual([200, 200]);
  await expect(page.getByRole("img", { name: "400 points" }).first()).toBeVisible();
});

test("a killed worker is replaced with nothing lost", async ({ page }) => {
  await watchWorkers(page);
  await open(page);
  await page.evaluate(() => workers.map((worker) => worker.terminate()));
  await type(page, "Clusters", "3");
  expect((await settled(page)).spectral.sizes).toHaveLength(3);
});

test("a worker that traps is replaced with nothing lost", async ({ page }) => {
  await open(page);
  const [worker] = page.workers();
  await worker.evaluate(() => {
    const post = self.postMessage;
    self.postMessage = (reply) => {
      if (reply.kind === "done") throw new WebAssembly.RuntimeError("unreachable");
      post(reply);
    };
  });
  const closed = worker.waitForEvent("close");
  await type(page, "Clusters", "3");
  await closed;
  expect((await settled(page)).spectral.sizes).toHaveLength(3);
});

test("after a burst of changes, the result is that of the last", async ({ page }) => {
  await open(page, "dataset=spirals&n=3000&k=2&graph=rbf");
  await page.locator("spectral-playground").evaluate(async (element) => {
    for (let step = 0; step <= 40; step++) {
      element.setAttribute(
        ["k", "seed", "scale"][step % 3],
        [2 + (step % 5), step, 0.02 + step / 500][step % 3],
      );
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  const { spectral } = await settled(page);
  const fresh = await open(page, "dataset=spirals&n=3000&graph=rbf&k=6&seed=40&scale=0.096");
  expect(partition(spectral.labels)).toBe(partition(fresh.spectral.labels));
});

test("slow work is left to finish during a drag, and is stopped when the drag pauses", async ({ page }) => {
  await watchWorkers(page);
  await page.clock.install();
  // Without the verdict, whose check of stability would start a worker of its own.
  await open(page, "show=spectral,scale");
  await page.workers()[0].evaluate(() => {
    const post = self.postMessage;
    self.postMessage = (reply) => reply.kind === "done" || post(reply);
  });
  await page.clock.pauseAt(Date.now() + 60_000);
  for (let step = 0; step < 20; step++) {
    await page.getByRole("slider", { name: "Scale" }).fill(String(100 + step));
    await page.clock.runFor(50);
  }
  expect(await page.evaluate(() => workers.length)).toBe(1);
  await page.clock.resume();
  await settled(page);
  expect(await page.evaluate(() => workers.length)).toBe(2);
});
