// The R lesson's two real tables, prepared as it prepares them.

import penguins from "../../../data/penguins.csv?packed";
import wholesale from "../../../data/wholesale.csv?packed";
import type { Choices } from "../../../pkg/spectral_playground.js";
import type { Engine } from "../../engine/client.js";
import { unpack } from "../../engine/unpack.js";
import type { Dataset } from "../../state/datasets.js";
import { loadFile } from "./load.js";
import { upload } from "./upload.js";

async function builtIn(
  engine: Engine,
  packed: string,
  about: { name: string; credit: string },
  choices: Choices,
) {
  // The reader has no file of these, and the lesson numbers their rows from 1.
  const file = await upload(new File([await unpack(packed)], about.name));
  return (await loadFile(engine, file, { ...about, runs: undefined }, choices))?.data;
}

export const LESSON_TABLES: Dataset[] = [
  {
    id: "penguins",
    label: "Penguins",
    about: "Four body measurements of three species",
    recipe: { k: 2, graph: "rbf" },
    load: (engine) =>
      builtIn(
        engine,
        penguins,
        {
          name: "Palmer penguins",
          credit:
            "Horst, Hill and Gorman (2020), palmerpenguins. Data by Gorman, Williams and Fraser (2014), Palmer Station LTER. CC0.",
        },
        { features: [2, 3, 4, 5], truth: 0, standardize: true },
      ),
  },
  {
    id: "wholesale",
    label: "Wholesale",
    about: "What 440 customers of a wholesaler spend on six kinds of goods",
    recipe: { k: 2, graph: "rbf" },
    load: (engine) =>
      builtIn(
        engine,
        wholesale,
        {
          name: "Wholesale customers",
          credit:
            "Cardoso (2013), Wholesale customers, UCI Machine Learning Repository, doi:10.24432/C5030X. CC BY 4.0. Channel and region codes are spelled out.",
        },
        { features: [2, 3, 4, 5, 6, 7], truth: 0, log1p: true, standardize: true },
      ),
  },
];
