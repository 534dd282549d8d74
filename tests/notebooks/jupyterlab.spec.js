import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { python } from "../../scripts/python.mjs";
import { root } from "../../scripts/shell.mjs";
import { plotOf, press, type } from "../e2e/gestures.js";
import { expect, settled } from "../e2e/playground.js";
import { notebookOf, scratch, serve, test } from "./hosts.js";

const PRELUDE = `
import json, networkx as nx, numpy as np, pandas as pd, polars as pl
from spectral_playground import Playground
rng = np.random.default_rng(0)
blobs = np.repeat([[0, 0], [20, 0], [0, 20]], [40, 30, 20], axis=0) + rng.normal(size=(90, 2))
sizes = lambda labels: sorted(pd.Series(list(labels)).value_counts().tolist())
`;

let folder;
let lab;

test.beforeAll(async () => {
  folder = scratch();
  // Otherwise a question about news covers a corner of the page.
  const settings = join(folder, ".home/lab/user-settings/@jupyterlab/apputils-extension");
  mkdirSync(settings, { recursive: true });
  writeFileSync(join(settings, "notification.jupyterlab-settings"), '{"fetchNews": "false"}');
  lab = await serve(folder, [
    "jupyterlab",
    "--allow-root",
    "--no-browser",
    "--ip=127.0.0.1",
    "--IdentityProvider.token=",
    "--expose-app-in-browser",
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
  ]);
});
test.afterAll(() => lab.stop());

const command = (page, ...args) =>
  page.evaluate((args) => jupyterapp.commands.execute(...args).then(() => {}), args);

const kernelIsIdle = (page) =>
  page.waitForFunction(
    () => window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === "idle",
  );

/** Runs these cells in a new notebook, and gives its file's name. */
async function run(page, ...cells) {
  const name = `line-${test.info().line}`;
  writeFileSync(join(folder, `${name}.ipynb`), notebookOf([PRELUDE, ...cells]));
  await page.goto(`${lab.origin}/lab/workspaces/${name}/tree/${name}.ipynb`);
  await kernelIsIdle(page);
  await command(page, "notebook:run-all-cells");
  return name;
}

/** What a later cell would get: the value of an expression, or the name of its error. */
const read = (page, expression, code = "") =>
  page.evaluate(
    async ([expression, code]) => {
      const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
      const request = { code, user_expressions: { value: `json.dumps(${expression}).encode().hex()` } };
      const { content } = await kernel.requestExecute(request).done;
      const { ename, data } = content.user_expressions?.value ?? content;
      if (ename) return ename;
      const bytes = data["text/plain"].match(/\w\w/g).map((pair) => Number.parseInt(pair, 16));
      return JSON.parse(String.fromCharCode(...bytes));
    },
    [expression, code],
  );

const eventually = (page, expression) => expect.poll(() => read(page, expression));

function exported(name, ...flags) {
  execFileSync(python, ["-m", "nbconvert", "--to=html", ...flags, `${name}.ipynb`], {
    cwd: folder,
    stdio: "pipe",
  });
  return pathToFileURL(join(folder, `${name}.html`)).href;
}

test("settings change from either side, and a result is never stale", async ({ page }) => {
  await run(page, "widget = Playground(blobs, k=3)\nwidget");
  await eventually(page, "sizes(widget.labels)").toEqual([20, 30, 40]);
  expect(await read(page, "[widget.embedding.shape, bool((widget.points == blobs).all())]")).toEqual([
    [90, 3],
    true,
  ]);
  expect(await read(page, "sizes(widget.labels)", "widget.k = 2")).toBe("NoResult");
  await eventually(page, "len(sizes(widget.labels))").toBe(2);
  expect(await read(page, "sizes(widget.labels)", "widget.data = blobs[:70]")).toBe("NoResult");
  await eventually(page, "sizes(widget.kmeans_labels)").toEqual([30, 40]);

  await type(page, "Clusters", "4");
  await eventually(page, "[widget.k, len(sizes(widget.labels))]").toEqual([4, 4]);
  await read(page, "0", "widget.k = None");
  await eventually(page, "[widget.k, sizes(widget.labels)]").toEqual(["auto", [30, 40]]);

  // Only the page can tell that a table has nothing to cluster. The old result must not stand in.
  await read(page, "0", "widget.data = pd.DataFrame({'name': ['Ann', 'Bo', 'Cy']})");
  await eventually(page, "bool(widget._outcome['problem'])").toBe(true);
  expect([await read(page, "sizes(widget.labels)"), await read(page, "widget.points.shape")]).toEqual([
    "NoResult",
    "NoResult",
  ]);

  const attributes = await page.evaluate(() => customElements.get("spectral-playground").observedAttributes);
  expect(await read(page, "list(widget._attributes.values())")).toEqual(expect.arrayContaining(attributes));
});

