// Guided tours: their menu, and the card that leads through one.

import { html } from "lit";
import type { Feature } from "../../views/feature.js";
import "./guide.js";
import "./menu.js";

export const tours: Feature = {
  parts: [
    { names: ["tours"], place: "header", view: html`<sp-tours></sp-tours>` },
    { names: [], place: "banner", view: html`<sp-guide></sp-guide>` },
  ],
};
