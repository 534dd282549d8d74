// The upright axis of the eigenvalue chart.

import { EIGENVALUE_FLOOR, formatNumber, formatPower } from "../../base/format.js";
import { type Area, type Axis, decades } from "./axes.js";
import { roundTicks, scaleLinear, scaleLog } from "./scales.js";

/** The height of the lane at the bottom that a log axis keeps for zeros. */
export const ZERO_LANE = 30;
/** A log axis spans at least this ratio, or values that hardly differ would seem to jump. */
const LEAST_RATIO = 12;

/** Powers of ten where there are enough of them, and otherwise 1, 2 and 5 times them. */
function logTicks(low: number, high: number, most: number): number[] {
  if (high / low >= 300) return decades(low, high, most);
  const round = decades(low / 10, high, Infinity).flatMap((power) => [1, 2, 5].map((times) => times * power));
  const within = round.filter((tick) => tick >= low && tick <= high);
  return within.length <= most + 1 ? within : decades(low, high, most);
}

/**
 * It spans the values that there are. Zero has no logarithm, and gets a lane of its own below them.
 * If the gap, given by the rank before it, is the one that leads out of that lane, it is left half the height.
 */
export function logAxis(values: Float64Array, { top, bottom }: Area, gap: number | null): Axis {
  const positive = values.filter((value) => value >= EIGENVALUE_FLOOR);
  const zero = bottom - ZERO_LANE / 2;
  const [least, most] = positive.length > 0 ? [Math.min(...positive), Math.max(...positive)] : [0.1, 1];
  const room = Math.max(1.25, (most / least) ** 0.04, Math.sqrt((LEAST_RATIO * least) / most));
  const high = most * room;
  const low =
    gap === values.length - positive.length ? Math.min(least / room, least ** 2 / high) : least / room;
  const place = scaleLog([low, high], [bottom - ZERO_LANE - 10, top + 4]);
  return {
    scale: (value) => (value < EIGENVALUE_FLOOR ? zero : place(value)),
    ticks: [0, ...logTicks(low, high, Math.max(2, (bottom - top - ZERO_LANE) / 30))],
    format: formatTick,
  };
}

/** As 0.05, 10⁻⁹ or 2×10⁻⁹. */
function formatTick(tick: number): string {
  if (tick === 0 || (tick >= 1e-3 && tick < 1e4)) return formatNumber(tick, 3);
  const [times, exponent] = tick.toExponential(0).split("e");
  return `${times === "1" ? "" : `${times}×`}${formatPower(Number(`1e${exponent}`))}`;
}

export function linearAxis(values: Float64Array, { top, bottom }: Area): Axis {
  const most = Math.max(...values);
  const ticks = roundTicks(most < EIGENVALUE_FLOOR ? 1 : Math.max(most, 1e3 * EIGENVALUE_FLOOR));
  const scale = scaleLinear([0, Math.max(...ticks)], [bottom - 8, top]);
  return { scale, ticks, format: (tick) => formatNumber(tick, 3) };
}
