// The shapes, and the buttons of all the built-in data sets.

import { html } from "lit";
import type { Feature } from "../../views/feature.js";
import { SHAPES } from "./shapes.js";
import "./buttons.js";

export const datasets: Feature = {
  parts: [{ names: ["datasets"], place: "data", view: html`<sp-datasets></sp-datasets>` }],
  datasets: SHAPES,
};
