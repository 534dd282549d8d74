// The two main plots, and drawing on them.

import { html, type TemplateResult } from "lit";
import type { Feature } from "../../views/feature.js";
import "./panel.js";
import "./tools.js";

/** `editor` lies over the plots of a network. */
export function clusters(editor?: TemplateResult): Feature {
  const plot = (method: string) => html`<sp-clusters method=${method} .editor=${editor}></sp-clusters>`;
  return {
    parts: [
      { names: ["tools"], place: "tools", view: html`<sp-tools></sp-tools>` },
      { names: ["k-means"], place: "panels", view: plot("kmeans") },
      { names: ["spectral"], place: "panels", view: plot("spectral") },
    ],
  };
}
