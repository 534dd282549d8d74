// The library where WebAssembly's memory cannot grow, as on a phone.

import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";

const LIBRARY = new URL("../../dist/core.js", import.meta.url);

/** Runs in a process of its own. What a call threw, and whether a small one works after it. */
async function attempt(library, { call, n, dims, options }) {
  const core = await import(library);
  await core.init();
  const data = Float64Array.from({ length: n * dims }, (_, at) => Math.sin(at * at));
  const stages = [];
  const calls = {
    cluster: () => new core.Session({ data, dims }).cluster(options, (stage) => stages.push(stage)),
    kmeans: () => core.kmeans({ data, dims }, options),
  };
  try {
    calls[call]();
    return {};
  } catch ({ code, message }) {
    return { code, message, stages, after: [...core.cluster([[0], [1], [99]], { k: 2 }).sizes] };
  }
}

function withMemory(megabytes, job) {
  const script = `(${attempt})("${LIBRARY}", ${JSON.stringify(job)}).then((r) => console.log(JSON.stringify(r)))`;
  return JSON.parse(execFileSync(process.execPath, [`--wasm-max-mem-pages=${16 * megabytes}`, "-e", script]));
}

test("links that do not fit are refused with a scale that does", () => {
  const job = (scale) => ({
    call: "cluster",
    n: 8000,
    dims: 5,
    options: { k: 2, graph: { kind: "rbf", scale } },
  });
  const { code, message, after } = withMemory(120, job(1));
  expect({ code, after }).toEqual({ code: "out-of-memory", after: [2, 1] });
  const [, scale] = message.match(/a scale of ([\d.]+\d)/);
  expect(withMemory(120, job(Number(scale)))).toEqual({});
});

test("eigenvectors that do not fit are refused before any stage begins", () => {
  const options = { k: 2, eigenvalues: 200, graph: { kind: "knn" } };
  expect(withMemory(600, { call: "cluster", n: 60_000, dims: 2, options })).toMatchObject({
    code: "out-of-memory",
    message: expect.stringMatching(/fewer clusters and eigenvalues/),
    stages: [],
  });
});

test("a table that would leave no room for its graph is refused before the search", () => {
  const { message, stages } = withMemory(140, { call: "cluster", n: 50_000, dims: 100, options: {} });
  expect(message).toMatch(/^50000 rows of 100 columns .* fewer rows or columns/);
  expect(stages).toEqual([]);
});

for (const neighbors of [28, 1000]) {
  test(`${neighbors} neighbours that do not fit are refused with a number that does`, () => {
    const job = (neighbors) => ({
      call: "cluster",
      n: 50_000,
      dims: 2,
      options: { k: 2, graph: { kind: "knn", neighbors } },
    });
    const [, most] = withMemory(130, job(neighbors)).message.match(/at most (\d+) neighbours/);
    expect(withMemory(130, job(Number(most)))).toEqual({});
  });
}

test("a call that runs out midway throws the same error, and does not trap", () => {
  expect(withMemory(60, { call: "kmeans", n: 50_000, dims: 100, options: { k: 2 } })).toMatchObject({
    code: "out-of-memory",
    message: expect.stringMatching(/fewer rows or columns/),
  });
});
