// Puts each passage's scene on the screen, and tells the reader's work from the tour's.

import { countOf, type Scene, type Subject, subjectOf, withSettings } from "../../model/scene.js";
import { namesIn, SETTING_NAMES } from "../../model/settings.js";
import type { State } from "../../state/state.js";
import type { Store } from "../../state/store.js";
import { type OpenTable, scaled, sceneOfSetup } from "./setup.js";
import type { Passage, Setup, Step } from "./tour.js";

const USUAL_SHOW = "k-means spectral eigenvalues clusters scale";

/** A passage, with the scene that its text describes. That is missing if it could not be made. */
export interface Staged {
  passage: Passage;
  scene?: Scene;
  selection: State["selection"];
}

/** What the reader has made in a step. */
export interface Work {
  drawing?: Scene;
  selection?: State["selection"];
}

/** The scene that a text describes, and the one to show: the same, or the reader's own version of it. */
type Scenes = { described?: Scene; shown?: Scene };

const partsOf = (scene: Scene): Subject[] => [scene.points, subjectOf(scene)];

function selectionOf({ select = [] }: Setup, scene?: Scene) {
  const points = select.map((number) => number - 1).filter((point) => scene && point < countOf(scene.points));
  return points.length > 0 ? points : null;
}

export class Director {
  /** Undefined while a scene is on its way. */
  staged?: Staged;
  /** The points and networks that the tour has made. */
  private readonly given = new WeakSet<Subject>();
  private request?: symbol;
  /** Whether the page was dark, while a step has a theme of its own. */
  private ownDark?: boolean;

  constructor(
    private readonly store: Store,
    private readonly openTable: OpenTable,
    private readonly onStaged: () => void,
  ) {}

  get work(): Work {
    const { scene, ownScene, state } = this.store;
    const isGiven = (part: Subject) => this.given.has(part) || partsOf(ownScene).includes(part);
    const drawn = scene.origin !== "dataset" && !partsOf(scene).every(isGiven);
    return { drawing: drawn ? scene : undefined, selection: state.selection };
  }

  /** Whether the screen no longer shows the scene that the text describes. */
  get isChanged(): boolean {
    const [live, described] = [this.store.scene, this.staged?.scene];
    if (!described) return false;
    const sameData = subjectOf(live) === subjectOf(described) && live.projection === described.projection;
    return !sameData || SETTING_NAMES.some((name) => live.settings[name] !== described.settings[name]);
  }

  /** Undo takes this back, as it does any other change within the step. */
  reset() {
    const { scene, selection } = this.staged ?? {};
    if (!scene) return;
    this.store.replace(scene);
    this.store.update({ selection });
  }

  /** A scene that is still on its way is dropped. */
  stop() {
    this.request = undefined;
  }

  /** Starts a step, with the work done on an earlier visit, or else a drawing from the step before. */
  async enter(step: Step, work: Work = {}, carried?: Scene) {
    const staged = await this.put(step, async () => {
      const described = await this.make(step);
      return { described, shown: work.drawing ?? (await this.retune(carried, described, step)) };
    });
    if (!staged) return;
    this.store.clearHistory();
    this.finish(staged, work.selection ?? staged.selection);
  }

  /** Changes only what the reveal names, so that the reader sees the answer on their own work. */
  async reveal(passage: Passage) {
    const { scene: live, state } = this.store;
    const { selection } = state;
    const asked = this.staged?.scene;
    const staged = await this.put(passage, async () => {
      if (passage.changes.data || !asked) return { described: await this.make(passage) };
      if (!passage.changes.settings) return { described: asked, shown: live };
      const made = await this.make(passage);
      const described = made && withSettings(asked, made);
      return { described, shown: await this.retune(live, described, passage) };
    });
    const replaced = passage.changes.data || passage.changes.selection;
    if (staged) this.finish(staged, replaced ? staged.selection : selection);
  }

  /** The reader has met a goal, so the reveal is about their scene and not about its own. */
  adopt(passage: Passage) {
    const { scene, state } = this.store;
    this.dress(passage.setup);
    this.finish({ passage, scene, selection: state.selection }, state.selection);
  }

  private async make({ setup }: Passage) {
    const scene = await sceneOfSetup(setup, this.store, this.openTable);
    for (const part of scene ? partsOf(scene) : []) this.given.add(part);
    return scene;
  }

  /** The reader's points, with the settings of the passage. */
  private retune(own: Scene | undefined, described: Scene | undefined, { setup }: Passage) {
    return own && described && scaled(withSettings(own, described), setup, this.store.engine);
  }

  /** Gives `undefined` if the tour has moved on in the meantime. */
  private async put(passage: Passage, make: () => Promise<Scenes>): Promise<Staged | undefined> {
    const { store } = this;
    const { tour } = store.state;
    const request = Symbol();
    const isWanted = () => request === this.request && tour === store.state.tour;
    this.request = request;
    this.staged = undefined;
    this.dress(passage.setup);
    let scene: Scene | undefined;
    await store.load(async () => {
      const { described, shown = described } = await make().catch((error: Error) => {
        throw new Error(`${passage.place} of the tour cannot be shown. ${error.message}`);
      });
      scene = described;
      return isWanted() && shown !== store.scene ? shown : undefined;
    });
    return isWanted() ? { passage, scene, selection: selectionOf(passage.setup, scene) } : undefined;
  }

  private dress({ show = USUAL_SHOW, theme }: Setup) {
    const own = this.ownDark ?? this.store.state.dark;
    this.ownDark = theme ? own : undefined;
    this.store.update({ show: namesIn(show), dark: theme ? theme === "dark" : own });
  }

  private finish(staged: Staged, selection: State["selection"]) {
    this.staged = staged;
    this.store.update({ selection });
    this.onStaged();
  }
}
