/** An SVG element for a file, where a template's markers and bindings would be litter. */
export function svgElement(
  tag: string,
  attributes: Record<string, string | number>,
  children: (Node | string)[] = [],
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  for (const child of children) element.append(child);
  return element;
}

/** Pixels, with no more digits than a printer can use. */
export const rounded = (...pixels: number[]): string => pixels.map((value) => +value.toFixed(2)).join(" ");
