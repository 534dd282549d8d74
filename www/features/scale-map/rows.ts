// The rows of the scale map. They share one horizontal scale, and each fills its own area.

import { css, nothing, svg } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { EIGENVALUE_FLOOR, formatPower } from "../../base/format.js";
import { NETWORK_GRAPH } from "../../model/graphs.js";
import { type Area, decades, leftAxis } from "../../ui/plot/axes.js";
import { scaleLinear, scaleLog } from "../../ui/plot/scales.js";
import { runsOf, type Sample, type ScaleMap } from "./map.js";

export type ToX = (scale: number) => number;

export const rowStyles = css`
  polyline { fill: none; stroke: var(--edge); stroke-width: 1; stroke-linejoin: round; }
  polyline.used { stroke: var(--ink); stroke-width: 1.5; }
  polyline.next, polyline.ari { stroke: var(--accent); stroke-width: 2; }
  polyline.silhouette { stroke: var(--warn); stroke-width: 2; stroke-dasharray: 5 3; }
  .gap { fill: var(--tint); }
  .run { fill: var(--line); }
  .run.plateau { fill: var(--edge); }
  .run.current { fill: var(--accent); }
  svg text.heading { fill: var(--ink); font-size: 12px; font-weight: 600; }
  svg text.heading, .mark text { paint-order: stroke; stroke: var(--surface); stroke-width: 4px; }
  tspan { font-weight: 400; fill: var(--muted); }
  tspan.ari { fill: var(--accent); }
  tspan.silhouette { fill: var(--warn); }
  .mark line { stroke: var(--edge); stroke-dasharray: 2 3; }
`;

/** A polyline's corners, leaving out the steps that have no value. */
function corners(
  steps: Sample[],
  x: ToX,
  y: (value: number) => number,
  value: (step: Sample) => number | null,
) {
  return steps.flatMap((step) => {
    const known = value(step) ?? null;
    return known === null ? [] : [`${x(step.scale)},${y(known)}`];
  });
}

export const heading = ({ left, top }: Area, text: unknown) =>
  svg`<text class="heading" x=${left} y=${top - 8}>${text}</text>`;

export function eigenvalueRow({ steps, k, kind }: ScaleMap, x: ToX, area: Area) {
  const highest = Math.max(1, ...steps.map(({ eigenvalues }) => eigenvalues[eigenvalues.length - 1]));
  // Regularising lifts all but the first far above the floor.
  const second = Math.min(...steps.map(({ eigenvalues }) => eigenvalues[1] ?? 1), 1);
  const floor = kind === NETWORK_GRAPH ? Math.max(EIGENVALUE_FLOOR, second / 3) : EIGENVALUE_FLOOR;
  const y = scaleLog([floor, highest], [area.bottom, area.top]);
  const curves = Array.from(steps[0]?.eigenvalues ?? [], (_, at) =>
    corners(steps, x, y, ({ eigenvalues }) => eigenvalues[at]),
  );
  const gap = curves[k] ? [...curves[k - 1], ...[...curves[k]].reverse()] : [];
  const role = (at: number) => classMap({ used: at < k, next: at === k });
  return svg`
    <polygon class="gap" points=${gap.join(" ")} />
    ${leftAxis({ scale: y, ticks: decades(floor, highest, 5), format: formatPower }, area)}
    ${curves.map((curve, at) => svg`<polyline class=${role(at)} points=${curve.join(" ")} />`).reverse()}`;
}

/** One bar for each run of scales that give the same partition. The ends go `reach` pixels further. */
export function plateauRow({ steps }: ScaleMap, x: ToX, area: Area, reach: number, here?: Sample) {
  return runsOf(steps).map((run, at, runs) => {
    // Unevenly spaced scales meet half way, so that their bars do not overlap.
    const room = (from?: Sample, to?: Sample) => (from && to ? (x(to.scale) - x(from.scale)) / 2 : reach);
    const [first, last] = [run[0], run[run.length - 1]];
    const left = x(first.scale) - room(runs[at - 1]?.at(-1), first) + 1;
    const right = x(last.scale) + room(last, runs[at + 1]?.[0]) - 1;
    const role = classMap({ run: true, plateau: run.length > 1, current: run[0].plateau === here?.plateau });
    return svg`<rect class=${role} x=${left} width=${Math.max(0, right - left)} y=${area.top} height=${area.bottom - area.top} rx="3" />`;
  });
}

export function scoreRow({ steps }: ScaleMap, x: ToX, area: Area) {
  const lowest = Math.min(0, ...steps.flatMap(({ ari, silhouette }) => [ari ?? 0, silhouette ?? 0]));
  const y = scaleLinear([lowest, 1], [area.bottom - 4, area.top]);
  return svg`
    ${leftAxis({ scale: y, ticks: [0, 0.5, 1] }, area)}
    ${(["ari", "silhouette"] as const).map(
      (score) =>
        svg`<polyline class=${score} points=${corners(steps, x, y, (step) => step[score]).join(" ")} />`,
    )}`;
}

/** The rules of thumb, as dashed lines through the `rows`, named above them. */
export function marks({ kind, usual, medianDistance }: ScaleMap, x: ToX, rows: Area[]) {
  const { left, right } = rows[0];
  const mark = (scale: number, name: string, y: number) => {
    const at = x(scale);
    const middle = Math.min(Math.max(at, left + 3 * name.length), right - 3 * name.length);
    return svg`<g class="mark">
      ${rows.map(({ top, bottom }, row) => svg`<line x1=${at} x2=${at} y1=${row ? top : y + 4} y2=${bottom} />`)}
      <text x=${middle} y=${y} text-anchor="middle">${name}</text>
    </g>`;
  };
  const crowded = medianDistance !== null && Math.abs(x(medianDistance) - x(usual)) < 140;
  return svg`${kind.hasGamma && medianDistance ? mark(medianDistance, "median of all distances", crowded ? 11 : 24) : nothing}
    ${mark(usual, kind.hasGamma ? kind.parameter.usualName : "default", 24)}`;
}
