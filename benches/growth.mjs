// How time and memory grow with the rows, and the largest jobs.

import { table } from "./cases.mjs";
import { openLibrary, printHeader, printRow, timeCase } from "./harness.mjs";

const CALLS = { default: "Default call", explicit: "Explicit kNN" };

const LARGEST = [
  { ...table(200_000, 100), call: "default" },
  { ...table(20_000, 1000, "full rank, far apart", { rank: 1000, apart: 300 }), call: "explicit" },
  { ...table(200_000, 2, "uniform, k = 100", { shape: "uniform", k: 100 }), call: "explicit" },
];

/** WebAssembly's memory never shrinks, so in a fresh page its size is the most that a job has needed. */
async function timeAndMemory(cases, call) {
  const { page, close } = await openLibrary();
  const times = [];
  for (const work of cases) times.push((await timeCase(page, work, [call]))[0].ms);
  const megabytes = await page.evaluate(() => wasm.memory.buffer.byteLength / 1e6);
  await close();
  return { times, megabytes };
}

export async function benchGrowth(filter) {
  printHeader("Growth", "20,000 rows", "200,000 rows", "Times as long", "MB");
  for (const [call, label] of Object.entries(CALLS)) {
    for (const dims of [2, 3, 10]) {
      const name = `${label}, ${dims} columns`;
      if (!filter.test(name)) continue;
      const { times, megabytes } = await timeAndMemory([table(20_000, dims), table(200_000, dims)], call);
      printRow(name, ...times, times[1] / times[0], megabytes);
    }
  }
  printHeader("The largest jobs", "Time", "MB");
  for (const work of LARGEST) {
    const name = `${CALLS[work.call]}, ${work.name}`;
    if (!filter.test(name)) continue;
    const { times, megabytes } = await timeAndMemory([work], work.call);
    printRow(name, ...times, megabytes);
  }
}
