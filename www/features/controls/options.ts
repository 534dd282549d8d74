// The finer controls: the graph, the Laplacian, approximations, the seed, and the generated data.

import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { freshSeed } from "../../../pkg/spectral_playground.js";
import { GRAPH_NAMES, GRAPHS, kindOf } from "../../model/graphs.js";
import { countOf } from "../../model/scene.js";
import type { SettingName, Settings } from "../../model/settings.js";
import { setFromText } from "../../state/typed.js";
import { numberField, selectField } from "../../ui/fields.js";
import type { TermName } from "../../ui/glossary.js";
import { icon } from "../../ui/icons.js";
import { slider } from "../../ui/slider.js";
import { term } from "../../ui/term.js";
import { View } from "../../views/view.js";
import { scaleFields } from "./scale-fields.js";

const GRAPH_LABELS = Object.fromEntries(GRAPH_NAMES.map((name) => [name, GRAPHS[name].label]));
const LAPLACIANS = { symmetric: "Symmetric", "random-walk": "Random walk", unnormalized: "Unnormalised" };
const METHODS = { exact: "Exact", nystrom: "Nyström (approx.)", subsample: "Subsample (approx.)" };
/** Landmarks cost their cube, so the lesson's n/6 is only a starting point for small data. */
const FIRST_SAMPLE = { nystrom: 300, subsample: 2000 };

@customElement("sp-options")
export class Options extends View {
  static override styles = css`
    :host { display: contents; }
    select { max-width: 170px; padding: 0 2px; text-overflow: ellipsis; }
    input[type="number"] { width: 64px; padding: 0 4px; }
    input[type="range"] { width: 80px; }
    label { gap: 4px; }
    .seed { display: flex; }
    .seed button { padding: 0; }
    @container (max-width: 480px) {
      label:has(select) { flex: 1 1 100%; justify-content: space-between; }
      select { width: 70%; max-width: none; }
    }
  `;

  protected override topics = ["scene", "result", "show"] as const;

  override render() {
    const { store } = this;
    const { settings, truth, network } = store.scene;
    return html`
      ${network ? nothing : this.graph()}
      ${selectField("Laplacian", settings.laplacian, LAPLACIANS, (laplacian) => store.set({ laplacian }), "Laplacian")}
      ${network ? nothing : this.method()}
      <span class="seed">
        ${this.number(["Seed", "seed"], "seed", settings.seed, 0)}
        <button
          class="quiet" aria-label="Draw another at random" title="A random seed"
          @click=${() => store.set({ seed: freshSeed() })}
        >${icon("dice")}</button>
      </span>
      ${network ? nothing : this.generator()}
      <label>
        <input
          type="checkbox" .checked=${live(settings.truth && truth !== undefined)} ?disabled=${!truth}
          @change=${() => store.set({ truth: !settings.truth })}
        />${term("truth", "True labels")}
      </label>
    `;
  }

  private graph() {
    const { store } = this;
    const { graph } = store.scene.settings;
    const reported = store.state.result?.spectral.graph;
    const auto = graph === "auto" && reported ? `Auto: ${kindOf(reported).label}` : "Auto";
    const graphs = { auto, ...GRAPH_LABELS } as Record<Settings["graph"], string>;
    return html`
      ${selectField("Graph", graph, graphs, (graph) => store.set({ graph }), "graph")}
      ${store.state.show ? nothing : scaleFields(store)}
    `;
  }

  private number(
    [name, about]: [string, TermName?],
    setting: SettingName,
    value: number,
    blank: number | null = null,
  ) {
    const change = (text: string) => setFromText(this.store, setting, text, blank);
    return html`<label><span class="muted">${about ? term(about, name) : name}</span>${numberField({ name, value, change })}</label>`;
  }

  private method() {
    const { store } = this;
    const { nystrom, subsample } = store.scene.settings;
    const method = (nystrom && "nystrom") || (subsample && "subsample") || "exact";
    const choose = (method: keyof typeof METHODS) => {
      const sixth = Math.max(10, Math.round(countOf(store.scene.points) / 6));
      const sample = method !== "exact" && { [method]: Math.min(sixth, FIRST_SAMPLE[method]) };
      store.set({ nystrom: null, subsample: null, ...sample });
    };
    return html`
      ${selectField("Method", method, METHODS, choose, "method")}
      ${nystrom ? this.number(["Landmarks", "landmarks"], "nystrom", nystrom) : nothing}
      ${subsample ? this.number(["Rows"], "subsample", subsample) : nothing}
    `;
  }

  private generator() {
    const { store } = this;
    const { settings, origin, points } = store.scene;
    if (origin !== "dataset" || !store.datasets.find(settings.dataset)?.generated) return nothing;
    const noise = settings.noise ?? 1;
    return html`
      ${this.number(["Points"], "n", countOf(points))}
      <label><span class="muted">${term("noise", "Noise")}</span>
        ${slider({ name: "Noise", text: `${noise} times the usual`, value: noise, max: 4, step: 0.1, change: (noise) => store.set({ noise }) })}
      </label>
    `;
  }
}
