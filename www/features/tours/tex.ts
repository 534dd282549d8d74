// Formulas as MathML. Temml builds the nodes one by one, and refuses commands that link or load anything.

import { unsafeCSS } from "lit";
import type Temml from "temml";
import sheet from "temml/dist/Temml-Local.css?raw";
import type { Formula } from "./text.js";

/** Without its one font, which would be a request. */
export const texStyles = unsafeCSS(sheet.replace(/@font-face\s*\{.*?\}/s, ""));

/** In ems and in points: no rule or space may push the card off the screen. */
const LARGEST: [number, number] = [10, 120];

let temml: typeof Temml;

/** Only a tour that has formulas pays for starting Temml. */
export async function startTex() {
  temml ??= (await import("temml")).default;
}

/** Temml's own `render` refuses to work in a host page that has no doctype. */
export function typeset({ tex, display }: Formula): Node {
  const options = { displayMode: display, throwOnError: true, maxSize: LARGEST };
  return temml.__renderToMathMLTree(tex, options).toNode();
}
