// The third panel of the first screen.

import { html } from "lit";
import type { Feature } from "../../views/feature.js";
import "./panel.js";

export const eigenvalues: Feature = {
  parts: [{ names: ["eigenvalues"], place: "panels", view: html`<sp-eigenvalues></sp-eigenvalues>` }],
};
