// Networks at the library's JavaScript boundary: each form of input, and each mistake in one.

import { expect, test } from "@playwright/test";
import { cluster, generateNetwork, init, kmeans, Session } from "../../dist/core.js";

const PAIRS = ["01", "02", "12", "23", "34", "35", "45"].map((pair) => [...pair].map(Number));
const NAMES = [..."uvwxyz"];
const column = (end) => Uint32Array.from(PAIRS, (pair) => pair[end]);
const linked = (a, b) => Number(PAIRS.some((pair) => a !== b && pair.includes(a) && pair.includes(b)));

test.beforeAll(init);

for (const [form, network] of Object.entries({
  places: { nodes: 6, links: PAIRS },
  names: { nodes: NAMES, links: PAIRS.map(([a, b]) => [NAMES[a], NAMES[b], 1]) },
  columns: { nodes: NAMES, links: { source: column(0), target: column(1) } },
  weights: { nodes: 6, links: { source: column(1), target: column(0), weight: new Float64Array(7).fill(3) } },
  affinity: { affinity: NAMES.map((_, a) => NAMES.map((_, b) => linked(a, b))) },
})) {
  test(`two triangles given as ${form} get the answer worked by hand`, () => {
    const result = cluster(network);
    expect([...result.labels]).toEqual([0, 0, 0, 1, 1, 1]);
    expect(result).toMatchObject({ k: 2, suggestedK: 2, regularize: 0, notices: [] });
    expect(result.eigenvalues[1]).toBeCloseTo((11 - Math.sqrt(73)) / 12, 10);
  });
}

for (const [network, code, message] of [
  [{ nodes: 2, links: [[0, 1, -2]] }, "bad-network", /Link 1 has the weight -2/],
  [{ nodes: 2, links: [[0, 1, Infinity]] }, "not-finite", /Link 1 has the weight inf/],
  [{ nodes: 2, links: [[0, 1, "3"]] }, "bad-network", /weight of link 1 is "3"/],
  [{ nodes: 2, links: [[0, -1]] }, "bad-network", /node -1, but the 2 nodes are numbered 0 to 1/],
  [{ nodes: 2, links: [[0, 0.5]] }, "bad-network", /node 0\.5/],
  [{ nodes: ["a"], links: [["a", "b"]] }, "bad-network", /"b", which is not in nodes/],
  [{ nodes: 2, links: [[0]] }, "bad-network", /Link 1 is \[0\]/],
  [{ nodes: 6, links: { source: column(0), target: [1] } }, "bad-network", /target must be as long/],
  [{ links: PAIRS }, "bad-network", /nodes is missing/],
  [{ nodes: 1e12, links: [] }, "too-large", /nodes is past the limit/],
  [{ nodes: 2, links: new Array(5_000_001) }, "too-large", /5000001 links/],
  [{ affinity: [[0, 1], [1]] }, "ragged", /row 2 has 1 value\. It must be square/],
  [{ affinity: [] }, "no-points", /no nodes/],
]) {
  test(`a network is refused with ${message.source}`, () => {
    const refusal = expect.objectContaining({ code, message: expect.stringMatching(message) });
    for (const take of [cluster, (given) => kmeans(given, { k: 1 })]) {
      expect(() => take(network)).toThrow(refusal);
    }
  });
}

test("a result's settings and its verdict's remedies can be passed back", () => {
  const session = new Session(generateNetwork("karate"));
  const result = session.cluster({ k: 2, regularize: 3 });
  const { k, graph, metric, regularize, laplacian } = result;
  expect(session.cluster({ k, graph, metric, regularize, laplacian }).labels).toEqual(result.labels);
  const [{ label, ...remedy }] = session.verdict(result, 0).remedies;
  expect(session.cluster({ k, ...remedy }).regularize).toBe(0);
  expect(() => session.cluster({ regularize: "some" })).toThrow(/Option regularize: .*0 or more/);
  expect(() => session.verdict({ ...result, sizes: [] }, 0)).toThrow(/not a clustering/);
  session.free();
});
