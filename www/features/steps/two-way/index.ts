// The two-way story: one eigenvector up close, and the cut along the Fiedler vector.

import { html } from "lit";
import "./eigenvector.js";
import "./sweep-cut.js";

export const TWO_WAY_CARDS = {
  eigenvector: html`<sp-eigenvector></sp-eigenvector>`,
  "two-way": html`<sp-sweep-cut></sp-sweep-cut>`,
};
