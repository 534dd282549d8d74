// Links, scene files and snippets for course pages.

import { html } from "lit";
import type { Feature } from "../../views/feature.js";
import type { Extra } from "./dialog.js";
import "./dialog.js";

/** `extra` is what else the Embed dialog offers, given the panels and colours that are chosen in it. */
export const share = (extra?: Extra): Feature => ({
  parts: [{ names: ["share"], place: "header", view: html`<sp-share .extra=${extra}></sp-share>` }],
});
