// Scale: the slider that drives the graph's own parameter.

import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { formatNumber, plural } from "../../base/format.js";
import { GRAPHS } from "../../model/graphs.js";
import { parameterOf } from "../../state/parameter.js";
import { controlName, sliderControlStyles, trackMark } from "../../ui/main-control.js";
import { scaleLog } from "../../ui/plot/scales.js";
import { slider } from "../../ui/slider.js";
import { explained } from "../../ui/term.js";
import { View } from "../../views/view.js";
import { scaleFields } from "./scale-fields.js";

const STEPS = 200;
/** Further than this from the middle of the track, the mark's name would lie on that of an end. */
const MARK_ROOM = 0.3;

@customElement("sp-scale")
export class ScaleSlider extends View {
  static override styles = [
    sliderControlStyles,
    css`
      .typed { min-width: min(100%, 280px); font-size: 13px; }
    `,
  ];

  protected override topics = ["scene", "result", "show"] as const;

  private byKey = false;

  override render() {
    const { store } = this;
    const parameter = parameterOf(store);
    const { low = 0.1, high = 30, usual = 1, value = 1, kind = GRAPHS.rbf } = parameter ?? {};
    const { name, usualName, whole } = kind.parameter;
    const position = scaleLog([low, high], [0, STEPS]);
    const change = (at: number) => {
      const snapped =
        Math.abs(at - position(usual)) <= 0.5 ? usual : Number(position.invert(at).toPrecision(4));
      // Low neighbour counts are many steps apart, and an arrow key has to get from one to the next.
      const stuck = whole && this.byKey && Math.round(snapped) === value;
      const next = stuck ? Math.min(high, Math.max(low, value + Math.sign(at - position(value)))) : snapped;
      if (parameter) store.set(parameter.change(next));
    };
    // The whole page keeps the fields among its options.
    const typed = store.state.show?.includes("scale");
    const reading = whole ? plural(value, "neighbour") : `${name} = ${formatNumber(value, 3)}`;
    const share = position(usual) / STEPS;
    const input = slider({
      name: "Scale",
      text: `${name} = ${formatNumber(value)}`,
      value: Math.round(position(value)),
      max: STEPS,
      disabled: !parameter,
      change,
    });
    return html`
      ${controlName("scale", "Scale", parameter && !typed ? reading : "of the links")}
      <span class="track" @keydown=${() => (this.byKey = true)} @pointerdown=${() => (this.byKey = false)}>
        <span class="short" aria-hidden="true">short links</span><span class="long" aria-hidden="true">long links</span>
        ${input}
        ${parameter ? trackMark(share, Math.abs(share - 0.5) < MARK_ROOM ? explained(usualName) : nothing) : nothing}
      </span>
      ${typed ? html`<span class="row typed">${scaleFields(store)}</span>` : nothing}
    `;
  }
}
