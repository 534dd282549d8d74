// Paints markers on a canvas: as paths while they are few, and pixel by pixel when they are many.

import { NO_SLOT } from "../../model/colors.js";
import type { Frame } from "./frame.js";
import { colorOf, MARKER_REACH, shapeOf } from "./palette.js";
import { rounded, svgElement } from "./svg.js";

export interface Marks {
  /** x0, y0, x1, y1, … in the data's units. */
  positions: ArrayLike<number>;
  /** Each point's slot in the palette. Without them, all points are grey. */
  slots?: ArrayLike<number>;
  /** Up to 255 CSS colours for the slots to index instead, with round markers: a colour ramp, say. */
  ramp?: readonly string[];
  /** In CSS pixels. By default it suits the number of points and the size of the plot. */
  radius?: number;
}

const MOST_PATHS = 1500;
const OPACITY = 0.88;

export function radiusOf({ positions, radius }: Marks, frame: Frame): number {
  if (radius !== undefined) return radius;
  const inView = frame.pointsInView(positions).length;
  const side = Math.min(frame.width, frame.height);
  const uncrowded = Math.min(4.5, 1 + side / 160);
  return Math.max(0.7, Math.min(uncrowded, (0.28 * side) / Math.sqrt(inView)));
}

function styleOf(slot: number, { ramp }: Marks, dark: boolean) {
  const shape = shapeOf(ramp ? NO_SLOT : slot);
  return { color: ramp?.[slot] ?? colorOf(slot, dark), shape, path: new Path2D(shape) };
}

/** A path for each marker that is in view. */
export function marksAsSvg(marks: Marks, frame: Frame, dark: boolean): SVGElement {
  const { positions, slots } = marks;
  const size = rounded(radiusOf(marks, frame));
  const paths = frame.pointsInView(positions).map((point) => {
    const { color, shape } = styleOf(slots?.[point] ?? NO_SLOT, marks, dark);
    const transform = `translate(${rounded(...frame.spotOf(positions, point))}) scale(${size})`;
    return svgElement("path", { d: shape, fill: color, transform });
  });
  return svgElement("g", { "fill-opacity": OPACITY }, paths);
}

/** Paints over what is there. The context's transform must be a plain scaling to device pixels. */
export function paintMarks(context: CanvasRenderingContext2D, marks: Marks, frame: Frame, dark: boolean) {
  context.save();
  context.globalAlpha = OPACITY;
  (marks.positions.length / 2 > MOST_PATHS ? stamp : trace)(context, marks, frame, dark);
  context.restore();
}

function trace(context: CanvasRenderingContext2D, marks: Marks, frame: Frame, dark: boolean) {
  const { positions, slots } = marks;
  const ratio = context.getTransform().a;
  const size = ratio * radiusOf(marks, frame);
  const styles: ReturnType<typeof styleOf>[] = [];
  let current: number | undefined;
  for (let index = 0; index < positions.length / 2; index++) {
    const slot = slots?.[index] ?? NO_SLOT;
    styles[slot] ??= styleOf(slot, marks, dark);
    if (slot !== current) context.fillStyle = styles[slot].color;
    current = slot;
    const [x, y] = frame.spotOf(positions, index);
    context.setTransform(size, 0, 0, size, ratio * x, ratio * y);
    context.fill(styles[slot].path);
  }
}

let scratch: CanvasRenderingContext2D | undefined;

function scratchCanvas(width: number, height: number): CanvasRenderingContext2D {
  scratch ??= document
    .createElement("canvas")
    .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  Object.assign(scratch.canvas, { width, height });
  return scratch;
}

/** A marker's visible pixels, as pairs of an offset in an image `stride` wide and an RGBA value. */
function sprite({ color, path }: ReturnType<typeof styleOf>, size: number, reach: number, stride: number) {
  const side = 2 * reach + 1;
  const context = scratchCanvas(side, side);
  context.setTransform(size, 0, 0, size, side / 2, side / 2);
  context.fillStyle = color;
  context.fill(path);
  const pixels = new Int32Array(context.getImageData(0, 0, side, side).data.buffer);
  const offset = (at: number) => (Math.floor(at / side) - reach) * stride + (at % side) - reach;
  return Int32Array.from([...pixels].flatMap((pixel, at) => (pixel >>> 24 > 24 ? [offset(at), pixel] : [])));
}

function stamp(context: CanvasRenderingContext2D, marks: Marks, frame: Frame, dark: boolean) {
  const { positions, slots } = marks;
  const { width, height } = context.canvas;
  const ratio = context.getTransform().a;
  const size = ratio * radiusOf(marks, frame);
  const reach = Math.ceil(size * MARKER_REACH);
  const image = new ImageData(width, height);
  const pixels = new Int32Array(image.data.buffer);
  const sprites: Int32Array[] = new Array(NO_SLOT + 1);
  for (let index = 0; index < positions.length / 2; index++) {
    const x = Math.floor(ratio * frame.x(positions[2 * index]));
    const y = Math.floor(ratio * frame.y(positions[2 * index + 1]));
    if (!(x >= reach && y >= reach && x < width - reach && y < height - reach)) continue;
    const slot = slots?.[index] ?? NO_SLOT;
    sprites[slot] ??= sprite(styleOf(slot, marks, dark), size, reach, width);
    const marker = sprites[slot];
    const centre = y * width + x;
    for (let at = 0; at < marker.length; at += 2) {
      // The more opaque pixel wins, which keeps edges smooth without the cost of blending.
      const target = centre + marker[at];
      if (marker[at + 1] >>> 24 >= pixels[target] >>> 24) pixels[target] = marker[at + 1];
    }
  }
  const layer = scratchCanvas(width, height);
  layer.putImageData(image, 0, 0);
  context.resetTransform();
  context.drawImage(layer.canvas, 0, 0);
}
