// The library's JavaScript boundary: what it says to bad input, and that its results are copies.

import { expect, test } from "@playwright/test";
import * as core from "../../dist/core.js";

const { cluster, generate, kmeans, Session, sweep } = core;
const PAIRS = [[0], [1], [100], [101]];
const GAUSSIAN = { k: 2, graph: { kind: "rbf", gamma: 1 } };

test.beforeAll(core.init);

function expectRefusal(call, code, message) {
  expect(call).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
  expect([...cluster(PAIRS, GAUSSIAN).labels]).toEqual([0, 0, 1, 1]);
}

const TAKE_POINTS = [
  cluster,
  sweep,
  core.standardize,
  core.principalComponents,
  (points) => kmeans(points, { k: 1 }),
  (points) => core.silhouette(points, [0, 1]),
  (points) => new Session(points),
];

for (const [fault, points, code, message] of [
  ["no points", [], "no-points", /no points\. Give at least one row/],
  ["nothing at all", undefined, "no-points", /Give the points as rows/],
  ["NaN", [[1], [NaN]], "not-finite", /Row 2, column 1 is NaN\. Drop that row/],
  [
    "infinity",
    { data: Float64Array.of(1, -Infinity), dims: 2 },
    "not-finite",
    /Row 1, column 2 is inf.*Drop/,
  ],
  ["a string", [[1], ["2"]], "not-finite", /Row 2, column 1 is "2"\. Give a number/],
  ["a BigInt", [[1], [2n]], "not-finite", /Row 2, column 1 is a BigInt\. Give a number/],
  ["ragged rows", [[1], [2, 3]], "ragged", /Row 2 has 2 values but row 1 has 1\. Give every row/],
  ["bare numbers", [1, 2], "ragged", /Row 1 is 1\. Give each point as an array/],
  ["a row cut short", { data: new Float64Array(3), dims: 2 }, "ragged", /3 values.*rows of 2\. Set dims/],
]) {
  test(`${fault} as points gets the place and the remedy, and the next call works`, () => {
    for (const take of TAKE_POINTS) expectRefusal(() => take(points), code, message);
  });
}

for (const [options, message] of [
  [{ k: 0 }, /k is 0\. Give a whole number of 1 or more/],
  [{ k: 2.5 }, /Option k: got `2\.5`, expected a whole number/],
  [{ k: null }, /Option k: got null, expected a whole number/],
  [{ seed: -1 }, /Option seed: got `-1`, expected a whole number of 0 or more/],
  [{ laplacien: "symmetric" }, /`laplacien`, expected one of .*`laplacian`/],
  [{ laplacian: 3 }, /Option laplacian: got `3`, expected one of `symmetric`/],
  [{ graph: "knn" }, /Option graph: .*expected an object with a kind/],
  [{ graph: { kind: "kNN" } }, /Option graph\.kind: .*`kNN`, expected one of .*`knn`/],
  [{ graph: { kind: "knn", neighbours: 2 } }, /Option graph: .*`neighbours`, expected `neighbors`/],
  [{ graph: { kind: "rbf", sigma: 2 } }, /Option graph: .*`sigma`, expected `scale` or `gamma`/],
  [{ graph: { kind: "local", scale: 2 } }, /Option graph: .*`scale`, expected `neighbors` or `factor`/],
  [{ graph: { kind: "auto", scale: 2 } }, /Option graph: .*`scale`.*Choose another kind/],
]) {
  test(`${JSON.stringify(options)} gets the place and the remedy, and the next call works`, () => {
    const session = new Session(PAIRS);
    for (const call of [cluster, sweep]) expectRefusal(() => call(PAIRS, options), "bad-option", message);
    expectRefusal(() => session.cluster(options), "bad-option", message);
    expect([...session.cluster(GAUSSIAN).sizes]).toEqual([2, 2]);
    session.free();
  });
}

test("a freed session refuses with a code, and can be freed again", () => {
  const [freed, other] = [new Session(PAIRS), new Session(PAIRS)];
  freed.free();
  expectRefusal(() => freed.cluster(GAUSSIAN), "freed", /has been freed\. Make a new one/);
  expectRefusal(() => freed.neighborScale(), "freed", /has been freed/);
  freed.free();
  expect([...other.cluster(GAUSSIAN).sizes]).toEqual([2, 2]);
});

test("the other functions check their options and labels too", () => {
  expectRefusal(() => kmeans(PAIRS, { k: 2.5 }), "bad-option", /Option k: .*whole number/);
  expectRefusal(() => kmeans(PAIRS, { k: 2, start: 3 }), "bad-option", /`start`, expected .*`starts`/);
  expectRefusal(() => generate("rings", { N: 3 }), "bad-option", /`N`, expected .*`n`/);
  expectRefusal(() => core.adjustedRand([0, NaN], [0, 1]), "bad-labels", /Label 2 is not finite\. Give/);
  expectRefusal(() => cluster([[0], [0], [5]], { k: 3 }), "too-few-points", /2 distinct points\. Lower k/);
});

test("small results are intact after a large run has grown the memory", () => {
  const results = [
    cluster(PAIRS, GAUSSIAN),
    kmeans(PAIRS, { k: 2 }),
    sweep(PAIRS, { k: 2 }),
    generate("rings", { n: 9 }),
    core.principalComponents(PAIRS),
    core.medians(PAIRS, Uint32Array.of(0, 0, 1, 1)),
    core.readTable(new TextEncoder().encode("a,b\n1,2\n3,4")),
  ];
  const copies = structuredClone(results);
  cluster(generate("moons", { n: 50_000 }), { k: 2, graph: { kind: "knn" } });
  expect(results).toEqual(copies);
});
