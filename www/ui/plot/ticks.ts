// The axes of a scatter plot of a table's rows.

import { html } from "lit";
import { bottomAxis, leftAxis } from "./axes.js";
import type { Frame, Spot } from "./frame.js";
import { ticksWithin } from "./scales.js";

/** The room that they take, on the left and below. */
export const GUTTER: Spot = [48, 36];
/** A letter's width, near enough. */
const LETTER_PIXELS = 6.4;

/** In few characters, as 20K, yet with the digits that tell one tick from the next. */
function formatTick(value: number): string {
  const size = Math.abs(value);
  const extreme = size !== 0 && (size < 1e-4 || size >= 1e15);
  const usual = size >= 1e4 ? "compact" : "standard";
  const options = {
    notation: extreme ? "scientific" : usual,
    maximumSignificantDigits: 10,
    useGrouping: false,
  } as const;
  return value.toLocaleString("en", options).replaceAll("-", "−");
}

/** Loses what is in brackets first, and then its middle, since names often differ at the end. */
function fitted(whole: string, pixels: number): string {
  const title = whole.length * LETTER_PIXELS <= pixels ? whole : whole.replace(/ \([^(]*\)$/, "");
  const half = Math.floor(pixels / LETTER_PIXELS / 2);
  return title.length <= 2 * half ? title : `${title.slice(0, half - 1)}…${title.slice(-half)}`;
}

/** One column alone has no title for its upright axis, and gets no ticks there. */
export function scatterAxes(frame: Frame, [across, up]: readonly [string, string]) {
  const { width, height } = frame;
  const area = { ...frame.area, right: width - 8 };
  const [left, bottom] = frame.toData(area.left + 6, area.bottom - 4);
  const [right, top] = frame.toData(area.right - 6, area.top + 8);
  const x = { scale: (value: number) => frame.x(value), ticks: ticksWithin([left, right], width / 52) };
  const y = {
    scale: (value: number) => frame.y(value),
    ticks: up ? ticksWithin([bottom, top], height / 44) : [],
  };
  return html`<svg viewBox="0 0 ${width} ${height}" aria-hidden="true">
    ${leftAxis({ ...y, format: formatTick, title: fitted(up, area.bottom) }, area)}
    ${bottomAxis({ ...x, format: formatTick, title: fitted(across, area.right - area.left) }, area)}
  </svg>`;
}
