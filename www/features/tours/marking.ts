// Whether an answer is right, how to word what was asked and given, and the score.

import { formatNumber } from "../../base/format.js";
import type { Answer, Bookmark } from "../../state/bookmark.js";
import { figureNamed } from "./figures.js";
import type { Condition, Tolerance, Tour } from "./tour.js";

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** Reads 0.25, 0,25, 1/4, 2.5e-1 and 2.5×10^-1. Gives advice in place of anything else. */
export function readNumber(typed: string): number | { advice: string } {
  const text = typed.replace(/\s/g, "").replaceAll("−", "-");
  if (/(^|[/+-])[1-9]\d{0,2},\d{3}($|\/)/.test(text))
    return { advice: "That comma could mean thousands or decimals. Leave it out, or use a point." };
  const parts = text
    .replaceAll(",", ".")
    .replace(/[×x*]10\^/g, "e")
    .replace(/^10\^/, "1e")
    .split("/");
  const value = Number(parts[0]) / Number(parts[1] ?? 1);
  const fits = parts.length <= 2 && parts.every((part) => DECIMAL.test(part)) && Number.isFinite(value);
  return fits ? value : { advice: "Type a number, such as 0.25, 1/4 or 2.5e-1." };
}

/** Decimals are not exact in binary, and an answer on the very edge of its range is right. */
const ROUNDING = 1e-12;

function isWithin(value: number, min: number, max: number): boolean {
  const slack = ROUNDING * Math.abs(value);
  return value + slack >= min && value - slack <= max;
}

export function isClose(given: number, answer: number, { amount, percent }: Tolerance): boolean {
  const room = percent ? (Math.abs(answer) * amount) / 100 : amount;
  return isWithin(given, answer - room, answer + room);
}

export const meets = ({ min, max }: Condition, value: unknown): boolean =>
  typeof value === "number" && isWithin(value, min, max);

/** A number that the author or the reader wrote, with none of its digits lost. */
export const formatExactly = (value: number): string => formatNumber(value, 12);

export function describeCondition({ figure, min, max }: Condition): string {
  const { label } = figureNamed(figure);
  if (min === max) return `${label}: ${formatExactly(min)}`;
  if (max === Infinity) return `${label}: at least ${formatExactly(min)}`;
  if (min === -Infinity) return `${label}: at most ${formatExactly(max)}`;
  return `${label}: from ${formatExactly(min)} to ${formatExactly(max)}`;
}

export const isSettled = (answer?: Answer): answer is Answer =>
  answer !== undefined && answer.outcome !== "open";

export interface Score {
  score: number;
  total: number;
  /** The steps whose marks are still to be had. */
  unanswered: number[];
}

export function scoreOf({ steps }: Tour, answers: Bookmark["answers"]): Score {
  const marked = steps.flatMap(({ question }, at) =>
    question?.marks ? [{ ...question, at, given: answers[at] }] : [],
  );
  const sum = (questions: typeof marked) =>
    Number(formatExactly(questions.reduce((all, { marks }) => all + marks, 0)));
  return {
    score: sum(marked.filter(({ given }) => given?.outcome === "right")),
    total: sum(marked),
    unanswered: marked.filter(({ given }) => !isSettled(given)).map(({ at }) => at),
  };
}

export function describeScore({ score, total, unanswered }: Score): string {
  const left = unanswered.length > 0 ? `, with ${unanswered.length} still to answer` : "";
  return `You have ${score} of ${total} marks${left}. Your record is on the last step.`;
}
