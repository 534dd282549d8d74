// A large network on the page: the processor time that its main thread spends on each action.

import { openLibrary, openPlayground, printHeader, printRow } from "./harness.mjs";

const SIZES = [5000, 200_000];
const MOVES = 10;

/** Runs in the page. A node's place on the screen. */
function spotOf(node) {
  const [plot] = driver.all("sp-scatter");
  const { left, top } = plot.getBoundingClientRect();
  return [left + plot.frame.x(plot.positions[2 * node]), top + plot.frame.y(plot.positions[2 * node + 1])];
}

async function measure(browser, n) {
  const { page } = await openPlayground(browser, "Page", { dataset: "blocks", regularize: 0 });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const cost = async (work) => {
    const before = await busy();
    await work();
    await page.evaluate(() => driver.painted());
    return (await busy()) - before;
  };
  const wander = async ([x, y]) => {
    const moves = async () => {
      for (let step = 1; step <= MOVES; step++) {
        await page.mouse.move(x + 6 * step, y);
        await page.evaluate(() => driver.painted());
      }
    };
    return (await cost(moves)) / MOVES;
  };
  const drag = async (from) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    const each = await wander(from);
    await page.mouse.up();
    return each;
  };
  const open = (n) =>
    new Promise((resolve) => {
      addEventListener("result", () => resolve());
      driver.element().store.set({ n });
    });
  const opening = await cost(() => page.evaluate(open, n));
  const node = await page.evaluate(spotOf, 0);
  const { x, y } = await page.locator("sp-scatter").first().boundingBox();
  const costs = [opening, await wander(node), await drag(node), await drag([x + 4, y + 4])];
  await page.close();
  return costs;
}

export async function benchNetworkPage(filter) {
  const { browser, close } = await openLibrary();
  printHeader("Block model of mean degree 12", "Opening, in all", "Pointing", "Dragging a node", "Panning");
  for (const n of SIZES.filter((n) => filter.test(`n=${n}`)))
    printRow(`n=${n}`, ...(await measure(browser, n)));
  await close();
}
