// The user's choices among a table's columns. They outlast another reading of the file, or a look at another sheet.

import type { Choices } from "../../../pkg/spectral_playground.js";
import type { Column } from "../../model/table.js";

/** The columns are settled. What else is left out follows from them. */
export type Wishes = Omit<Choices, "features" | "truth"> & { features: number[]; truth: number | null };

const keyOf = (columns: Column[]) => JSON.stringify(columns.map(({ name }) => name));

export class WishList {
  private readonly made = new Map<string, { wishes: Wishes; kinds: string[] }>();

  keep(columns: Column[], wishes: Wishes) {
    this.made.set(keyOf(columns), { wishes, kinds: columns.map(({ kind }) => kind) });
  }

  /** The choices made among columns of these names. One that is now of another kind follows the defaults. */
  for(columns: Column[], defaults: Wishes): Wishes {
    const known = this.made.get(keyOf(columns));
    if (!known) return defaults;
    const { wishes, kinds } = known;
    const [wished, usual] = [wishes, defaults].map(({ features }) => new Set(features));
    const isTicked = (at: number) => (columns[at].kind === kinds[at] ? wished : usual).has(at);
    return { ...wishes, features: [...columns.keys()].filter((at) => isTicked(at) && at !== wishes.truth) };
  }
}
