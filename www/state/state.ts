// What a store holds besides its scene. Each field is a topic that views can subscribe to.

import type { Bounds, Scene } from "../model/scene.js";
import type { Bookmark } from "./bookmark.js";
import type { Stage } from "./operations.js";
import type { Result } from "./result.js";

export interface State {
  /** The newest answer. While `status` is "working" it belongs to an earlier scene: use `result.scene`. */
  result: Result | null;
  status: "loading" | "working" | "ready" | "empty" | "cancelled" | "error";
  /** How far the work has got. The times are those of `performance.now()`. */
  progress: { stage: Stage; fraction: number; started: number; stageStarted: number } | null;
  /** The k-means clusters of the scene, while its spectral ones are long in coming. */
  early: { scene: Scene; kmeans: Result["kmeans"] } | null;
  /** Why the scene has no result. */
  failure: string | null;
  /** Something that could not be done, such as loading a file. The scene is as it was. */
  problem: string | null;
  /** The point under the pointer in any view, and the selected points, as indices into the scene. */
  hover: number | null;
  selection: ArrayLike<number> | null;
  /** The eigenpair under the pointer, counted from 1. */
  rank: number | null;
  tool: "brush" | "pen" | "eraser" | "move";
  /** Null until one is chosen, which leaves it to the size of the network. */
  networkTool: "draw" | "move" | "weight" | "erase" | null;
  /** Whether the user means to draw, so that a finger on a plot should no longer scroll the page. */
  drawing: boolean;
  /** The open tab's id. */
  tab: string | null;
  /** What the main plots show after zooming or panning, in place of the scene's bounds. */
  viewport: Bounds | null;
  /** The slide that is being presented. */
  slide: number | null;
  optionsOpen: boolean;
  dark: boolean;
  /** The names in the `show` attribute, or null for everything. */
  show: string[] | null;
  /** The attributes of these names. */
  src: string | null;
  tour: string | null;
  bookmark: Bookmark | null;
  /** Where the reader left the other tours that are worth going on with, by their `tour` attribute. */
  shelved: ReadonlyMap<string, Bookmark>;
}

export type Topic = keyof State | "scene";

export const INITIAL_STATE: State = {
  result: null,
  status: "loading",
  progress: null,
  early: null,
  failure: null,
  problem: null,
  hover: null,
  selection: null,
  rank: null,
  tool: "brush",
  networkTool: null,
  drawing: false,
  tab: null,
  viewport: null,
  slide: null,
  optionsOpen: false,
  dark: false,
  show: null,
  src: null,
  tour: null,
  bookmark: null,
  shelved: new Map(),
};
