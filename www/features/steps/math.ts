// Formulas as MathML, from a line of symbols with spaces between them: "w_ij = x^2".

import { html, mathml, type TemplateResult } from "lit";

function atom(text: string): TemplateResult {
  if (/^[\d½]/.test(text)) return mathml`<mn>${text}</mn>`;
  if (/^[ij]{2}$/.test(text)) return mathml`<mrow>${[...text].map(atom)}</mrow>`;
  if (/^\p{L}/u.test(text)) return mathml`<mi>${text}</mi>`;
  return mathml`<mo stretchy="false">${text}</mo>`;
}

function symbol(text: string): TemplateResult {
  const [unraised, above] = text.split("^");
  const [base, below] = unraised.split("_");
  if (below && above) return mathml`<msubsup>${atom(base)}${atom(below)}${atom(above)}</msubsup>`;
  if (below) return mathml`<msub>${atom(base)}${atom(below)}</msub>`;
  return above ? mathml`<msup>${atom(base)}${atom(above)}</msup>` : atom(base);
}

const row = (symbols: string) => mathml`<mrow>${symbols.split(" ").map(symbol)}</mrow>`;

/** Braces make a fraction: "{a over b}". */
export function formula(line: string): TemplateResult {
  const parts = line.split(/ ?[{}] ?/).filter(Boolean);
  return html`<math displaystyle="true">${parts.map((part) =>
    part.includes(" over ") ? mathml`<mfrac>${part.split(" over ").map(row)}</mfrac>` : row(part),
  )}</math>`;
}
