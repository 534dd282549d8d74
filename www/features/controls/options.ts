// The finer controls: the graph, the Laplacian, approximations, the seed, and the generated data.

import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { freshSeed } from "../../../pkg/spectral_playground.js";
import { GRAPH_NAMES, GRAPHS, kindOf } from "../../model/graphs.js";
import { countOf } from "../../model/scene.js";
import type { SettingName, Settings } from "../../model/settings.js";
import { numberField, selectField } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { View } from "../../views/view.js";
import { setFromText } from "./typed.js";

const GRAPH_LABELS = Object.fromEntries(GRAPH_NAMES.map((name) => [name, GRAPHS[name].label]));
const LAPLACIANS = { symmetric: "Symmetric", "random-walk": "Random walk", unnormalized: "Unnormalised" };
const METHODS = { exact: "Exact", nystrom: "Nyström (approx.)", subsample: "Subsample (approx.)" };
/** Landmarks cost their cube, so the lesson's n/6 is only a starting point for small data. */
const FIRST_SAMPLE = { nystrom: 300, subsample: 2000 };

@customElement("sp-options")
export class Options extends View {
  static override styles = css`
    :host { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 12px; font-size: 13px; }
    select { max-width: 152px; padding: 0 2px; text-overflow: ellipsis; }
    input[type="number"] { width: 56px; padding: 0 4px; }
    input[type="range"] { width: 64px; }
    label { gap: 4px; }
    .seed { display: flex; }
    .seed button { padding: 0; }
    .data { margin-left: auto; }
    @container (max-width: 1200px) { .data { margin-left: 0; } }
    @container (max-width: 480px) {
      :host > label:has(select) { flex: 1 1 100%; justify-content: space-between; }
      select { width: 70%; max-width: none; }
    }
  `;

  override render() {
    const { store } = this;
    const { settings, truth } = store.scene;
    const reported = store.state.result?.spectral.graph;
    const auto = settings.graph === "auto" && reported ? `Auto: ${kindOf(reported).label}` : "Auto";
    const graphs = { auto, ...GRAPH_LABELS } as Record<Settings["graph"], string>;
    return html`
      ${selectField("Graph", settings.graph, graphs, (graph) => store.set({ graph }))}
      ${selectField("Laplacian", settings.laplacian, LAPLACIANS, (laplacian) => store.set({ laplacian }))}
      ${this.method()}
      <span class="seed">
        ${this.number("Seed", "seed", settings.seed, 0)}
        <button class="quiet" aria-label="Draw another at random" title="A random seed" @click=${() => store.set({ seed: freshSeed() })}>${icon("dice")}</button>
      </span>
      <span class="row data">
        ${this.generator()}
        <label>
          <input
            type="checkbox"
            .checked=${live(settings.truth && truth !== undefined)}
            ?disabled=${!truth}
            @change=${() => store.set({ truth: !settings.truth })}
          />True labels
        </label>
      </span>
    `;
  }

  private number(name: string, setting: SettingName, value: number | string, blank: number | null = null) {
    const change = (text: string) => setFromText(this.store, setting, text, blank);
    return html`<label><span class="muted">${name}</span>${numberField({ name, value, change })}</label>`;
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
      ${selectField("Method", method, METHODS, choose)}
      ${nystrom ? this.number("Landmarks", "nystrom", nystrom) : nothing}
      ${subsample ? this.number("Rows", "subsample", subsample) : nothing}
    `;
  }

  private generator() {
    const { store } = this;
    const { settings, origin, points } = store.scene;
    if (origin !== "dataset" || !store.datasets.find(settings.dataset)?.generated) return nothing;
    const noise = settings.noise ?? 1;
    return html`
      ${this.number("Points", "n", countOf(points))}
      <label><span class="muted">Noise</span>
        <input
          type="range" min="0" max="4" step="0.1"
          aria-valuetext="${noise} times the usual"
          .value=${String(noise)}
          @input=${({ target }: Event) => store.set({ noise: (target as HTMLInputElement).valueAsNumber })}
        />
      </label>
    `;
  }
}
