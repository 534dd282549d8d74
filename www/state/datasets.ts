// The built-in data sets, in the order of their buttons.

import moonsCsv from "../../data/moons.csv?packed";
import ringsCsv from "../../data/rings.csv?packed";
import type { Engine } from "../engine/client.js";
import { unpack } from "../engine/unpack.js";
import { LESSON_TABLES } from "../table/lessons.js";
import { type Data, NO_POINTS } from "./scene.js";
import { changeSettings, DEFAULTS, type Settings } from "./settings.js";

export interface Dataset {
  id: string;
  label: string;
  /** The button's tooltip. */
  about: string;
  /** The lessons' data sets open with the lessons' settings; the others open on Auto. */
  recipe?: Partial<Settings>;
  /** Whether it follows the `n`, `noise` and `seed` settings. */
  generated?: boolean;
  /** Gives `undefined` if its job was cancelled. */
  load(engine: Engine, settings: Settings): Promise<Data | undefined> | Data;
}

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

export const DATASETS: Dataset[] = [
  shape("rings", "Rings", "One ring inside another, from the R lesson", ringsCsv),
  shape("moons", "Moons", "Two interlocking half moons, from the Python lesson", moonsCsv),
  shape("spirals", "Spirals", "Arms that wind around each other"),
  shape("blobs", "Blobs", "Round groups, where k-means is at home"),
  shape("stretched", "Stretched", "Long, slanted groups"),
  shape("densities", "Densities", "Tight groups beside a loose one"),
  shape("bridge", "Bridge", "Two groups joined by a thin bridge"),
  shape("smiley", "Smiley", "Groups of very different shapes"),
  shape("noise", "Noise", "No groups at all"),
  ...LESSON_TABLES,
  { id: "blank", label: "Blank", about: "An empty canvas to draw on", load: () => ({ points: NO_POINTS }) },
];

export const findDataset = (id: string): Dataset | undefined => DATASETS.find((dataset) => dataset.id === id);

/** The settings that a data set opens with, and then these changes. */
export function settingsFor(id: string, change: Partial<Settings> = {}): Settings {
  // With another size or noise, a lesson's data set is generated data like any other.
  const dataset = findDataset(id);
  const recipe =
    dataset?.generated && (change.n ?? change.noise ?? null) !== null ? undefined : dataset?.recipe;
  return changeSettings({ ...DEFAULTS, ...recipe }, { ...change, dataset: id });
}
