// The engine's time for the ink and the scale map, on many points.

import { counted } from "./cases.mjs";
import { openLibrary, printHeader, printRow } from "./harness.mjs";

const POINTS = 30_000;

/** Runs in the page. A background worker starts with nothing cached, and so does each run here. */
function timePictures({ shape, n, kind }) {
  const points = core.generate(shape, { n });
  const { k, graph, labels } = core.cluster(points, { k: points.k, graph: { kind } });
  const drop = (session) => session.ink({ k, graph }, 5, labels, 64);
  const sweep = (session) => session.sweep({ k, graph: { kind: graph.kind }, rough: true });
  const fresh = (work) => {
    const session = new core.Session(points);
    work(session);
    session.free();
  };
  return [drop, sweep].map((work) => bestTime(() => fresh(work), 0, 2));
}

export async function benchPictures(filter) {
  const { page, close } = await openLibrary();
  const names = ["Ink, spirals", "Ink, smiley", "Map, spirals", "Map, smiley"];
  printHeader(`Graph of ${counted(POINTS)} points`, ...names);
  for (const kind of ["auto", "rbf", "local"].filter((kind) => filter.test(kind))) {
    const spirals = await page.evaluate(timePictures, { shape: "spirals", n: POINTS, kind });
    const smiley = await page.evaluate(timePictures, { shape: "smiley", n: POINTS, kind });
    printRow(kind, spirals[0], smiley[0], spirals[1], smiley[1]);
  }
  await close();
}
