import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type } from "../e2e/gestures.js";
import { expect } from "../e2e/playground.js";
import { scratch, serve, test } from "./hosts.js";

const NOTEBOOK = `
import marimo

app = marimo.App()

@app.cell
def _():
    import marimo as mo
    import numpy as np
    import pandas as pd
    from spectral_playground import Playground

    centres = np.repeat([[0, 0], [20, 0], [0, 20]], [40, 30, 20], axis=0)
    frame = pd.DataFrame(centres + np.random.default_rng(0).normal(size=(90, 2)), columns=["x", "y"])
    widget = mo.ui.anywidget(Playground(frame, k=3))
    widget
    return mo, widget

@app.cell
def _(mo, widget):
    mo.stop(not widget.ready)
    mo.md(f"k is {widget.k}, with {widget.labels.nunique()} groups in {len(widget.labels)} rows")
    return
`;

test("in marimo, a cell that reads the result follows the controls", async ({ page }) => {
  const folder = scratch();
  writeFileSync(join(folder, "notebook.py"), NOTEBOOK);
  const marimo = await serve(folder, ["marimo", "run", "notebook.py", "--headless", "--host=127.0.0.1"]);
  try {
    await page.goto(marimo.origin);
    await expect(page.getByText("k is 3, with 3 groups in 90 rows")).toBeVisible();
    await type(page, "Clusters", "2");
    await expect(page.getByText("k is 2, with 2 groups in 90 rows")).toBeVisible();
  } finally {
    await page.close();
    await marimo.stop();
  }
});
