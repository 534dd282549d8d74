// The built-in networks, and a blank one to draw.

import { html } from "lit";
import type { Engine } from "../../engine/client.js";
import { NETWORK_SETTINGS, NO_NETWORK } from "../../model/network.js";
import { NO_POINTS } from "../../model/scene.js";
import type { Dataset } from "../../state/datasets.js";

/** A block model's size and its share of links between groups, unless the settings say otherwise. */
export const BLOCKS = { n: 450, k: 3, mixing: 0.15 };

const JOB = { points: NO_POINTS, priority: "urgent" } as const;

/** Each stroke is a run of nodes, as x and y in turn. */
function picture(...strokes: number[][]) {
  const links = strokes.map((stroke) => `M${stroke.join(" ")}`).join("");
  const nodes = strokes.flatMap((stroke) =>
    stroke.map((x, at) => (at % 2 ? "" : `M${x} ${stroke[at + 1]}h0`)),
  );
  return html`<svg viewBox="0 0 32 32" fill="none" stroke-linecap="round" aria-hidden="true">
    <path d=${links} stroke="var(--edge)" /><path d=${nodes.join("")} stroke="var(--accent)" stroke-width="4" />
  </svg>`;
}

async function known(engine: Engine, id: "triangles" | "karate", about: object, names?: string[]) {
  const data = await engine.run("knownNetwork", { id }, JOB);
  return data && { ...data, network: { ...data.network, ...about }, truth: { ...data.truth, names } };
}

const KARATE = {
  title: "Zachary's karate club",
  credit:
    "Zachary (1977), Journal of Anthropological Research 33(4). The true groups are the clubs joined after the split.",
};

const networks: Dataset[] = [
  {
    id: "triangles",
    label: "Triangles",
    about: "Two triangles joined by a link, small enough to work by hand",
    picture: picture([12, 16, 3, 8, 3, 24, 12, 16, 20, 16, 29, 8, 29, 24, 20, 16]),
    load: (engine) => known(engine, "triangles", { title: "Two triangles" }),
  },
  {
    id: "karate",
    label: "Karate",
    about: "The friendships in Zachary’s karate club, which split in two",
    recipe: { k: 2 },
    picture: picture([3, 8, 10, 15, 12, 4], [4, 24, 10, 15, 22, 17, 28, 7], [19, 28, 22, 17, 29, 24]),
    load: (engine) => known(engine, "karate", KARATE, ["Mr. Hi", "Officer"]),
  },
  {
    id: "blocks",
    label: "Blocks",
    about: "A block model: three planted groups, which can be mixed until they cannot be found",
    recipe: { k: BLOCKS.k },
    follows: ["n", "mixing", "seed"],
    picture: picture(
      [12, 10, 16, 3, 20, 10, 12, 10, 7, 20, 3, 28, 11, 28, 7, 20],
      [11, 28, 21, 28, 25, 20, 29, 28, 21, 28],
    ),
    async load(engine, { n, mixing, seed }) {
      const model = { k: BLOCKS.k, n: n ?? BLOCKS.n, mixing: mixing ?? BLOCKS.mixing, seed };
      const data = await engine.run("blockNetwork", model, JOB);
      return data && { ...data, network: { ...data.network, title: "Block model" } };
    },
  },
  {
    id: "network",
    label: "Network",
    about: "An empty canvas for nodes and links",
    picture: picture([6, 24, 14, 8, 26, 20]),
    load: () => ({ points: NO_POINTS, network: NO_NETWORK }),
  },
];

export const NETWORKS = networks.map((dataset) => ({
  ...dataset,
  shelf: "Networks",
  recipe: { ...NETWORK_SETTINGS, ...dataset.recipe },
}));
