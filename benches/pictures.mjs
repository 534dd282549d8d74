// The engine's time for the ink and the scale map, on many points.

import { counted } from "./cases.mjs";
import { openLibrary, printHeader, printRow } from "./harness.mjs";

const POINTS = 30_000;

/** Runs in the page. A background worker starts with nothing cached, and so does each run here. */
function timePictures({ shape, n, kind }) {
  const points = core.generate(shape, { n });
  const { k, graph, labels } = core.cluster(points, { k: points.k, graph: { kind } });
  const drop = (session, point) => session.ink({ k, graph }, point, labels, 64);
  const sweep = (session) => session.sweep({ k, graph: { kind: graph.kind } });
  const fresh = (work) => {
    const session = new core.Session(points);
    work(session);
    session.free();
  };
  const used = new core.Session(points);
  const scales = sweep(used).length;
  drop(used, 0);
  const works = [() => fresh((session) => drop(session, 0)), () => drop(used, 1), () => fresh(sweep)];
  const times = works.map((work) => bestTime(work, 0, 2));
  used.free();
  return [...times, String(scales)];
}

export async function benchPictures(filter) {
  const { page, close } = await openLibrary();
  printHeader(`${counted(POINTS)} points`, "First drop of ink", "Next drop", "Scale map", "Its scales");
  for (const shape of ["spirals", "smiley"]) {
    for (const kind of ["auto", "rbf", "local"]) {
      const name = `${shape}, ${kind}`;
      if (filter.test(name))
        printRow(name, ...(await page.evaluate(timePictures, { shape, n: POINTS, kind })));
    }
  }
  await close();
}