test("labels and selections line up with frames, graphs and matrices", async ({ page }) => {
  await run(
    page,
    `frame = pd.DataFrame(blobs, columns=["x", "y"], index=range(190, 100, -1))
frame.loc[189, "x"] = np.nan
graph = nx.relabel_nodes(nx.barbell_graph(5, 0), dict(enumerate("jihgfedcba")))
given = [frame, pl.DataFrame(frame.to_dict("list")), graph, nx.to_scipy_sparse_array(graph)]
pandas, polars, network, matrix = widgets = [Playground(data, show="spectral") for data in given]
display(*widgets)`,
  );
  await eventually(page, "[sizes(w.labels) for w in widgets]").toEqual([
    [20, 30, 39],
    [20, 30, 39],
    [5, 5],
    [5, 5],
  ]);
  expect(await read(page, "frame[pandas.labels.isna()].index.tolist()")).toEqual([189]);
  expect(await read(page, "polars.labels.is_null().arg_true().to_list()")).toEqual([1]);
  expect(await read(page, "''.join(network.labels[network.labels == network.labels['a']].index)")).toBe(
    "edcba",
  );

  const element = page.locator("spectral-playground").first();
  await read(page, "0", "pandas.selection = [0, 2]");
  await expect.poll(() => element.evaluate(({ selection }) => [...(selection ?? [])])).toEqual([0, 1]);
  await element.evaluate((element) => Object.assign(element, { selection: [5] }) && null);
  await eventually(page, "pandas.selection.tolist()").toEqual([6]);
});

test("a drawing comes back, shows in a second display, and is in the exported page", async ({ page }) => {
  const name = await run(page, "widget = Playground(k=2)\nwidget", "");
  const element = page.locator("spectral-playground");
  await press(page, "Pen");
  const plot = plotOf(page, "Spectral");
  const { width, height } = await plot.boundingBox();
  for (const x of [0.2, 0.25, 0.75, 0.8]) {
    await plot.click({ position: { x: x * width, y: height / 2 } });
  }
  await eventually(page, "[widget.points.shape, sizes(widget.labels)]").toEqual([
    [4, 2],
    [2, 2],
  ]);

  // In the notebook's command mode, these would add a cell, and delete this one.
  for (const key of "abdd") await page.keyboard.press(key);
  expect(await page.evaluate(() => jupyterapp.shell.currentWidget.content.widgets.length)).toBe(3);

  await command(page, "docmanager:save");
  await command(page, "notebook:move-cursor-down");
  await command(page, "notebook:replace-selection", { text: "widget" });
  await command(page, "notebook:run-cell");
  await expect(element).toHaveCount(2);
  await expect.poll(() => element.last().evaluate(({ points }) => points.data.length)).toBe(8);

  await page.goto(exported(name));
  expect((await settled(page)).spectral.sizes).toEqual([2, 2]);
});

test("it follows the notebook's theme, and reports a tour's answers", async ({ page }) => {
  await run(
    page,
    `step = dict(title="Count", dataset="moons", text="How many?", choices=("One", "Two"), answer=2)
step["reveal"] = dict(text="Two.")
widget = Playground(tour=dict(version=1, title="Moons", steps=[step]))
widget`,
  );
  const element = page.locator("spectral-playground");
  await element.getByRole("button", { name: "Two" }).click();
  await eventually(page, "[answer['correct'] for answer in widget.answers]").toEqual([true]);
  await expect(element).toHaveAttribute("theme", "light");
  await command(page, "apputils:change-theme", { theme: "JupyterLab Dark" });
  await expect(element).toHaveAttribute("theme", "dark");
});

test("a reload keeps the columns and the numbering, later changes are saved, and Undo cannot reach replaced data", async ({
  page,
}) => {
  const name = await run(
    page,
    `frame = pd.DataFrame(blobs, columns=["x", "y"]).assign(z=rng.normal(size=90))
widget = Playground(frame[::-1], k=2)
widget`,
  );
  await eventually(page, "widget.ready").toBe(true);
  await read(page, "0", "widget.data = frame");
  await eventually(page, "widget.ready").toBe(true);
  await expect(page.getByRole("button", { name: "Undo", exact: true })).toBeDisabled();

  await press(page, "Columns…");
  await page.getByRole("dialog").getByRole("checkbox", { name: /\bz\b/ }).uncheck();
  await press(page, "Cluster these rows");
  await eventually(page, "widget.points.shape").toEqual([90, 2]);
  for (const k of [5, 2, 4]) {
    await type(page, "Clusters", String(k));
    await eventually(page, "len(sizes(widget.labels))").toBe(k);
  }
  const labels = await read(page, "widget.labels.tolist()");
  await command(page, "docmanager:save");
  await page.goto(`${lab.origin}/lab/workspaces/${name}/tree/${name}.ipynb`);
  const { spectral, points } = await settled(page, ":not(spectral-snapshot) > spectral-playground");
  expect([spectral.labels, points.dims]).toEqual([labels, 2]);
  await kernelIsIdle(page);
  await eventually(page, "widget.labels.tolist()").toEqual(labels);

  await type(page, "Clusters", "3");
  const inNotebook = () =>
    JSON.stringify(jupyterapp.shell.currentWidget.model.toJSON()).includes("&quot;k&quot;: 3");
  await page.waitForFunction(inNotebook, null, { polling: 200 });
  await command(page, "docmanager:save");
  await page.goto(exported(name));
  expect((await settled(page)).spectral.k).toBe(3);
});

test("ten widgets all answer, in view or not", async ({ page }) => {
  await run(page, "widgets = [Playground(blobs, k=k) for k in range(1, 11)]\ndisplay(*widgets)");
  await eventually(page, "[len(sizes(w.labels)) for w in widgets]").toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  await expect(page.locator("spectral-playground")).toHaveCount(10);
});

test("the example runs from top to bottom, and its exported page shows playgrounds", async ({ page }) => {
  copyFileSync(join(root, "python/examples/moons.ipynb"), join(folder, "moons.ipynb"));
  await page.goto(exported("moons", "--execute"));
  const { spectral } = await settled(page, "spectral-playground >> nth=0");
  expect(spectral.sizes).toEqual([200, 200]);
});
