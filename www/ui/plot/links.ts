// Draws links: each in its cluster's colour, and those that are cut in ink. However many there are,
// a bounded sample of those in view is drawn, so a picture costs the same few milliseconds.

import { NO_SLOT } from "../../model/colors.js";
import type { Network } from "../../model/network.js";
import type { Frame } from "./frame.js";
import { distance, type Spot } from "./frame.js";
import { colorOf, mix } from "./palette.js";
import { rounded, svgElement } from "./svg.js";

export interface Links {
  /** The two ends of each link, one after the other. */
  ends: ArrayLike<number>;
  /** From 0 to 1. */
  weights: ArrayLike<number>;
}

/** Links in a plot. Without clusters, they are all grey. */
export interface Web {
  links: Links;
  positions: ArrayLike<number>;
  clusters?: ArrayLike<number>;
}

interface Line {
  from: Spot;
  to: Spot;
  color: string;
  opacity: number;
  width: number;
}

/**
 * For each kind: the most lines, how much of the plot they may darken between them, how much paler than
 * a marker they are, so that markers show however many lines cross, and the opacity of the weakest.
 * The first link of a bridge is weak, and must still catch the eye.
 */
const WITHIN = { most: 2400, cover: 0.5, paleness: 0.45, faintest: 0.25 };
const CUT = { most: 600, cover: 0.06, paleness: 0.2, faintest: 0.6 };
/** Past this many, lines are a pixel wide, which a canvas draws several times faster. */
const MOST_WIDE_LINES = 300;

const listed = new WeakMap<Network["links"], Links>();

export function linksOf({ links }: Network): Links {
  const { source, target, weight } = links;
  if (!listed.has(links)) {
    const heaviest = weight.reduce((most, value) => Math.max(most, value), 0) || 1;
    const ends = new Uint32Array(2 * source.length).map((_, at) => (at % 2 ? target : source)[at >> 1]);
    listed.set(links, { ends, weights: weight.map((value) => value / heaviest) });
  }
  return listed.get(links) as Links;
}

export function countCut({ ends }: Links, clusters: ArrayLike<number>): number {
  let count = 0;
  for (let at = 0; at < ends.length; at += 2) if (clusters[ends[at]] !== clusters[ends[at + 1]]) count++;
  return count;
}

/** A number from 0 to 1 that depends on the ends alone, so that a link stays in the sample as others come. */
const lot = (a: number, b: number) => (Math.imul(a ^ Math.imul(b, 0x85ebca6b), 0x9e3779b1) >>> 0) / 2 ** 32;

function linesOf(
  { links: { ends, weights }, positions, clusters }: Web,
  frame: Frame,
  dark: boolean,
  token: (name: string) => string,
) {
  const [within, cut]: number[][] = [[], []];
  for (let link = 0; link < weights.length; link++) {
    const [a, b] = [ends[2 * link], ends[2 * link + 1]];
    if (frame.shows(positions, a) || frame.shows(positions, b))
      (clusters?.[a] === clusters?.[b] ? within : cut).push(link);
  }
  const [ink, surface] = ["ink", "surface"].map((name) => token(name).trim());
  return [within, cut].flatMap((links) => {
    const { most, cover, paleness, faintest } = links === cut ? CUT : WITHIN;
    const wide = links.length <= MOST_WIDE_LINES;
    const pale = (color: string) => mix(color, surface, wide ? paleness / 2 : paleness);
    const colors: string[] = [];
    const lines: Line[] = [];
    let darkened = 0;
    for (const link of links) {
      const [a, b] = [ends[2 * link], ends[2 * link + 1]];
      if (lot(a, b) * links.length > most) continue;
      const [from, to] = [frame.spotOf(positions, a), frame.spotOf(positions, b)];
      const strength = faintest + (1 - faintest) * Math.sqrt(weights[link]);
      const slot = clusters?.[a] ?? NO_SLOT;
      colors[slot] ??= pale(links === cut ? ink : colorOf(slot, dark));
      lines.push({
        from,
        to,
        color: colors[slot],
        opacity: strength,
        width: wide ? 0.6 + 1.2 * strength : 0,
      });
      darkened += strength * Math.min(frame.width, distance(from, to));
    }
    const fading = Math.min(1, (cover * frame.width * frame.height) / darkened);
    for (const line of lines) line.opacity *= fading;
    return lines;
  });
}

export function paintLinks(context: CanvasRenderingContext2D, ...picture: Parameters<typeof linesOf>) {
  const ratio = context.getTransform().a;
  let current: string | undefined;
  for (const { from, to, color, opacity, width } of linesOf(...picture)) {
    if (color !== current) context.strokeStyle = color;
    current = color;
    // On a dense screen, a line of one pixel makes up for its thinness.
    context.globalAlpha = width ? opacity : Math.min(1, opacity * ratio);
    context.lineWidth = width || 1 / ratio;
    context.beginPath();
    context.moveTo(...from);
    context.lineTo(...to);
    context.stroke();
  }
}

export const linksAsSvg = (...picture: Parameters<typeof linesOf>): SVGElement[] =>
  linesOf(...picture).map(({ from, to, color, opacity, width }) =>
    svgElement("path", {
      d: `M${rounded(...from, ...to)}`,
      stroke: color,
      "stroke-opacity": rounded(opacity),
      "stroke-width": rounded(width || 1),
    }),
  );
