// One element's state. Views read it, subscribe to its topics, and change it through its methods.

import { Engine } from "../engine/client.js";
import type { Pool } from "../engine/pool.js";
import { countOf, type Data, NO_POINTS, type Scene, sceneOf, sizeOf, subjectOf } from "../model/scene.js";
import { changeSettings, ownSettings, type Settings } from "../model/settings.js";
import type { Dataset } from "./datasets.js";
import { Catalogue } from "./datasets.js";
import type { Stage } from "./operations.js";
import { type Result, Solver } from "./solver.js";

export interface State {
  /** The newest answer. While `status` is "working" it belongs to an earlier scene: use `result.scene`. */
  result: Result | null;
  status: "loading" | "working" | "ready" | "empty" | "cancelled" | "error";
  stage: Stage | null;
  /** Why the scene has no result. */
  failure: string | null;
  /** Something that could not be done, such as loading a file. The scene is as it was. */
  problem: string | null;
  /** The point under the pointer in any view, and the selected points, as indices into the scene. */
  hover: number | null;
  selection: ArrayLike<number> | null;
  /** The eigenpair under the pointer, counted from 1. */
  rank: number | null;
  tool: "brush" | "pen" | "eraser";
  /** Whether the user means to draw, so that a finger on a plot should no longer scroll the page. */
  drawing: boolean;
  /** The open tab's id. */
  tab: string | null;
  dark: boolean;
  /** The names in the `show` attribute, or null for everything. */
  show: string[] | null;
  /** The attributes of these names. */
  src: string | null;
  tour: string | null;
  /** Where the reader is in a tour, and what they drew there. A tour that finds its own goes on from it. */
  bookmark: { tour: string; at: number; drawing?: Scene } | null;
}

export type Topic = keyof State | "scene";

/** Undoing a stroke leaves the controls alone; undoing a change of data brings its settings back too. */
interface Revision {
  scene: Scene;
  stroke: boolean;
}

const UNDO_STEPS = 100;
/** Numbers that undo may hold in all (400 MB); the newest step is kept whatever its size. */
const UNDO_CELLS = 50_000_000;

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
  readonly state: Readonly<State> = {
    result: null,
    status: "loading",
    stage: null,
    failure: null,
    problem: null,
    hover: null,
    selection: null,
    rank: null,
    tool: "brush",
    drawing: false,
    tab: null,
    dark: false,
    show: null,
    src: null,
    tour: null,
    bookmark: null,
  };

  private readonly listeners = new Set<{ topics: readonly Topic[]; notify(): void }>();
  readonly solver: Solver = new Solver(this);
  private past: Revision[] = [];
  private future: Revision[] = [];
  private gesture: unknown;
  /** The load that is under way, and the changes of settings that are waiting for it. */
  private loading?: { change: Partial<Settings> };
  /** What a tour has put aside. */
  private lent?: { scene: Scene; past: Revision[]; future: Revision[]; show: State["show"] };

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

  /** Changes settings. Generated data follows its size, noise and seed. */
  set(change: Partial<Settings>) {
    if (this.loading) {
      Object.assign(this.loading.change, change);
      return;
    }
    const { origin, settings: before } = this.scene;
    const settings = changeSettings(before, change);
    const reshaped = (["n", "noise", "seed"] as const).some((name) => settings[name] !== before[name]);
    if (reshaped && origin === "dataset" && this.datasets.find(settings.dataset)?.generated) {
      this.load(() => this.datasets.scene(settings), "reshape");
    } else {
      this.show({ ...this.scene, settings });
    }
  }

  /** Opens a built-in data set with its own settings, and then these. */
  open(dataset: string, change: Partial<Settings> = {}): Promise<void> {
    return this.load(() => this.datasets.scene(this.datasets.settingsFor(dataset, change)));
  }

  /** Opens the user's own data, on Auto unless settings are given. */
  openData(data: Data, origin: Scene["origin"], change: Partial<Settings> = {}) {
    this.replace(sceneOf(data, ownSettings(change), origin));
  }

  /** Replaces the scene when `make` has made it. The newest load wins; a failure becomes the `problem`. */
  async load(make: () => Promise<Scene | undefined>, gesture?: unknown): Promise<void> {
    const loading = { change: {} };
    this.loading = loading;
    // Other data should not wait for this data's result. A drag keeps its results coming.
    if (gesture === undefined) this.solver.forget();
    this.update({ status: "loading", stage: null });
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
    if (this.hasScene && (gesture === undefined || gesture !== this.gesture)) this.remember(stroke);
    this.gesture = gesture;
    this.future = [];
    this.loading = undefined;
    this.show(scene, { problem: null });
  }

  /** As `replace`, for a change to the points whose undoing should leave the settings alone. */
  edit(scene: Scene, gesture?: unknown) {
    if (scene !== this.scene) this.replace(scene, gesture, true);
  }

  /** Takes back a gesture that turned out to be something else, leaving no trace in the history. */
  retract(gesture: unknown) {
    if (gesture !== this.gesture) return;
    this.undo();
    this.future = [];
  }

  /** The user's own scene, even while a tour shows others. */
  get ownScene(): Scene {
    return this.lent?.scene ?? this.scene;
  }

  /** Puts the scene, its history and the layout aside until `giveBack`. */
  borrow() {
    this.lent ??= { scene: this.scene, past: this.past, future: this.future, show: this.state.show };
    [this.past, this.future] = [[], []];
  }

  giveBack() {
    if (!this.lent) return;
    const { scene, past, future, show } = this.lent;
    [this.past, this.future, this.gesture, this.lent] = [past, future, undefined, undefined];
    this.show(scene, { show, selection: null });
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  private travel(from: Revision[], to: Revision[]) {
    const step = from.pop();
    if (!step) return;
    to.push({ scene: this.scene, stroke: step.stroke });
    this.gesture = undefined;
    this.loading = undefined;
    this.show(step.stroke ? { ...step.scene, settings: this.scene.settings } : step.scene, { problem: null });
  }

  private remember(stroke: boolean) {
    this.past.push({ scene: this.scene, stroke });
    const cells = () => this.past.reduce((sum, { scene }) => sum + sizeOf(scene), 0);
    while (this.past.length > UNDO_STEPS || (this.past.length > 1 && cells() > UNDO_CELLS)) this.past.shift();
  }

  private show(scene: Scene, change: Partial<State> = {}) {
    const samePoints = scene.points === this.scene.points;
    this.scene = scene;
    this.hasScene = true;
    const emptied = countOf(scene.points) === 0 && { drawing: true };
    this.update({ ...change, ...emptied, ...(!samePoints && { hover: null, selection: null }) }, "scene");
  }
}
