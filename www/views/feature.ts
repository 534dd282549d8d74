// What a feature adds to the element. `show` picks from it by name; what is not shown is never built.

import type { TemplateResult } from "lit";
import type { Scene } from "../model/scene.js";
import type { Dataset } from "../state/datasets.js";

/**
 * From top to bottom. On a phone "start" stays in the header, while "header" folds into the "menu".
 * "data" and "tools" share a row, and so do "controls", "scale" and "switches". "options" wait to be unfolded.
 */
export type Place =
  | "start"
  | "header"
  | "menu"
  | "guide"
  | "data"
  | "tools"
  | "banner"
  | "panels"
  | "controls"
  | "scale"
  | "switches"
  | "options"
  | "verdict";

export interface Part {
  /** It appears if `show` has any of these names. With none, it always appears. */
  names: string[];
  /** Whether it suits the scene. By default it suits all. */
  when?(scene: Scene): boolean;
  place: Place;
  view: TemplateResult;
}

/** Tabs with the same id are joined into one. */
export interface Tab {
  id: string;
  title: string;
  /** By their names in `show`. With `show`, there are no tabs, and the cards stand one under another. */
  cards: Record<string, TemplateResult>;
}

export interface Feature {
  parts?: Part[];
  tabs?: Tab[];
  datasets?: Dataset[];
}

export function joined(tabs: Tab[]): Tab[] {
  const byId = new Map<string, Tab>();
  for (const tab of tabs) byId.set(tab.id, { ...tab, cards: { ...byId.get(tab.id)?.cards, ...tab.cards } });
  return [...byId.values()];
}
