// What a feature adds to the element. `show` picks from it by name; what is not shown is never built.

import type { TemplateResult } from "lit";
import type { Scene } from "../model/scene.js";
import type { Dataset } from "../state/datasets.js";

/**
 * From top to bottom. On a phone "start" stays in the header, while "header" folds into the "menu".
 * "data" is the row of data sets, and "scale" is the place of the Scale slider among the "controls".
 */
export type Place =
  | "start"
  | "header"
  | "menu"
  | "banner"
  | "data"
  | "tools"
  | "panels"
  | "controls"
  | "scale"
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
