// Undo and redo, as two stacks of scenes.

import { type Scene, sizeOf, withSettings } from "../model/scene.js";

/** Undoing a stroke leaves the controls alone; undoing a change of data brings its settings back too. */
interface Revision {
  scene: Scene;
  stroke: boolean;
}

const MOST_REVISIONS = 100;
/** Numbers that undo may hold in all (400 MB); the newest revision is kept whatever its size. */
const MOST_NUMBERS = 50_000_000;

export class History {
  readonly past: Revision[] = [];
  readonly future: Revision[] = [];
  /** Changes in a row with the same gesture undo as one. */
  gesture: unknown;

  /** Records the scene that a change is about to replace. */
  record(revision: Revision, gesture: unknown) {
    const { past } = this;
    if (gesture === undefined || gesture !== this.gesture) past.push(revision);
    const size = () => past.reduce((sum, { scene }) => sum + sizeOf(scene), 0);
    while (past.length > MOST_REVISIONS || (past.length > 1 && size() > MOST_NUMBERS)) past.shift();
    this.gesture = gesture;
    this.future.length = 0;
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
