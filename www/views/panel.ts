// The card around a plot or chart: a region with a name, a heading, and room for controls beside it.

import { html, nothing } from "lit";
import "./save-picture.js";

export function panel(name: string, body: unknown, controls: unknown = nothing) {
  return html`<section class="panel" role="region" aria-label=${name}>
    <header><h2>${name}</h2>${controls}<sp-save-picture name=${name}></sp-save-picture></header>
    ${body}
  </section>`;
}
