// The two main controls, Clusters and Scale, and the button that hands both back to Auto.

import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { LIMITS } from "../../../pkg/limits.js";
import { gammaOfScale, scaleOfGamma } from "../../../pkg/spectral_playground.js";
import { formatNumber } from "../../base/format.js";
import { wasmStarted } from "../../engine/wasm.js";
import { GRAPHS } from "../../model/graphs.js";
import { type Parameter, parameterOf } from "../../state/parameter.js";
import { numberField } from "../../ui/fields.js";
import { scaleLog } from "../../ui/plot/scales.js";
import { View } from "../../views/view.js";
import { setFromText } from "./typed.js";

const STEPS = 200;

@customElement("sp-controls")
export class MainControls extends View {
  static override styles = css`
    :host { display: flex; flex-wrap: wrap; align-items: center; gap: 10px 28px; }
    .name { font-size: 15px; font-weight: 600; }
    .stepper { display: flex; gap: 4px; }
    .stepper input[type="number"] { width: 46px; padding: 0; font-weight: 600; text-align: center; }
    .scale { flex: 1 1 520px; }
    .track { position: relative; flex: 1 1 180px; display: flex; height: 44px; align-items: center; }
    .track input { position: relative; width: 100%; outline-offset: -3px; border-radius: 12px; }
    .mark { position: absolute; top: 24px; translate: -50%; font-size: 11px; line-height: 12px; white-space: nowrap; }
    .mark::before { content: ""; display: block; width: 1px; height: 9px; margin: auto; background: var(--muted); }
    .typed { min-width: min(100%, 300px); }
    @container (max-width: 860px) {
      :host { gap: 0 16px; }
      .scale { order: 1; flex-basis: 100%; row-gap: 2px; }
      .typed { font-size: 13px; }
    }
  `;

  protected override topics = ["scene", "result", "show"] as const;

  override render() {
    const { store } = this;
    const { k, graph } = store.scene.settings;
    // Auto would change a control that is not there.
    const auto = {
      ...(store.shows("clusters") && { k: "auto" as const }),
      ...(store.shows("scale") && { graph: "auto" as const }),
    };
    const isAuto = (auto.k ?? k) === k && (auto.graph ?? graph) === graph;
    return html`
      ${store.shows("clusters") ? this.clusters() : nothing}
      ${store.shows("scale") ? this.scale(parameterOf(store)) : nothing}
      ${
        store.shows("options")
          ? html`<button aria-pressed=${isAuto} title="Choose k, the graph and its scale from the data" @click=${() => store.set(auto)}>Auto</button>`
          : nothing
      }
    `;
  }

  private clusters() {
    const { store } = this;
    const chosen = store.scene.settings.k;
    const k = chosen === "auto" ? store.state.result?.spectral.k : chosen;
    const step = (by: number) => store.set({ k: Math.min(LIMITS.clusters, Math.max(1, (k ?? 1) + by)) });
    return html`<div class="row">
      <span class="name" aria-hidden="true">Clusters</span>
      <span class="stepper">
        <button aria-label="Decrease k" @click=${() => step(-1)}>−</button>
        ${numberField({ name: "Clusters", value: k ?? "", min: 1, change: (text) => setFromText(store, "k", text, "auto") })}
        <button aria-label="Increase k" @click=${() => step(1)}>+</button>
      </span>
    </div>`;
  }

  private scale(parameter?: Parameter) {
    const { low = 0.1, high = 30, usual = 1, value = 1, kind = GRAPHS.rbf } = parameter ?? {};
    const position = scaleLog([low, high], [0, STEPS]);
    const slide = ({ target }: Event) => {
      const at = (target as HTMLInputElement).valueAsNumber;
      const snapped =
        Math.abs(at - position(usual)) <= 0.5 ? usual : Number(position.invert(at).toPrecision(4));
      // Low neighbour counts are many steps apart, and an arrow key has to get from one to the next.
      const stuck = kind.parameter.whole && this.byKey && Math.round(snapped) === value;
      const next = stuck ? Math.min(high, Math.max(low, value + Math.sign(at - position(value)))) : snapped;
      if (parameter) this.store.set(parameter.change(next));
    };
    return html`<div class="row scale">
      <span class="name" aria-hidden="true">Scale</span>
      <span class="track">
        ${parameter ? html`<span class="mark muted" aria-hidden="true" .style=${`left: calc(8px + (100% - 16px) * ${position(usual) / STEPS})`}>${kind.parameter.usualName}</span>` : nothing}
        <input
          type="range" aria-label="Scale" min="0" max=${STEPS}
          aria-valuetext="${kind.parameter.name} = ${formatNumber(value)}"
          .value=${live(String(Math.round(position(value))))}
          ?disabled=${!parameter}
          @input=${slide}
          @keydown=${() => (this.byKey = true)}
          @pointerdown=${() => (this.byKey = false)}
        />
      </span>
      <span class="row typed">${parameter ? this.typed(parameter) : nothing}</span>
    </div>`;
  }

  private byKey = false;

  private typed({ kind, value, neighbors, change }: Parameter) {
    const { store } = this;
    const field = (name: string, shown: number, toValue = (typed: number) => typed) => {
      const commit = (text: string) => {
        const scale = Number(text) > 0 ? String(toValue(Number(text))) : text;
        if (Number(scale) > 0) store.set(change(value));
        setFromText(store, "scale", scale);
      };
      return html`<label><span class="muted">${name} =</span>
        ${numberField({ name, value: formatNumber(shown), change: commit, step: kind.parameter.whole ? 1 : "any" })}
      </label>`;
    };
    const setReach = (text: string) => {
      store.set(change(value));
      setFromText(store, "neighbors", text);
    };
    const reach = numberField({ name: "neighbour", value: neighbors ?? "", min: 1, change: setReach });
    return html`
      ${field(kind.parameter.name, value)}
      ${kind.hasGamma && wasmStarted() ? field("gamma = sigma", gammaOfScale(value), scaleOfGamma) : nothing}
      ${kind.hasReach ? html`<label title="Each point reaches as far as this neighbour, times the factor"><span class="muted">neighbour =</span>${reach}</label>` : nothing}
    `;
  }
}
