import type { Scene } from "../model/scene.js";

/** Where the reader is in a tour, and what they drew there. A tour that finds its own goes on from it. */
export interface Bookmark {
  tour: string;
  at: number;
  drawing?: Scene;
}
