// Colours and marker shapes. A slot is one of each, so no cluster is told apart by colour alone.

import { NO_SLOT } from "../../model/colors.js";

// The first six follow Okabe and Ito's palette for colour-blind readers. Each later one is the farthest, in
// OKLab, from all before it. All contrast 3:1 with their background.
const LIGHT = `#0072b2 #d55e00 #009e73 #b8569b #b08400 #3d4451 #6600aa #990000 #006600 #8877ff
  #0022aa #990077 #ff4477 #775511 #4444dd #0099ee #775577 #cc1144 #8844bb #cc66ee`.split(/\s+/);
const DARK = `#56b4e9 #f58b3c #2fc79b #e08fc4 #f0d442 #d5dae3 #7755ee #dd1155 #008800 #bb77ff
  #1177aa #aa55aa #aa6655 #aa9900 #1188ff #66ddff #ee55bb #ff5555 #ffbbff #bbaaff`.split(/\s+/);

/** Each time round the colours, they come with other shapes, and this much nearer to black or white. */
const FADING = 0.08;

/** How far the shapes turn each time. Of all turns, this keeps the colours that share a shape farthest apart. */
const TURN = 7;

const roundOf = (slot: number) => Math.floor(slot / LIGHT.length);

/** A share of the way from one colour to another, both written as #rrggbb. */
export function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const [start, end] = [from, to].map((color) => Number.parseInt(color.slice(at, at + 2), 16));
    return Math.round(start + share * (end - start));
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

const colorsFor = (colors: string[], extreme: string) =>
  Array.from({ length: NO_SLOT }, (_, slot) =>
    mix(colors[slot % colors.length], extreme, 1 - (1 - FADING) ** roundOf(slot)),
  );

const COLORS = [colorsFor(LIGHT, "#000000"), colorsFor(DARK, "#ffffff")];

export const colorOf = (slot: number, dark: boolean): string => COLORS[+dark][slot] ?? "#8b929e";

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
  "M0-1.4L.41-.57L1.33-.43L.67 .22L.82 1.13L0 .7L-.82 1.13L-.67 .22L-1.33-.43L-.41-.57Z",
  "M1.15 0A1.15 1.15 0 1 1-1.15 0A1.15 1.15 0 1 1 1.15 0M.55 0A.55 .55 0 1 0-.55 0A.55 .55 0 1 0 .55 0",
];

/** How far a marker reaches from its centre, in radii. */
export const MARKER_REACH = 1.4;

export const shapeOf = (slot: number): string =>
  SHAPES[slot === NO_SLOT ? 0 : (slot + TURN * roundOf(slot)) % SHAPES.length];
