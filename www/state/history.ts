// Undo and redo, as two stacks of scenes.

import { isOwnWork, type Scene, sizeOf, withSettings } from "../model/scene.js";

/** Undoing a stroke leaves the controls alone; undoing a change of data brings its settings back too. */
interface Revision {
  scene: Scene;
  stroke: boolean;
  /** Whether it was drawn in a tour. The reader never undid it, so a new change must not discard it. */
  offered?: boolean;
}

export type Revisions = Pick<History, "past" | "future">;

const MOST_REVISIONS = 100;
/** Numbers that undo may hold in all (400 MB); the newest revision is kept whatever its size. */
const MOST_NUMBERS = 50_000_000;

export class History {
  /** Changes in a row with the same gesture undo as one. */
  gesture: unknown;

  constructor(
    readonly past: Revision[] = [],
    readonly future: Revision[] = [],
  ) {}

  /** Records the scene that a change is about to replace. */
  record(revision: Revision, gesture: unknown) {
    const { past } = this;
    past.push(...this.future.filter(({ offered }) => offered));
    if (gesture === undefined || gesture !== this.gesture) past.push(revision);
    const size = () => past.reduce((sum, { scene }) => sum + sizeOf(scene), 0);
    while (past.length > MOST_REVISIONS || (past.length > 1 && size() > MOST_NUMBERS)) past.shift();
    this.gesture = gesture;
    this.future.length = 0;
  }

  /** The user's own scenes that other data has replaced, if they pass a test. The nearest come last. */
  replaced(most: number, passes: (scene: Scene) => boolean): Revisions {
    const isOwn = ({ scene, stroke }: Revision) => !stroke && isOwnWork(scene) && passes(scene);
    const nearest = (revisions: Revision[]) => revisions.filter(isOwn).slice(-most);
    return { past: nearest(this.past), future: nearest(this.future) };
  }

  /** The scene one revision away from this one, if there is any. */
  travel(towards: "past" | "future", scene: Scene): Scene | undefined {
    const revision = this[towards].pop();
    if (!revision) return undefined;
    this[towards === "past" ? "future" : "past"].push({ scene, stroke: revision.stroke });
    this.gesture = undefined;
    return revision.stroke ? withSettings(revision.scene, scene) : revision.scene;
  }
}
