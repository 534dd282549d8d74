// A tour's file, as docs/tours.md describes it, checked so that a lecturer's slip is named.

import { namesIn, SHOW_NAMES } from "../parts.js";
import { parseSettings, SETTING_NAMES, type Settings } from "../state/settings.js";
import { figuresIn, isFigure } from "./figures.js";

/** What is on the screen. Each step changes some of it, and keeps the rest. */
export interface Stage {
  settings: Partial<Settings>;
  points?: number[][];
  add?: number[][];
  stretch?: number[];
  times?: number;
  gamma?: number;
  select?: number[];
  show?: string;
}

export interface Passage {
  text: string;
  stage: Stage;
}

export interface TourStep extends Passage {
  title: string;
  question?: { choices: string[]; answer: number; reveal: Passage };
}

export interface Tour {
  title: string;
  steps: TourStep[];
}

const isText = (value: unknown): value is string => typeof value === "string" && value !== "";
const isPositive = (value: unknown) => typeof value === "number" && value > 0;
const isIndex = (value: unknown) => Number.isInteger(value) && isPositive(value);
const isObject = (value: unknown) => value?.constructor === Object;
const listOf = (fits: (item: unknown) => boolean) => (value: unknown) =>
  Array.isArray(value) && value.every(fits);
const isPair = (value: unknown) => listOf(Number.isFinite)(value) && (value as number[]).length === 2;
const isShow = (value: unknown) =>
  typeof value === "string" && namesIn(value).every((name) => SHOW_NAMES.includes(name));

type Rules = Record<string, [fits: (value: unknown) => boolean, expected: string]>;

const PASSAGE: Rules = {
  text: [isText, "some text"],
  points: [listOf(isPair), "a list of [x, y] pairs"],
  add: [listOf(isPair), "a list of [x, y] pairs"],
  stretch: [isPair, "two factors, as [x, y]"],
  times: [isPositive, "a number above 0"],
  gamma: [isPositive, "a number above 0"],
  select: [listOf(isIndex), "a list of point numbers, counted from 1"],
  show: [isShow, "names that the show attribute takes"],
  // Their values are checked as the attributes' are.
  ...Object.fromEntries(
    SETTING_NAMES.map((name) => [name, [(value) => typeof value !== "object", "a single value"]]),
  ),
};
const STEP: Rules = {
  ...PASSAGE,
  title: [isText, "some text"],
  choices: [listOf(isText), "a list of texts"],
  answer: [isIndex, "the number of a choice, counted from 1"],
  reveal: [isObject, "an object with a text"],
};
const TOUR: Rules = {
  version: [(value) => value === 1, "1"],
  title: [isText, "some text"],
  steps: [(value) => listOf(isObject)(value) && (value as unknown[]).length > 0, "a list of steps"],
};

function check(fields: Record<string, unknown>, rules: Rules, required: string[], place: string) {
  for (const name of [...required, ...Object.keys(fields)]) {
    if (!Object.hasOwn(rules, name)) throw new Error(`${place} has an unknown field “${name.slice(0, 40)}”.`);
    const [fits, expected] = rules[name];
    if (!fits(fields[name])) throw new Error(`${place} needs “${name}” to be ${expected}.`);
  }
}

function passageOf(fields: Record<string, unknown>, before: Stage, place: string): Passage {
  const text = fields.text as string;
  const unknown = figuresIn(text).find((name) => !isFigure(name));
  if (unknown) throw new Error(`${place} asks for an unknown figure, {${unknown.slice(0, 40)}}.`);
  const { settings, complaints } = parseSettings((name) => fields[name]?.toString());
  if (complaints.length > 0)
    throw new Error(`${place}: ${complaints[0].replace(" was ignored", " will not do")}`);
  const has = (...names: string[]) => names.some((name) => name in fields);
  const kept = has("dataset", "points") ? { settings: {}, show: before.show } : before;
  const stage = { ...kept, settings: { ...kept.settings } };
  if (has("graph", "scale", "times", "gamma")) {
    for (const name of ["times", "gamma"] as const) delete stage[name];
    delete stage.settings.scale;
  }
  return { text, stage: { ...stage, ...fields, settings: { ...stage.settings, ...settings } } };
}

export function parseTour(json: string): Tour {
  const file = JSON.parse(json) ?? {};
  check(file, TOUR, ["version", "title", "steps"], "The file");
  let stage: Stage = { settings: {} };
  const read = (fields: Record<string, unknown>, rules: Rules, required: string[], place: string) => {
    check(fields, rules, required, place);
    const passage = passageOf(fields, stage, place);
    stage = passage.stage;
    return passage;
  };
  const steps = (file.steps as Record<string, never>[]).map((fields, at): TourStep => {
    const place = `Step ${at + 1}`;
    const quiz = ["choices", "answer", "reveal"];
    const asks = quiz.some((name) => name in fields);
    const step = {
      ...read(fields, STEP, ["title", "text", ...(asks ? quiz : [])], place),
      title: fields.title,
    };
    if (!asks) return step;
    const { choices, answer } = fields;
    if (!choices[answer - 1]) throw new Error(`${place} has no choice ${answer} for its “answer”.`);
    const reveal = read(fields.reveal, PASSAGE, ["text"], `${place}'s reveal`);
    return { ...step, question: { choices, answer: answer - 1, reveal } };
  });
  return { title: file.title, steps };
}
