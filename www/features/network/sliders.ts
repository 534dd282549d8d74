// A network's controls: the regularisation, which stands in for Scale, and a block model's mixing.

import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { detectableMixing } from "../../../pkg/spectral_playground.js";
import { formatNumber } from "../../base/format.js";
import { wasmStarted } from "../../engine/wasm.js";
import { parameterOf } from "../../state/parameter.js";
import { setFromText } from "../../state/typed.js";
import { numberField } from "../../ui/fields.js";
import { controlName, sliderControlStyles, trackMark } from "../../ui/main-control.js";
import { scaleLog } from "../../ui/plot/scales.js";
import { slider } from "../../ui/slider.js";
import { View } from "../../views/view.js";
import { BLOCKS } from "./datasets.js";

const STEPS = 100;

const styles = [
  sliderControlStyles,
  css`
    .name { width: 7.6em; }
    .track > .mark { bottom: 1px; }
    .track > .mark > * { display: inline; }
    input[type="number"] { width: 58px; padding: 0 5px; }
  `,
];

@customElement("sp-regularize")
export class Regularize extends View {
  static override styles = styles;

  override render() {
    const { store } = this;
    const parameter = parameterOf(store);
    if (!parameter) return nothing;
    const { low, high, value, change } = parameter;
    // The first step is 0, which no logarithmic scale has.
    const position = scaleLog([low, high], [1, STEPS]);
    const input = slider({
      name: "Regularisation",
      value: value === 0 ? 0 : Math.round(position(value)),
      text: `t = ${formatNumber(value)}`,
      max: STEPS,
      change: (at) => store.set(change(at === 0 ? 0 : Number(position.invert(at).toPrecision(2)))),
    });
    const type = (text: string) => setFromText(store, "regularize", text, "auto");
    return html`
      ${controlName("regularisation", "Regularise", store.scene.settings.regularize === "auto" ? "chosen by Auto" : "set by you")}
      <span class="track">
        <span class="short" aria-hidden="true">none</span><span class="long" aria-hidden="true">strongly</span>${input}
      </span>
      ${numberField({ name: "t", value: formatNumber(value), step: "any", change: type })}
    `;
  }
}

@customElement("sp-mixing")
export class Mixing extends View {
  static override styles = styles;

  override render() {
    const { store } = this;
    const { n, mixing: chosen } = store.scene.settings;
    if (!wasmStarted()) return nothing;
    const mixing = chosen ?? BLOCKS.mixing;
    // Here a link is as likely between groups as within one.
    const even = 1 - 1 / BLOCKS.k;
    const limit = detectableMixing({ n: n ?? BLOCKS.n, k: BLOCKS.k });
    const input = slider({
      name: "Mixing",
      value: mixing,
      text: `${Math.round(100 * mixing)}% of the links leave their group, ${mixing < limit ? "below" : "past"} the limit of detection`,
      max: even,
      step: 0.01,
      change: (value) => store.set({ mixing: value }),
    });
    const type = (text: string) => setFromText(store, "mixing", text);
    return html`
      ${controlName("mixing", "Mixing", "of the groups")}
      <span class="track">${input}${trackMark(limit / even, "detection limit")}</span>
      ${numberField({ name: "Share of links between groups", value: formatNumber(mixing), step: "any", change: type })}
    `;
  }
}
