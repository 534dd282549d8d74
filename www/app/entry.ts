// What the standalone page keeps in its history entry, so that a reload restores what no link may or can carry.
// It is the one store that belongs to a tab alone and goes with it, and so leaves nothing on a shared computer.

import type { Scene } from "../model/scene.js";
import type { Bookmark } from "../state/bookmark.js";
import type { Revisions } from "../state/history.js";
import type { Store } from "../state/store.js";

const VERSION = 1;
/** The scenes that are kept behind Undo, and behind Redo. Each is written again with every change. */
const REVISIONS = { most: 5, bytes: 2e6 };

export interface Entry {
  version: number;
  scene?: Scene;
  /** What did not fit, to be named after a reload. */
  lost?: string;
  /** The text of a tour that came from the user's disk. */
  tour?: string;
  bookmark?: Bookmark | null;
  shelved?: Iterable<[string, Bookmark]>;
  /** The drawings and tables that Undo and Redo reach. */
  revisions?: Revisions;
}

export const currentEntry = (): Entry =>
  history.state?.version === VERSION ? history.state : { version: VERSION };

/** About what a value takes in a history entry. */
function bytesOf(value: unknown): number {
  if (typeof value === "string") return 4 + value.length;
  if (ArrayBuffer.isView(value)) return value.byteLength;
  if (typeof value !== "object" || value === null) return 8;
  let bytes = 0;
  for (const part of Array.isArray(value) ? value : Object.values(value)) bytes += bytesOf(part);
  return bytes;
}

const light = new WeakMap<Scene, boolean>();

function isLight(scene: Scene): boolean {
  if (!light.has(scene)) light.set(scene, bytesOf(scene) <= REVISIONS.bytes);
  return light.get(scene) as boolean;
}

/** As much as there is room for. The user's own scene comes first, and a tour's answers before its drawing. */
export function entryWithin(room: number, scene: Scene, tour: string | undefined, store: Store) {
  const { bookmark, shelved } = store.state;
  let bytes = 0;
  const ifItFits = <Part>(part: Part) => {
    const total = bytes + bytesOf(part);
    if (total > room) return undefined;
    bytes = total;
    return part;
  };
  const entry: Entry = {
    version: VERSION,
    scene: scene.origin === "dataset" ? undefined : ifItFits(scene),
    tour: ifItFits(tour),
    bookmark: bookmark && (ifItFits(bookmark) ?? ifItFits({ ...bookmark, drawings: {}, about: undefined })),
    shelved: ifItFits([...shelved]),
    revisions: ifItFits((store.lent ?? store).history.replaced(REVISIONS.most, isLight)),
  };
  return { entry, bytes };
}
