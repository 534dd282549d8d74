// The clustering at every scale.

import { html } from "lit";
import type { Feature } from "../../views/feature.js";
import "./panel.js";

export const scaleMap: Feature = {
  tabs: [
    {
      id: "scale",
      title: "Choosing the scale",
      cards: {
        "scale-map": html`<sp-scale-map></sp-scale-map>`,
      },
    },
  ],
};
