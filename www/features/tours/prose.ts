// A tour's text on the page.

import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { findTerms, type TermName } from "../../ui/glossary.js";
import { term } from "../../ui/term.js";
import { formatFigure } from "./figures.js";
import { type Readings, readingOf } from "./readings.js";
import { typeset } from "./tex.js";
import { isFormula, isQuote, type Quote, type Text } from "./text.js";

/** A list of sizes may take several lines, but 5.4e-4 must not break at its minus. */
function quoted(quote: Quote, readings?: Readings) {
  const value = readings ? formatFigure(quote.figure, readingOf(quote, readings)) : "…";
  return html`<b class=${value.includes(" / ") ? "" : "whole"}>${value}</b>`;
}

function typed(text: Text, words: (words: string) => unknown, readings?: Readings) {
  return text.map((piece) => {
    if (isQuote(piece)) return quoted(piece, readings);
    return isFormula(piece) ? html`${guard([piece], () => typeset(piece))}` : words(piece);
  });
}

/** A title or a choice. */
export const label = (text: Text) => typed(text, (words) => words);

/** Running text, in which the first use of each term explains itself. */
export function prose(text: Text, readings?: Readings) {
  const used = new Set<TermName>();
  const mark = ({ name, text }: { name?: TermName; text: string }) => {
    if (!name || used.has(name)) return text;
    used.add(name);
    return term(name, text);
  };
  return typed(text, (words) => findTerms(words).map(mark), readings);
}
