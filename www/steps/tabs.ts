// The two tabs that the steps and the experiments make up, and each one's name in `show`.

import { html, type TemplateResult } from "lit";
import type { Tab } from "../parts.js";
import type { Store } from "../state/store.js";
import "./cut.js";
import "./eigenvectors.js";
import "./embedding.js";
import "./graph.js";
import "./ink.js";
import "./iterations.js";
import "./matrix.js";

function tab(id: string, title: string, cards: Record<string, (store: Store) => TemplateResult>): Tab {
  const names = Object.keys(cards);
  const render = (store: Store) =>
    html`${names.map((name) => (store.shows(name) ? cards[name](store) : ""))}`;
  return { id, title, names, render };
}

export const STEP_TABS = [
  tab("steps", "How it works", {
    graph: (store) => html`<sp-graph .store=${store}></sp-graph>`,
    matrix: (store) => html`<sp-matrix .store=${store}></sp-matrix>`,
    eigenvectors: (store) => html`<sp-eigenvectors .store=${store}></sp-eigenvectors>`,
    embedding: (store) => html`<sp-embedding .store=${store}></sp-embedding>`,
    iterations: (store) => html`<sp-iterations .store=${store}></sp-iterations>`,
  }),
  tab("experiments", "Experiments", {
    ink: (store) => html`<sp-ink .store=${store}></sp-ink>`,
    cut: (store) => html`<sp-cut .store=${store}></sp-cut>`,
  }),
];
