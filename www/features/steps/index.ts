// The steps of the method, and the experiments.

import { html } from "lit";
import type { Feature } from "../../views/feature.js";
import "./cut.js";
import "./eigenvectors.js";
import "./embedding.js";
import "./graph.js";
import "./ink.js";
import "./iterations.js";
import "./matrix.js";
import "./springs.js";
import { TWO_WAY_CARDS } from "./two-way/index.js";

export const steps: Feature = {
  tabs: [
    {
      id: "steps",
      title: "How it works",
      cards: {
        springs: html`<sp-springs></sp-springs>`,
        graph: html`<sp-graph></sp-graph>`,
        matrix: html`<sp-matrix></sp-matrix>`,
        eigenvectors: html`<sp-eigenvectors></sp-eigenvectors>`,
        embedding: html`<sp-embedding></sp-embedding>`,
        iterations: html`<sp-iterations></sp-iterations>`,
      },
    },
    {
      id: "experiments",
      title: "Experiments",
      cards: {
        ink: html`<sp-ink></sp-ink>`,
        cut: html`<sp-cut></sp-cut>`,
        ...TWO_WAY_CARDS,
      },
    },
  ],
};
