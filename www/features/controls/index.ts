// The controls of the settings.

import { html } from "lit";
import type { Feature } from "../../views/feature.js";
import "./main.js";
import "./options.js";

export const controls: Feature = {
  parts: [
    { names: ["clusters", "scale"], place: "controls", view: html`<sp-controls></sp-controls>` },
    { names: ["options"], place: "options", view: html`<sp-options></sp-options>` },
  ],
};
