// The card around a plot or chart: a region with a name, a heading, and room for controls beside it.

import { html, nothing, type TemplateResult } from "lit";
import "../export/save-picture.js";
import type { Store } from "../state/store.js";

/** Buttons in the heading of every panel. */
const PANEL_ACTIONS: ((store: Store, panelName: string) => TemplateResult)[] = [
  (store, name) => html`<sp-save-picture .store=${store} name=${name}></sp-save-picture>`,
];

export function panel(store: Store, name: string, body: unknown, controls: unknown = nothing) {
  return html`<section class="panel" role="region" aria-label=${name}>
    <header><h2>${name}</h2>${controls}${PANEL_ACTIONS.map((action) => action(store, name))}</header>
    ${body}
  </section>`;
}
