// The card around a plot or chart: a region with a name, a heading, and room for controls beside it.

import { html, nothing } from "lit";
import type { TermName } from "../ui/glossary.js";
import { term } from "../ui/term.js";
import "./save-picture.js";

interface Extras {
  /** The glossary's entry for its name. */
  about?: TermName;
  /** What it shows, in a few plain words. */
  subtitle?: unknown;
  /** Controls of the view, which share the menu that saves it. */
  menu?: unknown;
}

export function panel(name: string, body: unknown, controls: unknown = nothing, extras: Extras = {}) {
  const { about, subtitle, menu } = extras;
  return html`<section class="panel" role="region" aria-label=${name}>
    <header>
      <h2>${about ? term(about, name) : name}</h2>
      ${controls}
      <sp-save-picture name=${name} .more=${menu}></sp-save-picture>
      ${subtitle ? html`<p class="subtitle">${subtitle}</p>` : nothing}
    </header>
    ${body}
  </section>`;
}
