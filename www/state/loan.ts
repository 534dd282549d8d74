// What a tour has put aside while it has the store. Whatever the host gives in that time is added to it.

import type { Scene } from "../model/scene.js";
import type { Settings } from "../model/settings.js";
import type { History } from "./history.js";
import type { State } from "./state.js";

export type Look = Pick<State, "show" | "dark">;
/** A scene, or one that is on its way. That gives `undefined` if its job is cancelled. */
export type Given = Scene | Promise<Scene | undefined>;

export class Loan {
  /** The host's data, while it is on its way. */
  arriving?: Promise<Scene | undefined>;
  /** The settings that the host has changed since its data came. */
  change: Partial<Settings> = {};
  /** The data that a resumed tour began on, which the reader may have left since. */
  about?: Scene;

  constructor(
    public scene: Scene,
    readonly history: History,
    readonly look: Look,
    /** What was being said about the scene, which the tour's first step clears. */
    public problem: string | null,
  ) {}

  async receive(given: Given) {
    const arriving = given instanceof Promise ? given : undefined;
    this.arriving = arriving;
    this.change = {};
    // The store reports a failure.
    const scene = arriving ? await arriving.catch(() => undefined) : (given as Scene);
    if (this.arriving !== arriving) return;
    this.arriving = undefined;
    if (!scene) return;
    this.history.record({ scene: this.scene, stroke: false }, undefined);
    this.scene = scene;
    this.about = undefined;
    this.problem = null;
  }
}
