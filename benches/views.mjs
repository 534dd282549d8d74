// First load, each view, the exports and share links, from input to painted frame or finished file.

import { SIZES } from "./features.mjs";
import { openLibrary, openPlayground, printHeader, printRow } from "./harness.mjs";

const VIEWS = [
  "graph",
  "matrix",
  "eigenvectors",
  "embedding",
  "iterations",
  "ink",
  "cut",
  "scale-map",
  "data",
  "code",
];

/** Runs in the playground. */
async function timeViews(views) {
  const { all, element, idle, press, time } = driver;
  const times = {};
  const show = (names) => element().setAttribute("show", names);
  const timeSaving = async (name) => {
    const { createObjectURL } = URL;
    const start = performance.now();
    await new Promise((resolve) => {
      URL.createObjectURL = (file) => resolve() ?? createObjectURL(file);
      if (!press(name)) throw new Error(`There is no “${name}” button.`);
    });
    URL.createObjectURL = createObjectURL;
    return performance.now() - start;
  };
  for (const view of views) {
    times[`View: ${view}`] = await time(() => show(view));
    await idle();
    if (view === "data") times["Export: CSV"] = await timeSaving("Download CSV");
  }
  await time(() => show("spectral,share"));
  times["Export: PNG"] = await timeSaving("PNG");

  // A link to a built-in shape holds only its name. These points are as a user would draw them.
  const { data, dims } = element().points;
  element().points = { data: data.map((value) => Number(value.toFixed(3))), dims };
  await idle();
  times["Share dialog"] = await time(
    () => press("Embed"),
    () => all("dialog[open]").length > 0,
  );
  const scene = all("textarea")
    .at(-1)
    ?.value.match(/scene="(.*?)"/)?.[1];
  await time(
    () => press("Share"),
    () => all("input[type=file]").length > 0,
  );
  times["Export: scene file"] = await timeSaving("Save as a file");
  return { times, scene };
}

export async function benchViews(filter) {
  const { browser, close } = await openLibrary();
  const runs = SIZES.flatMap((n) =>
    ["Element", "Page"].map((host) => ({ host, n, name: `${host}, n=${n}` })),
  );
  const chosen = runs.filter(({ name }) => filter.test(name));
  const columns = [];
  for (const { host, n } of chosen) {
    const { page, loaded } = await openPlayground(browser, host, { dataset: "spirals", n });
    const { times, scene } = await page.evaluate(timeViews, VIEWS);
    await page.close();
    const linked = scene && (await openPlayground(browser, host, { scene }));
    await linked?.page.close();
    columns.push({ "First load": loaded, ...times, "Opening a link": linked?.loaded ?? "too large" });
  }
  printHeader("Spirals, on Auto", ...chosen.map(({ name }) => name));
  for (const row of Object.keys(columns[0] ?? {})) printRow(row, ...columns.map((column) => column[row]));
  await close();
}
