// What the page says about a result, or about the lack of one.

import { html } from "lit";
import type { Feature } from "../../views/feature.js";
import "./approximation.js";
import "./messages.js";
import "./verdict.js";

export const verdict: Feature = {
  parts: [
    { names: ["verdict"], place: "verdict", view: html`<sp-verdict></sp-verdict>` },
    {
      names: [],
      place: "verdict",
      view: html`<sp-messages></sp-messages><sp-approximation></sp-approximation>`,
    },
  ],
};
