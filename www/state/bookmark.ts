// How far a reader has got in a tour, as plain data that a reload can keep.

import type { Scene } from "../model/scene.js";

export interface Answer {
  /** "open": wrong so far, with tries left. "shown": the reader asked to see the answer. */
  outcome: "right" | "wrong" | "open" | "shown";
  tries: number;
  /** The last choice (counted from 1), the last number, or the goal's figures. */
  given: (number | null)[];
}

export interface Bookmark {
  /** The `tour` attribute that it belongs to. */
  tour: string;
  /** The step, counted from 0. */
  at: number;
  /** By step. */
  answers: Record<number, Answer>;
  drawings?: Record<number, Scene | undefined>;
  /** The element's data when the tour began, if it names none of its own. Its answers are about that. */
  about?: Scene;
  finished?: boolean;
  /** The tour's title, if the reader has left it and the page should offer the way back. */
  left?: string;
  /** Their score when they left homework, in words. */
  standing?: string;
}
