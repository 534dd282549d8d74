// One element's state. Views read it, subscribe to its topics, and change it through its methods.

import { Engine } from "../engine/client.js";
import type { Pool } from "../engine/pool.js";
import { countOf, NO_POINTS, type Scene, sceneOf, subjectOf } from "../model/scene.js";
import { changeSettings, ownSettings, type Settings } from "../model/settings.js";
import type { Dataset } from "./datasets.js";
import { Catalogue } from "./datasets.js";
import { History } from "./history.js";
import { type Given, Loan, type Look } from "./loan.js";
import { keepingColors, keepingNames, type Result } from "./result.js";
import { Solver } from "./solver.js";
import { INITIAL_STATE, type State, type Topic } from "./state.js";

export type { State, Topic };

/** What all the stores on a page are given. */
interface Equipment {
  pool: Pool;
  datasets: Dataset[];
  showNames: string[];
}

export class Store {
  scene: Scene = sceneOf({ points: NO_POINTS }, ownSettings(), "dataset");
  /** False until the first scene has arrived. */
  hasScene = false;
  readonly engine: Engine;
  readonly datasets: Catalogue;
  /** Every name that `show` can ask for. */
  readonly showNames: string[];
  readonly state: Readonly<State> = { ...INITIAL_STATE };

  private readonly listeners = new Set<{ topics: readonly Topic[]; notify(): void }>();
  readonly solver: Solver = new Solver(this);
  history = new History();
  /** The load that is under way, and the changes of settings that are waiting for it. */
  private loading?: { change: Partial<Settings> };
  lent?: Loan;

  constructor(
    readonly host: HTMLElement,
    { pool, datasets, showNames }: Equipment,
  ) {
    this.engine = new Engine(pool, () => subjectOf(this.scene));
    this.datasets = new Catalogue(datasets, this.engine);
    this.showNames = showNames;
  }

