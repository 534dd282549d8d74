// The result to take away: as CSV, and as a program.

import { html } from "lit";
import type { Feature } from "../../views/feature.js";
import "./code-tab.js";
import "./csv-button.js";
import "./links-button.js";

export const csvButton = html`<sp-csv-button></sp-csv-button><sp-links-button></sp-links-button>`;

export const exporting: Feature = {
  tabs: [
    {
      id: "code",
      title: "Show the code",
      cards: {
        code: html`<sp-code-tab></sp-code-tab>`,
      },
    },
  ],
};
