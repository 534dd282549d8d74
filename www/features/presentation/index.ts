// Presenting: the playground fills the screen, and a clicker steps through the method or a tour.

import { html } from "lit";
import type { Feature } from "../../views/feature.js";
import "./presenter.js";

/** `count` says how many slides there are. */
export const presentation = (count: () => number): Feature => ({
  parts: [
    { names: [], place: "menu", view: html`<sp-present></sp-present>` },
    { names: [], place: "banner", view: html`<sp-presenter .count=${count}></sp-presenter>` },
  ],
});
