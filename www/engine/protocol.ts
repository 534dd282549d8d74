// What the page and its workers say to each other.

import type { Session } from "../../pkg/spectral_playground.js";
import type { Matrix, Subject } from "../model/scene.js";

/** What an operation may use. A worker can be replaced at any time, so nothing here outlives a cache. */
export interface Context<Progress = never> {
  readonly subject: Subject;
  /** None, if the subject is a network. */
  readonly points: Matrix;
  /** The engine's cache of neighbours and eigenvectors for the subject. */
  readonly session: Session;
  /** Sends a stage or a partial answer to the job's `onProgress`. */
  progress(value: Progress): void;
  /** Keeps one value per name until its key or the points change, then frees it if it has `free`. */
  remember<T>(name: string, key: unknown, compute: () => T): T;
}

/**
 * Every operation by its name: `(context: Context, args) => answer`, in plain data.
 * The worker's entry point, which lists them, fills this in.
 */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to from another module
export interface Operations {}

export type Request =
  | { kind: "start"; module: WebAssembly.Module }
  | { kind: "release"; owner: number }
  /** `points` is left out when the worker holds them already. */
  | { kind: "run"; owner: number; name: string; args: unknown; points?: Subject };

export type Reply =
  | { kind: "started" }
  | { kind: "progress"; value: unknown }
  | { kind: "done"; value: unknown }
  | { kind: "refused"; code?: string; message: string }
  /** The wasm trapped, which leaves its instance unusable. */
  | { kind: "trapped"; message: string };
