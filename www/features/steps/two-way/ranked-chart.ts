// What the charts of the two-way story share: the points in a row, from the lowest value to the highest.

import { css, html, nothing, type SVGTemplateResult, svg } from "lit";
import { property } from "lit/decorators.js";
import { type Area, axisStyles } from "../../../ui/plot/axes.js";
import { type Scale, scaleLinear } from "../../../ui/plot/scales.js";
import { Size } from "../../../ui/plot/size.js";
import { View } from "../../../views/view.js";

export abstract class RankedChart extends View {
  static override styles = [
    axisStyles,
    css`
      :host { display: block; position: relative; }
      svg { position: absolute; touch-action: pan-y pinch-zoom; user-select: none; -webkit-user-select: none; }
      /* Nothing is measured again for paper. */
      @media print { svg { width: 100%; height: 100%; } }
      svg.draggable { cursor: ew-resize; }
      .threshold { stroke: var(--accent); stroke-width: 2; fill: var(--surface); }
      .curve { fill: none; stroke: var(--ink); stroke-width: 1.5; stroke-linejoin: round; }
      .bound { stroke: var(--warn); stroke-dasharray: 5 3; }
      .hover { fill: none; stroke: var(--ink); stroke-width: 2; }
      .over { paint-order: stroke; stroke: var(--surface); stroke-width: 3; }
    `,
  ];

  /** How many points lie below the threshold, if there is one. */
  @property({ attribute: false }) size?: number;
  @property({ attribute: false }) resize?: (size: number) => void;

  private readonly box = new Size(this);

  protected abstract readonly count: number;
  protected abstract readonly label: string;
  /** `x` takes a number of points: the first point stands at ½, and a threshold after it at 1. */
  protected abstract marks(x: Scale, area: Area): SVGTemplateResult;
  protected point?(rank: number | null): void;

  override render() {
    const { width, height } = this.box;
    if (width < 100 || height < 70) return nothing;
    const { count, size, resize } = this;
    const area = { left: 54, top: 20, right: width - 10, bottom: height - 20 };
    const x = scaleLinear([0, count], [area.left, area.right]);
    const place = ({ clientX }: PointerEvent) => {
      // A slide deck may have scaled the element.
      const box = this.getBoundingClientRect();
      return x.invert(((clientX - box.left) * width) / box.width);
    };
    const move = (event: PointerEvent) => {
      if (resize && event.buttons) resize(Math.min(count - 1, Math.max(1, Math.round(place(event)))));
      else this.point?.(Math.min(count - 1, Math.max(0, Math.floor(place(event)))));
    };
    const down = (event: PointerEvent) => {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      // A finger may only be passing on its way down the page.
      if (event.pointerType !== "touch") move(event);
    };
    return html`<svg
      width=${width} height=${height} viewBox="0 0 ${width} ${height}" role="img" aria-label=${this.label} class=${resize ? "draggable" : ""}
      @pointerdown=${down} @pointermove=${move} @pointerleave=${() => this.point?.(null)}
    >
      ${this.marks(x, area)}
      ${size === undefined ? nothing : svg`<path class="threshold" d="M${x(size)} ${area.top}V${area.bottom}" />`}
    </svg>`;
  }
}
