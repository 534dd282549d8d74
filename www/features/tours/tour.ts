// A tour once its file has been read.

import type { Annotations } from "../../model/annotations.js";
import type { Settings } from "../../model/settings.js";
import type { WrittenLink, WrittenNetwork } from "./network.js";
import { isQuote, type Quote, type Text } from "./text.js";

/** What is on the screen. Each step changes some of it, and keeps the rest. */
export interface Setup extends Annotations {
  settings: Partial<Settings>;
  points?: number[][];
  network?: WrittenNetwork;
  links?: WrittenLink[];
  src?: string;
  scene?: string;
  add?: number[][];
  stretch?: number[];
  times?: number;
  gamma?: number;
  select?: number[];
  show?: string;
  theme?: "light" | "dark";
}

/** A step's own text and scene, or those of its reveal. */
export interface Passage {
  /** Such as "Step 2's reveal", for messages. */
  place: string;
  text: Text;
  setup: Setup;
  /** What its own fields change, beyond the panels. */
  changes: { data: boolean; settings: boolean; selection: boolean };
}

/** A figure's range, with both ends included. */
export interface Condition {
  figure: string;
  min: number;
  max: number;
}

export interface Tolerance {
  amount: number;
  percent: boolean;
}

export type Task =
  | { kind: "choice"; choices: Text[] /** Counted from 1. */; answer: number }
  | { kind: "number"; answer: number | Quote; tolerance: Tolerance }
  | { kind: "goal"; conditions: Condition[] };

export type Question = Task & { reveal: Passage; hint: Text; marks: number; tries: number };

export interface Step extends Passage {
  title: Text;
  /** Whether the reader's drawing comes along from the step before. */
  keep: boolean;
  question?: Question;
}

export interface Tour {
  title: string;
  version: number;
  /** Whether answers are withheld until the reader has tried, and stay given. */
  homework: boolean;
  steps: Step[];
}

/** The figures that a step's text, hint and marking need. */
export function quotesOf({ text, question }: Passage & { question?: Question }): Quote[] {
  const quotes = [...text, ...(question?.hint ?? [])].filter(isQuote);
  if (question?.kind === "goal")
    quotes.push(...question.conditions.map(({ figure }) => ({ figure, live: true })));
  if (question?.kind === "number" && typeof question.answer !== "number") quotes.push(question.answer);
  return quotes;
}

export const namesData = ({ settings, points, network, src, scene }: Setup): boolean =>
  Boolean(settings.dataset ?? points ?? network ?? src ?? scene);
