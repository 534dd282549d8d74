// A tour's file, as docs/tours.md describes it, checked so that a lecturer's slip is named.

import * as v from "valibot";
import { namesIn, parseSettings, SETTING_NAMES, type Settings } from "../../model/settings.js";
import { figuresIn, isFigure } from "./figures.js";

/** What is on the screen. Each step changes some of it, and keeps the rest. */
export interface Setup {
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
  setup: Setup;
}

export interface TourStep extends Passage {
  title: string;
  question?: { choices: string[]; answer: number; reveal: Passage };
}

export interface Tour {
  title: string;
  steps: TourStep[];
}

const Text = v.pipe(v.string(), v.nonEmpty());
const Positive = v.pipe(v.number(), v.gtValue(0));
const Ordinal = v.pipe(Positive, v.integer());
const Pair = v.strictTuple([v.number(), v.number()]);
const Pairs = v.message(v.array(Pair), "a list of [x, y] pairs");
const Single = v.message(v.union([v.string(), v.number(), v.boolean()]), "a single value");

/** Each message says what a field is expected to be. */
function tourSchema(showNames: string[]) {
  const isShow = (show: string) => namesIn(show).every((name) => showNames.includes(name));
  const text = v.message(Text, "some text");
  const passage = {
    // Their values are checked as the attributes' are.
    ...v.entriesFromList(SETTING_NAMES, v.optional(Single)),
    text,
    points: v.optional(Pairs),
    add: v.optional(Pairs),
    stretch: v.optional(v.message(Pair, "two factors, as [x, y]")),
    times: v.optional(v.message(Positive, "a number above 0")),
    gamma: v.optional(v.message(Positive, "a number above 0")),
    select: v.optional(v.message(v.array(Ordinal), "a list of point numbers, counted from 1")),
    show: v.optional(v.message(v.pipe(v.string(), v.check(isShow)), "names that the show attribute takes")),
  };
  const step = v.strictObject(
    {
      ...passage,
      title: text,
      choices: v.optional(v.message(v.array(Text), "a list of texts")),
      answer: v.optional(v.message(Ordinal, "the number of a choice, counted from 1")),
      reveal: v.optional(v.strictObject(passage, "an object with a text")),
    },
    "a list of steps",
  );
  return v.strictObject({
    version: v.literal(1, "1"),
    title: text,
    steps: v.pipe(v.array(step, "a list of steps"), v.nonEmpty("a list of steps")),
  });
}

type StepFields = v.InferOutput<ReturnType<typeof tourSchema>>["steps"][number];

function describe({ path, message, expected, input }: v.BaseIssue<unknown>): string {
  const keys = path?.map(({ key }) => key) ?? [];
  const name = keys.findLast((key) => typeof key === "string");
  if (name === undefined) return "The file must be an object, with a version, a title and steps.";
  const step = `Step ${Number(keys[1]) + 1}${keys[2] === "reveal" && keys.length > 3 ? "'s reveal" : ""}`;
  const place = keys.length > 2 ? step : "The file";
  if (expected === "never" && name === keys.at(-1))
    return `${place} has an unknown field “${name.slice(0, 40)}”.`;
  return input === undefined ? `${place} needs “${name}”.` : `${place} needs “${name}” to be ${message}.`;
}

function passageOf(fields: NonNullable<StepFields["reveal"]>, before: Setup, place: string): Passage {
  const { text } = fields;
  const unknown = figuresIn(text).find((name) => !isFigure(name));
  if (unknown) throw new Error(`${place} asks for an unknown figure, {${unknown.slice(0, 40)}}.`);
  const { settings, complaints } = parseSettings((name) => fields[name]?.toString());
  if (complaints.length > 0)
    throw new Error(`${place}: ${complaints[0].replace(" was ignored", " will not do")}`);
  const has = (...names: string[]) => names.some((name) => name in fields);
  const kept = has("dataset", "points") ? { settings: {}, show: before.show } : before;
  const setup = { ...kept, settings: { ...kept.settings } };
  if (has("graph", "scale", "times", "gamma")) {
    for (const name of ["times", "gamma"] as const) delete setup[name];
    delete setup.settings.scale;
  }
  return { text, setup: { ...setup, ...fields, settings: { ...setup.settings, ...settings } } };
}

export function parseTour(json: string, showNames: string[]): Tour {
  const file = v.safeParse(tourSchema(showNames), JSON.parse(json), { abortEarly: true });
  if (!file.success) throw new Error(describe(file.issues[0]));
  let setup: Setup = { settings: {} };
  const steps = file.output.steps.map(({ title, choices, answer, reveal, ...fields }, at): TourStep => {
    const place = `Step ${at + 1}`;
    const step = { ...passageOf(fields, setup, place), title };
    setup = step.setup;
    if (!choices && !answer && !reveal) return step;
    if (!choices || !answer || !reveal)
      throw new Error(`${place} needs “choices”, “answer” and “reveal” together.`);
    if (!choices[answer - 1]) throw new Error(`${place} has no choice ${answer} for its “answer”.`);
    const revealed = passageOf(reveal, setup, `${place}'s reveal`);
    setup = revealed.setup;
    return { ...step, question: { choices, answer: answer - 1, reveal: revealed } };
  });
  return { title: file.output.title, steps };
}
