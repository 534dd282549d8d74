// Axes for SVG charts. A scale is any function from a value to a pixel, such as those of scales.ts.

import { css, nothing, svg } from "lit";

export interface Axis {
  scale: (value: number) => number;
  ticks: number[];
  format?: (value: number) => string;
  title?: string;
}

/** The plotting area, in the chart's pixels. Leave about 44 to its left and 34 below it. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const axisStyles = css`
  svg text { fill: var(--muted); font-size: 11.5px; }
  .grid { stroke: var(--grid); }
  .baseline { stroke: var(--edge); }
`;

/** Labels on the left, with a grid line for each. */
export function leftAxis({ scale, ticks, format = String, title }: Axis, area: Area) {
  const place = `translate(12  ${(area.top + area.bottom) / 2}) rotate(-90)`;
  return svg`<g aria-hidden="true">
    ${ticks.map(
      (tick) => svg`
        <line class="grid" x1=${area.left} x2=${area.right} y1=${scale(tick)} y2=${scale(tick)} />
        <text x=${area.left - 6} y=${scale(tick) + 4} text-anchor="end">${format(tick)}</text>`,
    )}
    ${title ? svg`<text transform=${place} text-anchor="middle">${title}</text>` : nothing}
  </g>`;
}

export function bottomAxis({ scale, ticks, format = String, title }: Axis, area: Area) {
  const middle = (area.left + area.right) / 2;
  return svg`<g aria-hidden="true" text-anchor="middle">
    <line class="baseline" x1=${area.left} x2=${area.right} y1=${area.bottom} y2=${area.bottom} />
    ${ticks.map((tick) => svg`<text x=${scale(tick)} y=${area.bottom + 15}>${format(tick)}</text>`)}
    ${title ? svg`<text x=${middle} y=${area.bottom + 30}>${title}</text>` : nothing}
  </g>`;
}

/** Powers of ten from `low` up to `high`, thinned to at most `most` of them. */
export function decades(low: number, high: number, most: number): number[] {
  const [first, last] = [Math.ceil(Math.log10(low) - 1e-9), Math.floor(Math.log10(high) + 1e-9)];
  const step = Math.max(1, Math.ceil((last - first) / (most - 1)));
  return Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, at) =>
    Number(`1e${first + at * step}`),
  );
}
