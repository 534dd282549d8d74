// Guided tours and homework: their menu, the card that leads through one, and their packages for courses.

import { html } from "lit";
import type { Attributes } from "../../state/link.js";
import type { Feature } from "../../views/feature.js";
import "./course/section.js";
import "./guide.js";
import "./menu.js";
import type { OpenTable } from "./setup.js";
import "./start-button.js";

export { isWrittenOut } from "./library.js";

/** `openTable` is for the steps that have a `src`. */
export const tours = (openTable: OpenTable): Feature => ({
  parts: [
    { names: ["tours"], place: "header", view: html`<sp-tours></sp-tours>` },
    { names: ["tours"], place: "start", view: html`<sp-start></sp-start>` },
    { names: [], place: "guide", view: html`<sp-guide .openTable=${openTable}></sp-guide>` },
  ],
});

/** The part of the Embed dialog that saves files. */
export const courseFiles = (look: Attributes, withTable: boolean, snippets: unknown) =>
  html`<sp-course-files .look=${look} .withTable=${withTable}>${snippets}</sp-course-files>`;
