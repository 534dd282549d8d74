// The figures of the passage that is on the stage: those of its own scene, and those of the live one.

import type { Engine } from "../../engine/client.js";
import { countOf, type Scene, subjectOf } from "../../model/scene.js";
import type { Result } from "../../state/result.js";
import { optionsFor, sameQuestion } from "../../state/solver.js";
import type { State } from "../../state/state.js";
import type { Staged } from "./director.js";
import { type Figures, measure } from "./figures.js";
import type { Quote } from "./text.js";
import { type Passage, quotesOf } from "./tour.js";

export interface Readings {
  held: Figures;
  live: Figures;
}

export const readingOf = ({ figure, live }: Quote, readings: Readings) =>
  readings[live ? "live" : "held"].get(figure);

const namesIn = (passage: Passage, live: boolean) =>
  quotesOf(passage).flatMap((quote) => (quote.live === live ? [quote.figure] : []));

const runOn =
  (scene: Scene, channel: string, run: Engine["run"]): Engine["run"] =>
  (name, args) =>
    run(name, args, { points: subjectOf(scene), channel });

async function solve(scene: Scene, run: Engine["run"]): Promise<Result | undefined> {
  const answer = await run("solve", { options: optionsFor(scene), truth: scene.truth?.labels });
  return answer && { ...answer, scene };
}

/** The live result serves, unless the reader has got in first with a change. */
export async function heldFigures(staged: Staged, live: Result | null, ask: Engine["run"]): Promise<Figures> {
  const { passage, scene, selection } = staged;
  const names = namesIn(passage, false);
  if (names.length === 0 || !scene || countOf(scene.points) === 0) return new Map();
  const run = runOn(scene, "held", ask);
  const result = live && sameQuestion(live.scene, scene) ? live : await solve(scene, run);
  return result ? measure(names, { result, selection, run }) : new Map();
}

export async function liveFigures(
  { passage }: Staged,
  { result, selection }: Pick<State, "result" | "selection">,
  ask: Engine["run"],
): Promise<Figures> {
  if (!result) return new Map();
  return measure(namesIn(passage, true), { result, selection, run: runOn(result.scene, "live", ask) });
}
