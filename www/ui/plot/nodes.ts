// How large a network's nodes are drawn, and the names and weights that are written beside them.

import { formatNumber } from "../../base/format.js";
import { type Network, nameOf } from "../../model/network.js";
import type { Frame } from "./frame.js";

/** The area of a plot for each label, at the least. */
const LABEL_PIXELS = 1000;
const MOST_LABELS = 120;
const LONGEST_LABEL = 14;
const LINE_HEIGHT = 11;

/** Larger than a point while there is room, since a node is there to be picked up. */
export function nodeRadius(positions: ArrayLike<number>, frame: Frame): number {
  const side = Math.min(frame.width, frame.height);
  const uncrowded = Math.min(8, 2 + side / 60);
  return Math.max(0.7, Math.min(uncrowded, (0.13 * side) / frame.pointsInView(positions).length ** 0.45));
}

/** Writes each text at the first of its places that no earlier text has taken. */
function labeller(context: CanvasRenderingContext2D, frame: Frame) {
  const taken: { x: number; y: number; half: number }[] = [];
  return (text: string, places: (half: number) => number[][]) => {
    const half = context.measureText(text).width / 2;
    const isFree = ([x, y]: number[]) =>
      Math.min(x - half, frame.width - x - half, y - LINE_HEIGHT / 2, frame.height - y) >= 0 &&
      taken.every((box) => Math.abs(box.x - x) > box.half + half + 1 || Math.abs(box.y - y) > LINE_HEIGHT);
    const place = places(half).find(isFree);
    if (!place) return;
    const [x, y] = place;
    taken.push({ x, y, half });
    context.strokeText(text, x, y);
    context.fillText(text, x, y);
  };
}

/** Names the nodes in view if they are few, and gives the weights other than 1 if the links are too. */
export function paintLabels(
  context: CanvasRenderingContext2D,
  { network, positions, frame }: { network: Network; positions: ArrayLike<number>; frame: Frame },
  token: (name: string) => string,
) {
  const room = Math.min(MOST_LABELS, (frame.width * frame.height) / LABEL_PIXELS);
  const nodes = frame.pointsInView(positions);
  if (nodes.length > room) return;
  const font = `${LINE_HEIGHT}px ${token("font")}`;
  Object.assign(context, { font: `600 ${font}`, textAlign: "center", textBaseline: "middle" });
  Object.assign(context, { fillStyle: token("ink"), strokeStyle: token("surface") });
  Object.assign(context, { lineWidth: 3, lineJoin: "round" });
  const write = labeller(context, frame);
  const radius = nodeRadius(positions, frame);
  const rise = radius + LINE_HEIGHT / 2 + 2;
  for (const node of nodes) {
    const [x, y] = frame.spotOf(positions, node);
    const name = nameOf(network, node);
    write(name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL - 1)}…` : name, (half) => [
      [x, y - rise],
      [x, y + rise],
      [x + radius + half + 3, y],
      [x - radius - half - 3, y],
    ]);
  }
  const { links } = network;
  if (4 * links.weight.length > room) return;
  Object.assign(context, { font: `italic ${font}`, fillStyle: token("muted") });
  links.weight.forEach((weight, link) => {
    const middle = (axis: number) =>
      (positions[2 * links.source[link] + axis] + positions[2 * links.target[link] + axis]) / 2;
    if (weight !== 1) write(formatNumber(weight, 3), () => [[frame.x(middle(0)), frame.y(middle(1))]]);
  });
}
