// The tables of what the element is made of. `show` picks from them by name; what is not shown is never built.

import { html, type TemplateResult } from "lit";
import "./export/code-tab.js";
import type { Store } from "./state/store.js";
import "./table/bar.js";
import "./table/data-tab.js";
import "./table/intake.js";
import "./table/row-card.js";
import "./scale-map/panel.js";
import { STEP_TABS } from "./steps/tabs.js";
import "./share/dialog.js";
import "./tours/guide.js";
import "./tours/menu.js";
import "./views/approximation.js";
import "./views/cluster-panel.js";
import "./views/dataset-buttons.js";
import "./views/eigenvalue-panel.js";
import "./views/main-controls.js";
import "./views/messages.js";
import "./views/options.js";
import "./views/tools.js";
import "./views/verdict.js";

export interface Part {
  /** It appears if `show` has any of these names. With none, it always appears. */
  names: string[];
  /** From top to bottom. "data" is the row of data set buttons; "banner" is above the panels. */
  place: "header" | "data" | "tools" | "banner" | "panels" | "controls" | "verdict" | "options";
  render(store: Store): TemplateResult;
}

export const PARTS: Part[] = [
  { names: ["tours"], place: "header", render: (store) => html`<sp-tours .store=${store}></sp-tours>` },
  { names: [], place: "banner", render: (store) => html`<sp-guide .store=${store}></sp-guide>` },
  { names: ["share"], place: "header", render: (store) => html`<sp-share .store=${store}></sp-share>` },
  {
    names: ["datasets"],
    place: "data",
    render: (store) => html`<sp-datasets .store=${store}></sp-datasets>`,
  },
  {
    names: ["datasets"],
    place: "data",
    render: (store) => html`<sp-your-file .store=${store}></sp-your-file>`,
  },
  {
    names: [],
    place: "banner",
    render: (store) => html`
      <sp-table-source .store=${store}></sp-table-source>
      <sp-table-bar .store=${store}></sp-table-bar>
      <sp-row-card .store=${store}></sp-row-card>
    `,
  },
  { names: ["tools"], place: "tools", render: (store) => html`<sp-tools .store=${store}></sp-tools>` },
  {
    names: ["k-means"],
    place: "panels",
    render: (store) => html`<sp-clusters method="kmeans" .store=${store}></sp-clusters>`,
  },
  {
    names: ["spectral"],
    place: "panels",
    render: (store) => html`<sp-clusters method="spectral" .store=${store}></sp-clusters>`,
  },
  {
    names: ["eigenvalues"],
    place: "panels",
    render: (store) => html`<sp-eigenvalues .store=${store}></sp-eigenvalues>`,
  },
  {
    names: ["clusters", "scale"],
    place: "controls",
    render: (store) => html`<sp-controls .store=${store}></sp-controls>`,
  },
  {
    names: ["verdict"],
    place: "verdict",
    render: (store) => html`<sp-verdict .store=${store}></sp-verdict>`,
  },
  { names: [], place: "verdict", render: (store) => html`<sp-messages .store=${store}></sp-messages>` },
  {
    names: [],
    place: "verdict",
    render: (store) => html`<sp-approximation .store=${store}></sp-approximation>`,
  },
  {
    names: ["options"],
    place: "options",
    render: (store) => html`<sp-options .store=${store}></sp-options>`,
  },
];

export interface Tab {
  id: string;
  title: string;
  /** The names in `show` that bring it in. With `show`, such tabs stand one under another, all open. */
  names: string[];
  render(store: Store): TemplateResult;
}

/** Below the first screen, in this order: how it works, choosing the scale, the data, the code. */
export const TABS: Tab[] = [
  ...STEP_TABS,
  {
    id: "scale",
    title: "Choosing the scale",
    names: ["scale-map"],
    render: (store) => html`<sp-scale-map .store=${store}></sp-scale-map>`,
  },
  {
    id: "data",
    title: "Data",
    names: ["data"],
    render: (store) => html`<sp-data-tab .store=${store}></sp-data-tab>`,
  },
  {
    id: "code",
    title: "Show the code",
    names: ["code"],
    render: (store) => html`<sp-code-tab .store=${store}></sp-code-tab>`,
  },
];

export const SHOW_NAMES = [...new Set([...PARTS, ...TABS].flatMap(({ names }) => names))];

export const namesIn = (show: string): string[] => show.toLowerCase().match(/[^\s,]+/g) ?? [];
