// What a feature adds to the element. `show` picks from it by name; what is not shown is never built.

import type { TemplateResult } from "lit";
import type { Dataset } from "../state/datasets.js";

export interface Part {
  /** It appears if `show` has any of these names. With none, it always appears. */
  names: string[];
  /** From top to bottom. "data" is the row of data set buttons; "banner" is above the panels. */
  place: "header" | "data" | "tools" | "banner" | "panels" | "controls" | "verdict" | "options";
  view: TemplateResult;
}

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
