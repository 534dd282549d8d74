// Links, scene files and snippets for course pages.

import { html } from "lit";
import type { Feature } from "../../views/feature.js";
import "./dialog.js";

export const share: Feature = {
  parts: [{ names: ["share"], place: "header", view: html`<sp-share></sp-share>` }],
};
