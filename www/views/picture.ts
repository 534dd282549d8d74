// A panel as a picture that stands on its own: its plots, charts and words, where they are on the
// screen, without its controls. Working from the layout means that no panel needs code of its own.

import { dataUrl } from "../ui/offer.js";
import { svgElement } from "../ui/plot/svg.js";
import { Scatter } from "./scatter.js";

/** Wide enough to fill a slide. */
const PNG_WIDTH = 1920;
const MARGIN = 6;
const CAPTION = { size: 11, lineHeight: 15, indent: 15 };
const CONTROLS =
  "dialog, label, select, input, sp-save-picture, sp-progress, .segments, .icon, .unseen, .keys, .aside, [role=tooltip]";
/** A picture cannot be clicked. */
const INVITATION = /\b(Click|Drag) [^.]*\.?/;
/** The styles that charts take from style sheets, which a file must carry itself. */
const PAINT =
  `fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap stroke-linejoin
  opacity paint-order stop-color vector-effect visibility`.split(/\s+/);
const LETTERING = "font-family font-size font-style font-weight text-anchor dominant-baseline".split(" ");

const stylesOf = (style: CSSStyleDeclaration, names: string[]) =>
  Object.fromEntries(names.map((name) => [name, style.getPropertyValue(name)]));

/** The visible plots, charts and runs of text under a node, through shadow roots, in painting order. */
function* partsOf(node: Node): Generator<Scatter | HTMLCanvasElement | SVGSVGElement | Text> {
  if (node instanceof Text && node.data.trim()) yield node;
  if (!(node instanceof Element) || node.matches(CONTROLS) || getComputedStyle(node).display === "none")
    return;
  if (node instanceof Scatter || node instanceof HTMLCanvasElement || node instanceof SVGSVGElement) {
    yield node;
    return;
  }
  const children =
    node instanceof HTMLSlotElement ? node.assignedNodes() : (node.shadowRoot ?? node).childNodes;
  const parts = [...children].flatMap((child) => [...partsOf(child)]);
  // A button is a control, unless it is one of a row of small plots.
  if (node.localName !== "button" || parts.some((part) => !(part instanceof Text))) yield* parts;
}

/** A copy of a chart's element with its styles as attributes, and without what is there to be clicked. */
function copyChart(original: Element): SVGElement {
  const style = getComputedStyle(original);
  const own = [...original.attributes].filter(
    ({ name }) => !/^(class|style|role|tabindex|aria-|data-)/.test(name),
  );
  const paint = stylesOf(style, original.localName === "text" ? [...PAINT, ...LETTERING] : PAINT);
  const copy = svgElement(original.localName, {
    ...Object.fromEntries(own.map((a) => [a.name, a.value])),
    ...paint,
  });
  for (const child of original.childNodes) {
    if (child instanceof Text) copy.append(child.data.replace(INVITATION, ""));
    if (!(child instanceof Element)) continue;
    const { fill, stroke, display } = getComputedStyle(child);
    const clear = [fill, stroke].every((paint) => /^(none|rgba\(.*, 0\))$/.test(paint));
    if (display !== "none" && (!clear || child.localName === "g")) copy.append(copyChart(child));
  }
  return copy;
}

/** One SVG text for each line that the browser broke the words into. */
function copyText(text: Text, place: (box: DOMRect) => Record<string, number>): SVGElement[] {
  const style = getComputedStyle(text.parentElement ?? (text.getRootNode() as ShadowRoot).host);
  const lines: { top: number; element: SVGElement }[] = [];
  const range = new Range();
  for (const { 0: word, index } of text.data.matchAll(/\S+/g)) {
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const box = range.getBoundingClientRect();
    const line = lines.at(-1);
    if (line?.top === box.top) {
      line.element.textContent += ` ${word}`;
    } else if (box.width > 0) {
      const { x, y, height } = place(box);
      const element = svgElement("text", {
        ...stylesOf(style, LETTERING),
        x,
        y: y + 0.8 * height,
        fill: style.color,
      });
      element.textContent = word;
      lines.push({ top: box.top, element });
    }
  }
  return lines.map(({ element }) => element);
}

/** Breaks a caption, between its parts, into lines that fit a width. */
function wrap(text: string, width: number, font: string): string[] {
  const context = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.font = font;
  const lines: string[] = [];
  for (const word of text.split(/(?<=[·,]) /)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && context.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** The lines of a caption, below the panel. */
function captionLines(panel: HTMLElement, caption: string): SVGElement[] {
  const { size, lineHeight, indent } = CAPTION;
  const style = getComputedStyle(panel);
  const look = {
    "font-family": style.fontFamily,
    "font-size": size,
    fill: style.getPropertyValue("--muted"),
  };
  return wrap(caption, panel.offsetWidth - 2 * indent, `${size}px ${style.fontFamily}`).map((line, at) =>
    svgElement("text", { ...look, x: MARGIN + indent, y: panel.offsetHeight + (at + 1) * lineHeight }, [
      line,
    ]),
  );
}

function copyScatter(plot: Scatter, ratio: number): SVGElement[] {
  const axes = plot.renderRoot.querySelector("svg");
  return [...(axes ? [copyChart(axes)] : []), plot.toSvg(ratio)];
}

function draw(panel: HTMLElement, caption: string) {
  const outline = panel.getBoundingClientRect();
  // A slide deck may have scaled the element.
  const zoom = outline.width / panel.offsetWidth;
  const place = ({ left, top, width, height }: DOMRect) => ({
    x: MARGIN + (left - outline.left) / zoom,
    y: MARGIN + (top - outline.top) / zoom,
    width: width / zoom,
    height: height / zoom,
  });
  const lines = captionLines(panel, caption);
  const width = panel.offsetWidth + 2 * MARGIN;
  const height = panel.offsetHeight + 2 * MARGIN + lines.length * CAPTION.lineHeight;
  const ratio = Math.max(2, PNG_WIDTH / width);
  const picture = svgElement("svg", { width, height, viewBox: `0 0 ${width} ${height}` });
  picture.append(
    svgElement("rect", { width, height, fill: getComputedStyle(panel).getPropertyValue("--surface") }),
    ...lines,
  );

  for (const part of partsOf(panel)) {
    if (part instanceof Text) {
      picture.append(...copyText(part, place));
      continue;
    }
    const box = place(part.getBoundingClientRect());
    if (box.width === 0) continue;
    if (part instanceof SVGSVGElement) {
      const chart = picture.appendChild(copyChart(part));
      const { overflow } = getComputedStyle(part);
      for (const [name, value] of Object.entries({ ...box, overflow }))
        chart.setAttribute(name, String(value));
    } else if (part instanceof Scatter) {
      picture.append(svgElement("svg", box, copyScatter(part, ratio)));
    } else {
      const href = part.toDataURL();
      const style = `image-rendering: ${getComputedStyle(part).imageRendering}`;
      picture.append(svgElement("image", { ...box, href, style, preserveAspectRatio: "none" }));
    }
  }
  const svg = new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
  return { svg, width: Math.round(width * ratio), height: Math.round(height * ratio) };
}

export const toSvg = (panel: HTMLElement, caption: string): Blob => draw(panel, caption).svg;

export async function toPng(panel: HTMLElement, caption: string): Promise<Blob> {
  const { svg, width, height } = draw(panel, caption);
  const image = Object.assign(new Image(), { src: await dataUrl(svg) });
  await image.decode();
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return canvas.convertToBlob();
}
