// Keeps the store's result in step with its scene.

import { countOf, type Scene, sameContent, subjectOf } from "../model/scene.js";
import { networkOptionsOf, optionsOf } from "../model/settings.js";
import type { News } from "./operations.js";
import type { Result } from "./result.js";
import { isNumberedBy, numbered } from "./result.js";
import type { Store } from "./store.js";

export const optionsFor = ({ network, settings }: Scene) =>
  (network ? networkOptionsOf : optionsOf)(settings);

/** Whether one result answers both scenes. */
export const sameQuestion = (a: Scene, b: Scene) =>
  subjectOf(a) === subjectOf(b) &&
  a.truth === b.truth &&
  JSON.stringify(optionsFor(a)) === JSON.stringify(optionsFor(b));

/** Whether one scene's answer is worth showing while the other's is on its way. Edits share their bounds. */
const related = (a: Scene, b: Scene) =>
  a.bounds === b.bounds ||
  (a.origin === "dataset" && b.origin === "dataset" && a.settings.dataset === b.settings.dataset);

/** A whole answer that comes sooner than this is worth waiting for: half of one would only flicker. */
const EARLY_AFTER_MS = 300;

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
    this.store.update({ status: "cancelled", result: null });
  }

  /** Drops the job that is under way, if any. */
  forget() {
    this.setAsked(undefined);
    this.store.engine.cancel("solve");
  }

  private setAsked(scene: Scene | undefined) {
    this.asked = scene;
    this.store.update({ progress: null, early: null });
  }

  private hear(news: News, scene: Scene, started: number) {
    const { store } = this;
    if ("kmeans" in news) {
      setTimeout(() => this.asked === scene && store.update({ early: { scene, ...news } }), EARLY_AFTER_MS);
    } else if (this.asked === scene) {
      const before = store.state.progress;
      const goesOn = before?.stage === news.stage && before.fraction <= news.fraction;
      const stageStarted = goesOn ? before.stageStarted : performance.now();
      store.update({ progress: { ...news, started, stageStarted } });
    }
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
      const stands = sameContent(result.scene, scene) && isNumberedBy(result, scene.anchors);
      store.update({ status: "ready", result: stands ? result : numbered({ ...result, scene }) });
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
    const options = optionsFor(scene);
    this.setAsked(scene);
    const started = performance.now();
    const answer = await store.engine
      .run(
        "solve",
        { options, truth: scene.truth?.labels },
        { priority: "urgent", onProgress: (news) => this.hear(news, scene, started) },
      )
      .catch((error: Error) => error);
    const newest = this.asked === scene && !store.isLoading;
    if (this.asked === scene) this.setAsked(undefined);
    if (!answer) return;
    if (answer instanceof Error) {
      if (newest) store.update({ status: "error", failure: answer.message, result: null });
      return;
    }
    // An answer that a stroke or a drag has overtaken is still shown, or nothing would move until it ended.
    if (!newest && !related(scene, store.scene)) return;
    const answered = newest ? store.scene : scene;
    const result = numbered({ ...answer, scene: answered });
    this.answered = result;
    store.update(newest ? { result, status: "ready" } : { result });
  }
}
