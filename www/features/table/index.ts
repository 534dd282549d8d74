// Tables: reading one, choosing its columns, and the clusters in its own terms.

import { html, type TemplateResult } from "lit";
import type { Feature } from "../../views/feature.js";
import { LESSON_TABLES } from "./lessons.js";
import "./bar.js";
import "./data-tab.js";
import "./intake.js";
import "./row-card.js";

export { sceneOfColumns } from "./given.js";
export { sceneAt } from "./load.js";

/** `download` is the button that the Data tab offers for saving the rows. */
export const table = (download: TemplateResult): Feature => ({
  parts: [
    { names: ["datasets"], place: "data", view: html`<sp-your-file></sp-your-file>` },
    {
      names: [],
      place: "banner",
      view: html`<sp-table-source></sp-table-source><sp-table-bar></sp-table-bar><sp-row-card></sp-row-card>`,
    },
  ],
  tabs: [{ id: "data", title: "Data", cards: { data: html`<sp-data-tab>${download}</sp-data-tab>` } }],
  datasets: LESSON_TABLES,
});