  /** Calls `notify` whenever one of the topics changes. Gives the function that stops it. */
  subscribe(topics: readonly Topic[], notify: () => void): () => void {
    const listener = { topics, notify };
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  update(change: Partial<State>, ...changed: Topic[]) {
    for (const topic of Object.keys(change) as (keyof State)[]) {
      if (change[topic] !== this.state[topic]) changed.push(topic);
    }
    Object.assign(this.state, change);
    for (const { topics, notify } of [...this.listeners]) {
      if (topics.some((topic) => changed.includes(topic))) notify();
    }
  }

  /** Whether `show` asks for this panel or control. */
  shows(name: string): boolean {
    return this.state.show?.includes(name) ?? true;
  }

  get isLoading(): boolean {
    return this.loading !== undefined || !this.hasScene;
  }

  /** The result, if it belongs to the scene as it is now. */
  get current(): Result | null {
    return this.state.status === "ready" ? this.state.result : null;
  }

  /** Waits for the work under way. Whatever is saved takes its data from this result's own `scene`. */
  async currentResult(): Promise<Result | null> {
    await this.outlast("loading", "working");
    return this.current;
  }

  /** Waits until the status is none of these. */
  async outlast(...statuses: State["status"][]) {
    while (statuses.includes(this.state.status)) {
      let stop = () => {};
      await new Promise<void>((resolve) => (stop = this.subscribe(["status"], resolve)));
      stop();
    }
  }

  /** Changes settings. Generated data follows its size, noise and seed. */
  set(change: Partial<Settings>) {
    if (this.loading) {
      Object.assign(this.loading.change, change);
      return;
    }
    const { origin, settings: before } = this.scene;
    const settings = changeSettings(before, change);
    const { generated, follows } = this.datasets.find(settings.dataset) ?? {};
    const shaping = generated ? (["n", "noise", "seed"] as const) : follows;
    if (origin === "dataset" && shaping?.some((name) => settings[name] !== before[name])) {
      this.load(() => this.reshaped(settings), "reshape");
    } else {
      this.show(this.inSameColors({ ...this.scene, settings }));
    }
  }

  /** A lesson's own points are the same for every seed, and so keep their names and colours. */
  private async reshaped(settings: Settings): Promise<Scene | undefined> {
    const made = await this.datasets.scene(settings);
    return made?.points === this.scene.points ? this.inSameColors({ ...this.scene, settings }) : made;
  }

  /** Opens a built-in data set with its own settings, and then these. */
  open(dataset: string, change: Partial<Settings> = {}): Promise<void> {
    return this.load(() => this.datasets.scene(this.datasets.settingsFor(dataset, change)));
  }

  /** Opens the host's data, which is the user's own even while a tour has the store. */
  async receive(given: Given): Promise<void> {
    // A tour that was about the last data is about this from now on.
    const { bookmark, shelved } = this.state;
    for (const kept of [bookmark, ...shelved.values()]) delete kept?.about;
    this.lent?.receive(given);
    if (given instanceof Promise) await this.load(() => given);
    else this.replace(given);
  }

  /** As `set`, for the host's settings, which outlast a tour too. */
  receiveSettings(change: Partial<Settings>) {
    if (this.lent) Object.assign(this.lent.change, change);
    this.set(change);
  }

  /** Replaces the scene when `make` has made it. The newest load wins; a failure becomes the `problem`. */
  async load(make: () => Promise<Scene | undefined>, gesture?: unknown): Promise<void> {
    const loading = { change: {} };
    this.loading = loading;
    // Other data should not wait for this data's result. A drag keeps its results coming.
    if (gesture === undefined) this.solver.forget();
    this.update({ status: "loading", progress: null });
    const outcome = await make().catch((error: Error) => error);
    if (this.loading !== loading) return;
    if (outcome && !(outcome instanceof Error)) this.replace(outcome, gesture);
    else this.abandonLoad();
    if (outcome instanceof Error) this.update({ problem: outcome.message });
    if (Object.keys(loading.change).length > 0) this.set(loading.change);
  }

  abandonLoad() {
    this.loading = undefined;
    this.show(this.scene);
  }

  /** Replaces the scene, undoably. Changes in a row with the same `gesture` undo as one. */
  replace(scene: Scene, gesture?: unknown, stroke = false) {
    if (this.hasScene) this.history.record({ scene: this.scene, stroke }, gesture);
    this.loading = undefined;
    this.show(scene, { problem: null });
  }

  /** As `replace`, for a change to the points whose undoing should leave the settings alone. */
  edit(scene: Scene, gesture?: unknown) {
    if (scene === this.scene) return;
    const begins = countOf(this.scene.points) === 0 && !this.shows("tools");
    const named = keepingNames(begins ? { ...scene, sketch: true } : scene, this.scene, this.state.result);
    this.replace(this.inSameColors(named), gesture, true);
  }

  /** Without the tools there is no Undo, so data that came from elsewhere must then stay as it is. */
  get mayEdit(): boolean {
    const { points, sketch = false } = this.scene;
    return this.shows("tools") || countOf(points) === 0 || sketch;
  }

  /** Takes back a gesture that turned out to be something else, leaving no trace in the history. */
  retract(gesture: unknown) {
    if (gesture !== this.history.gesture) return;
    this.undo();
    this.history.future.length = 0;
  }

  /** The user's own scene, even while a tour shows others. */
  get ownScene(): Scene {
    return this.lent?.scene ?? this.scene;
  }

  /** Puts the scene, its history and the look aside until `giveBack`. */
  borrow(about?: Scene) {
    const { show, dark, problem } = this.state;
    this.lent ??= new Loan(this.scene, this.history, { show, dark }, problem);
    this.lent.about = about;
    this.clearHistory();
  }

  /** Also drops whatever the borrower was loading. If nothing is lent, it does nothing. */
  giveBack() {
    if (!this.lent) return;
    const { scene, history, look, problem, arriving, change } = this.lent;
    this.lent.arriving = undefined;
    [this.history, this.lent, this.loading] = [history, undefined, undefined];
    this.show(scene, { ...look, problem, selection: null });
    if (arriving) this.receive(arriving);
    if (Object.keys(change).length > 0) this.set(change);
  }

  /** Changes what the host asks for. While a tour has the store, `show` waits for it to end. */
  setLook(look: Partial<Look>) {
    if (this.lent) Object.assign(this.lent.look, look);
    this.update(this.lent ? { ...look, show: this.state.show } : look);
  }

  /** Makes this scene the one that Undo goes back no further than. */
  clearHistory() {
    this.history = new History();
    this.update({}, "scene");
  }

  get canUndo(): boolean {
    return this.history.past.length > 0;
  }

  get canRedo(): boolean {
    return this.history.future.length > 0;
  }

  undo() {
    this.travel("past");
  }

  redo() {
    this.travel("future");
  }

  /** Puts scenes where Redo finds them, the last one first. */
  offerRedo(scenes: Scene[]) {
    this.history.future.push(...scenes.map((scene) => ({ scene, stroke: false, offered: true })));
    this.update({}, "scene");
  }

  private travel(towards: "past" | "future") {
    const scene = this.history.travel(towards, this.scene);
    if (!scene) return;
    this.loading = undefined;
    this.show(scene, { problem: null });
  }

  private inSameColors(scene: Scene): Scene {
    const { result } = this.state;
    return result ? keepingColors(scene, result) : scene;
  }

  private show(scene: Scene, change: Partial<State> = {}) {
    const before = this.scene;
    this.scene = scene;
    this.hasScene = true;
    const implied: Partial<State> = scene.points === before.points ? {} : { hover: null, selection: null };
    if (scene.bounds !== before.bounds) {
      const empty = countOf(scene.points) === 0;
      Object.assign(implied, { viewport: null, drawing: empty });
      if (empty && this.state.tool === "eraser") implied.tool = "brush";
      if (empty || scene.network?.count !== before.network?.count) implied.networkTool = null;
    }
    this.update({ ...change, ...implied }, "scene");
  }
}
