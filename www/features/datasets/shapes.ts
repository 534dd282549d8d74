// The shapes in the plane, in the order of their buttons.

import moonsCsv from "../../../data/moons.csv?packed";
import ringsCsv from "../../../data/rings.csv?packed";
import { unpack } from "../../engine/unpack.js";
import type { Data } from "../../model/scene.js";
import { NO_POINTS } from "../../model/scene.js";
import type { Dataset } from "../../state/datasets.js";

/** The lessons' own points: a header, then rows of x, y and a group counted from 1. */
async function lessonPoints(packed: string): Promise<Data> {
  const rows = new TextDecoder()
    .decode(await unpack(packed))
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(",").map(Number));
  return {
    points: { data: Float64Array.from(rows.flatMap((row) => row.slice(0, 2))), dims: 2 },
    truth: { labels: Uint32Array.from(rows, (row) => row[2] - 1) },
  };
}

function shape(id: string, label: string, about: string, lessonCsv?: string): Dataset {
  let lesson: Data | undefined;
  return {
    id,
    label,
    about,
    generated: true,
    recipe: lessonCsv ? { k: 2, graph: "rbf" } : undefined,
    async load(engine, { n, noise, seed }) {
      lesson ??= lessonCsv ? await lessonPoints(lessonCsv) : undefined;
      if (lesson && n === null && noise === null) return lesson;
      const size = n ?? lesson?.truth?.labels.length;
      return engine.run(
        "generateShape",
        { id, n: size, noise: noise ?? undefined, seed },
        { points: NO_POINTS, priority: "urgent" },
      );
    },
  };
}

export const SHAPES: Dataset[] = [
  shape("rings", "Rings", "One ring inside another", ringsCsv),
  shape("moons", "Moons", "Two interlocking half moons", moonsCsv),
  shape("spirals", "Spirals", "Arms that wind around each other"),
  shape("blobs", "Blobs", "Round groups, where k-means is at home"),
  shape("stretched", "Stretched", "Long, slanted groups"),
  shape("densities", "Densities", "Tight groups beside a loose one"),
  shape("bridge", "Bridge", "Two groups joined by a thin bridge"),
  shape("smiley", "Smiley", "Groups of very different shapes"),
  shape("noise", "Noise", "No groups at all"),
];
