// Keeps the store's result in step with its scene.

import type { Options } from "../../pkg/spectral_playground.js";
import type { Answer } from "../engine/client.js";
import type { Precedent } from "../model/colors.js";
import { type Coloring, carrySlots, matchColors } from "../model/colors.js";
import type { Matrix } from "../model/scene.js";
import { countOf, type Scene, subjectOf } from "../model/scene.js";
import { optionsOf } from "../model/settings.js";
import type { Store } from "./store.js";

export interface Result extends Answer<"solve"> {
  /** The scene that this answers. */
  scene: Scene;
  /** The options that reproduce it, with nothing left to Auto. */
  options: Options;
  colors: { spectral: Coloring; kmeans: Coloring };
}

const sameQuestion = (a: Scene, b: Scene) =>
  subjectOf(a) === subjectOf(b) &&
  a.truth === b.truth &&
  JSON.stringify(optionsOf(a.settings)) === JSON.stringify(optionsOf(b.settings));

/** Whether one scene's answer is worth showing while the other's is on its way. Edits share their bounds. */
const related = (a: Scene, b: Scene) =>
  a.bounds === b.bounds ||
  (a.origin === "dataset" && b.origin === "dataset" && a.settings.dataset === b.settings.dataset);

/** The rows of the embedding, as points. */
export const rowsOf = ({ spectral }: Result): Matrix => ({ data: spectral.embedding, dims: spectral.k });

function colorClusters(answer: Answer<"solve">, scene: Scene, previous: Result | null): Result["colors"] {
  const { k } = answer.spectral;
  const before = (method: "spectral" | "kmeans") =>
    previous ? carrySlots(previous.colors[method].ofPoint, previous.scene.points, scene.points) : undefined;
  const spectral = before("spectral");
  const kmeans = matchColors(answer.kmeans.labels, k, [
    [before("kmeans"), 1],
    [scene.truth?.labels, 0.1],
    [spectral, 0.5],
  ]);
  // The weight above 1 makes sure that two panels with the same clusters have the same colours.
  const precedents: Precedent[] = [
    [spectral, 1],
    [scene.truth?.labels, 0.1],
    [kmeans.ofPoint, 1.25],
  ];
  return { kmeans, spectral: matchColors(answer.spectral.labels, k, precedents) };
}

export class Solver {
  private awake = false;
  /** The scene whose answer is on its way. */
  private asked?: Scene;
  private answered?: Result;

  constructor(private readonly store: Store) {
    store.subscribe(["scene"], () => this.solve());
  }

  /** The 7th-neighbour scale of this data, which outlasts a result that was refused or cancelled. */
  get neighborScale(): number | undefined {
    const { answered } = this;
    return answered && related(answered.scene, this.store.scene) ? answered.neighborScale : undefined;
  }

  /** Nothing is computed before this. It also takes up a job that was cancelled. */
  wake() {
    this.awake = true;
    this.solve();
  }

  sleep() {
    this.awake = false;
    this.forget();
  }

  cancel() {
    if (this.store.isLoading) return this.store.abandonLoad();
    this.forget();
    this.store.update({ status: "cancelled", stage: null, result: null });
  }

  /** Drops the job that is under way, if any. */
  forget() {
    this.asked = undefined;
    this.store.engine.cancel("solve");
  }

  private solve() {
    const { store } = this;
    const { scene } = store;
    const { result } = store.state;
    if (store.isLoading) return;
    if (countOf(scene.points) === 0) {
      this.forget();
      store.update({ status: "empty", result: null, failure: null });
    } else if (result && sameQuestion(result.scene, scene)) {
      this.forget();
      const replotted = (["points", "projection", "table", "bounds"] as const).some(
        (part) => result.scene[part] !== scene[part],
      );
      store.update({ status: "ready", result: replotted ? { ...result, scene } : result });
    } else {
      store.update({
        status: "working",
        failure: null,
        result: result && related(result.scene, scene) ? result : null,
      });
      if (this.awake && !(this.asked && sameQuestion(this.asked, scene))) this.ask(scene);
    }
  }

  private async ask(scene: Scene) {
    const { store } = this;
    const options = optionsOf(scene.settings);
    this.asked = scene;
    const answer = await store.engine
      .run(
        "solve",
        { options, truth: scene.truth?.labels },
        { priority: "urgent", onProgress: (stage) => store.update({ stage }) },
      )
      .catch((error: Error) => error);
    const newest = this.asked === scene && !store.isLoading;
    if (this.asked === scene) this.asked = undefined;
    if (!answer) return;
    if (answer instanceof Error) {
      if (newest) store.update({ status: "error", stage: null, failure: answer.message, result: null });
      return;
    }
    // An answer that a stroke or a drag has overtaken is still shown, or nothing would move until it ended.
    if (!newest && !related(scene, store.scene)) return;
    const { k, graph } = answer.spectral;
    const answered = newest ? store.scene : scene;
    const colors = colorClusters(answer, answered, store.state.result);
    const result = { ...answer, scene: answered, options: { ...options, k, graph }, colors };
    this.answered = result;
    store.update(newest ? { result, status: "ready", stage: null } : { result });
  }
}
