// Colours and marker shapes. A slot is one of each, so no cluster is told apart by colour alone.

import { NO_SLOT } from "../../model/colors.js";

// After Okabe and Ito's palette for colour-blind readers, adjusted to contrast 3:1 with each background.
const LIGHT = [
  "#0072b2",
  "#d55e00",
  "#009e73",
  "#b8569b",
  "#b08400",
  "#3d4451",
  "#3b97cf",
  "#882255",
  "#6b7d1f",
];
const DARK = [
  "#56b4e9",
  "#f58b3c",
  "#2fc79b",
  "#e08fc4",
  "#f0d442",
  "#d5dae3",
  "#7f8cf5",
  "#e5606f",
  "#a6c24a",
];

export function colorOf(slot: number, dark: boolean): string {
  if (slot === NO_SLOT) return "#8b929e";
  // Past the palette, hues a golden angle apart never repeat, and neighbours differ in lightness too.
  const lightness = (dark ? [66, 78, 86] : [30, 22, 14])[slot % 3];
  return (dark ? DARK : LIGHT)[slot] ?? `hsl(${Math.round(slot * 137.508) % 360}, 85%, ${lightness}%)`;
}

// SVG paths about the origin, each with nearly the area of the unit circle.
const SHAPES = [
  "M1 0A1 1 0 1 1-1 0A1 1 0 1 1 1 0",
  "M0-1.35L1.25 .85H-1.25Z",
  "M-.87-.87H.87V.87H-.87Z",
  "M0-1.3L1.15 0L0 1.3L-1.15 0Z",
  "M0 1.35L1.25-.85H-1.25Z",
  "M-.4-1.2H.4V-.4H1.2V.4H.4V1.2H-.4V.4H-1.2V-.4H-.4Z",
  "M0-.55L.6-1.15L1.15-.6L.55 0L1.15 .6L.6 1.15L0 .55L-.6 1.15L-1.15 .6L-.55 0L-1.15-.6L-.6-1.15Z",
  "M1.35 0L-.85 1.25V-1.25Z",
];

/** How far a marker reaches from its centre, in radii. */
export const MARKER_REACH = 1.4;

export const shapeOf = (slot: number): string => SHAPES[slot === NO_SLOT ? 0 : slot % SHAPES.length];
