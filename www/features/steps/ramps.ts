// Colour ramps for signed values and for ink. Purple and green keep them apart from the first clusters.

import { mix } from "../../ui/plot/palette.js";

/** Shades on either side of zero. */
export const SHADES = 12;

const ramp = (low: string, middle: string, high: string): string[] =>
  Array.from({ length: 2 * SHADES + 1 }, (_, shade) =>
    mix(middle, shade < SHADES ? low : high, Math.abs(shade / SHADES - 1)),
  );

const SIGNED = [ramp("#762a83", "#d4d4d4", "#00693e"), ramp("#dba6f0", "#4a505a", "#6fe0a0")];
const INK = [ramp("#d4d4d4", "#5f8fdc", "#14217a"), ramp("#4a505a", "#5f8fdc", "#d6ecff")];

export const signedRamp = (dark: boolean) => SIGNED[+dark];
export const inkRamp = (dark: boolean) => INK[+dark];

export const largest = (values: Float64Array): number =>
  values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

/** Places in the signed ramp. */
export function signedShades(values: Float64Array): Uint8Array {
  const most = largest(values) || 1;
  return new Uint8Array(values.map((value) => Math.round(SHADES * (1 + value / most))));
}
