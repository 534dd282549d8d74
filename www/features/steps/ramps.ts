// Colour ramps for signed values and for ink. Purple and green keep them apart from the first clusters.

import { scaleLinear } from "../../ui/plot/scales.js";

/** Shades on either side of zero. */
export const SHADES = 12;

function ramp(...stops: string[]): string[] {
  const channel = (stop: number, at: number) => Number.parseInt(stops[stop].slice(at, at + 2), 16);
  return Array.from({ length: 2 * SHADES + 1 }, (_, shade) => {
    const end = shade < SHADES ? 0 : 2;
    const mix = (at: number) =>
      scaleLinear([SHADES, end * SHADES], [channel(1, at), channel(end, at)])(shade);
    return `rgb(${[1, 3, 5].map(mix).map(Math.round).join(", ")})`;
  });
}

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
