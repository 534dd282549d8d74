// The page as a whole: its theme, and printing it as a handout.

import { html } from "lit";
import type { Feature } from "../../views/feature.js";
import "./handout.js";
import "./menu-items.js";

export const page: Feature = {
  parts: [
    { names: [], place: "menu", view: html`<sp-page-items></sp-page-items>` },
    { names: [], place: "verdict", view: html`<sp-handout></sp-handout>` },
  ],
};
