// The two main plots, and drawing on them.

import { html } from "lit";
import type { Feature } from "../../views/feature.js";
import "./panel.js";
import "./tools.js";

export const clusters: Feature = {
  parts: [
    { names: ["tools"], place: "tools", view: html`<sp-tools></sp-tools>` },
    { names: ["k-means"], place: "panels", view: html`<sp-clusters method="kmeans"></sp-clusters>` },
    { names: ["spectral"], place: "panels", view: html`<sp-clusters method="spectral"></sp-clusters>` },
  ],
};
