// Maps from values to pixels. d3-scale does the same, but brings 8 KB of colours and formats with it.

type Span = readonly [number, number];

export interface Scale {
  (value: number): number;
  invert(pixel: number): number;
}

const between = ([from, to]: Span, share: number) => from + share * (to - from);
const shareOf = ([from, to]: Span, value: number) => (from === to ? 0.5 : (value - from) / (to - from));
const clamp = (share: number) => Math.min(1, Math.max(0, share));

export function scaleLinear(values: Span, pixels: Span): Scale {
  const invert = (pixel: number) => between(values, shareOf(pixels, pixel));
  return Object.assign((value: number) => between(pixels, shareOf(values, value)), { invert });
}

/** Values beyond the ends, zero among them, land on the ends. */
export function scaleLog([low, high]: Span, pixels: Span): Scale {
  const logs = [Math.log(low), Math.log(high)] as const;
  const invert = (pixel: number) => Math.exp(between(logs, clamp(shareOf(pixels, pixel))));
  const scale = (value: number) => between(pixels, clamp(shareOf(logs, Math.log(Math.max(0, value)))));
  return Object.assign(scale, { invert });
}

/** The least of 1, 2 or 5 times a power of ten that covers a length in this many steps. */
function roundStep(length: number, steps: number): number {
  const power = 10 ** Math.floor(Math.log10(length / steps));
  return power * ([1, 2, 5].find((multiple) => steps * multiple * power >= length) ?? 10);
}

/** Round ticks from 0 to just past `highest`, in at most six steps. */
export function roundTicks(highest: number): number[] {
  const step = roundStep(highest, 6);
  return Array.from({ length: Math.ceil(highest / step) + 1 }, (_, at) => at * step);
}

/** Round ticks between two values, at most about `most` of them. */
export function ticksWithin([low, high]: Span, most: number): number[] {
  const step = roundStep(high - low, Math.max(2, most));
  const first = Math.ceil(low / step);
  const length = Math.floor(high / step) - first + 1;
  return Array.from({ length }, (_, at) => Number(((first + at) * step).toPrecision(12)) + 0);
}
