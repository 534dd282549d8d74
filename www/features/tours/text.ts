// A tour's text, cut into words, {figures} and $formulas$. No piece of it is ever read as HTML.

import { isFigure } from "./figures.js";

/** A live figure follows the reader's changes. Any other belongs to the scene that the step set. */
export interface Quote {
  figure: string;
  live: boolean;
}

export interface Formula {
  tex: string;
  display: boolean;
}

export type Text = (string | Quote | Formula)[];

export const isQuote = (piece: Text[number]): piece is Quote =>
  typeof piece !== "string" && "figure" in piece;
export const isFormula = (piece: Text[number]): piece is Formula =>
  typeof piece !== "string" && "tex" in piece;

const BRACES = /\{(?<now>now\.)?(?<name>\w+)\}/;
const ESCAPE = /\\(?<escaped>[${])/;
const DISPLAY = /\$\$(?<display>.+?)\$\$/;
/** Pandoc's rule, which leaves "$5 and $10" alone: no space just inside, and no digit just after. */
const INLINE = /\$(?!\s)(?<inline>(?:\\.|[^\\$])+)(?<!\s)\$(?!\d)/;

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join("|"), "gs");
const MARKUP = { 1: anyOf(BRACES), 2: anyOf(ESCAPE, DISPLAY, INLINE, BRACES) };

export type Version = keyof typeof MARKUP;

/** A whole word in braces was meant as a figure, where w_{ij}, \hat{mu} and the set {a} were not. */
const looksLikeFigure = (name: string, before = " ") =>
  /^[a-z]\w\w/i.test(name) && !/[\p{L}_^}]/u.test(before);

function pieceOf(match: RegExpExecArray, version: Version, quotes: boolean): Text[number] {
  const { escaped, display, inline, now, name } = match.groups ?? {};
  if (escaped) return escaped;
  if (!name) return { tex: display ?? inline, display: display !== undefined };
  if (!quotes || (now && version === 1)) return match[0];
  if (isFigure(name)) return { figure: name, live: version === 1 || now !== undefined };
  if (!now && !looksLikeFigure(name, match.input[match.index - 1])) return match[0];
  throw new Error(`asks for an unknown figure, {${name.slice(0, 40)}}.`);
}

/** Titles and choices quote no figures. An error's message is to follow the name of the step. */
export function parseText(source: string, version: Version, quotes = true): Text {
  const text: Text = [];
  let end = 0;
  for (const match of source.matchAll(MARKUP[version])) {
    text.push(source.slice(end, match.index), pieceOf(match, version, quotes));
    end = match.index + match[0].length;
  }
  return [...text, source.slice(end)].filter((piece) => piece !== "");
}

/** A title or a choice where only a string will do. */
export const plainText = (text: Text): string =>
  text.map((piece) => (isFormula(piece) ? `$${piece.tex}$` : piece)).join("");
