// The shape of a tour's file, as docs/tours.md describes it. Each message says what a field should be.

import * as v from "valibot";
import { namesIn, SETTING_NAMES } from "../../model/settings.js";

/** The names that this playground knows. */
export interface Vocabulary {
  show: string[];
  datasets: string[];
}

const optional = <Schema extends v.GenericSchema>(schema: Schema, expected: string) =>
  v.optional(v.message(schema, expected));

const Words = v.message(v.pipe(v.string(), v.nonEmpty()), "some text");
const Real = v.pipe(v.number(), v.finite());
const Positive = v.pipe(Real, v.gtValue(0));
const NotNegative = v.pipe(Real, v.minValue(0));
const Ordinal = v.pipe(Positive, v.integer());
const Pair = v.strictTuple([Real, Real]);
const Pairs = optional(v.array(Pair), "a list of [x, y] pairs");
const Single = optional(v.union([v.string(), v.number(), v.boolean()]), "a single value");
const Flag = optional(v.boolean(), "true or false");
const Percent = v.pipe(v.string(), v.regex(/^\d+(\.\d+)? ?%$/));
const Range = v.union([Real, v.strictObject({ min: v.optional(Real), max: v.optional(Real) })]);
const End = v.union([Ordinal, v.string()]);
const Links = v.array(v.union([v.strictTuple([End, End]), v.strictTuple([End, End, NotNegative])]));
const Network = v.strictObject({
  nodes: v.union([Ordinal, v.array(v.string())]),
  links: Links,
  groups: v.optional(v.array(v.union([Real, v.string()]))),
});
const LINKS = "links as [from, to] or [from, to, weight], with nodes named or counted from 1";

function passageFields({ show, datasets }: Vocabulary) {
  const isShow = (names: string) => namesIn(names).every((name) => show.includes(name));
  const Dataset = v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(datasets));
  return {
    // Their values are checked as the attributes' are.
    ...v.entriesFromList(SETTING_NAMES, Single),
    text: Words,
    dataset: optional(Dataset, `one of ${datasets.join(", ")}`),
    points: Pairs,
    network: optional(Network, `“nodes”, as a count or names, and ${LINKS}`),
    links: optional(Links, LINKS),
    src: optional(v.string(), "the address of a table"),
    scene: optional(v.string(), "a scene as Embed packs it"),
    plot: optional(v.string(), 'two features, such as "1,2"'),
    colors: optional(v.string(), 'points’ numbers, such as "151,1"'),
    names: optional(v.string(), 'points’ numbers with names, such as "12:Gentoo"'),
    add: Pairs,
    stretch: optional(Pair, "two factors, as [x, y]"),
    times: optional(Positive, "a number above 0"),
    gamma: optional(Positive, "a number above 0"),
    select: optional(v.array(Ordinal), "a list of point numbers, counted from 1"),
    show: optional(v.pipe(v.string(), v.check(isShow)), `names from ${show.join(", ")}`),
    theme: optional(v.picklist(["light", "dark"]), "light or dark"),
  };
}

/** The fields of a step that came with version 2. */
export const SECOND_VERSION = {
  keep: Flag,
  tolerance: optional(v.union([NotNegative, Percent]), 'a number of 0 or more, or a share such as "2%"'),
  goal: optional(v.record(v.string(), Range), 'figures with their ranges, such as {"ari": {"min": 0.9}}'),
  hint: v.optional(Words),
  marks: optional(NotNegative, "a number of 0 or more"),
  tries: optional(Ordinal, "a whole number above 0"),
};

function tourSchema(vocabulary: Vocabulary) {
  const passage = passageFields(vocabulary);
  const step = v.strictObject(
    {
      ...passage,
      ...SECOND_VERSION,
      title: Words,
      choices: optional(v.array(Words), "a list of texts"),
      answer: optional(v.union([Real, v.string()]), "a number"),
      reveal: v.optional(v.strictObject(passage, "an object with a text")),
    },
    "a list of steps",
  );
  return v.strictObject({
    version: v.picklist([1, 2], "1 or 2. A later version needs a newer playground"),
    title: Words,
    homework: Flag,
    steps: v.pipe(v.array(step, "a list of steps"), v.nonEmpty("a list of steps")),
  });
}

export type TourFile = v.InferOutput<ReturnType<typeof tourSchema>>;
export type StepFields = TourFile["steps"][number];
export type PassageFields = NonNullable<StepFields["reveal"]>;

function describe({ path, message, expected, input }: v.BaseIssue<unknown>): string {
  const keys = path?.map(({ key }) => key) ?? [];
  if (keys.length === 0) return "The file must be an object, with a version, a title and steps.";
  const inReveal = keys[2] === "reveal" && keys.length > 3;
  const inStep = keys.length > 2;
  const depth = (inStep ? 2 : 0) + Number(inReveal);
  const place = inStep ? `Step ${Number(keys[1]) + 1}${inReveal ? "'s reveal" : ""}` : "The file";
  const name = String(keys[depth]).slice(0, 40);
  if (expected === "never" && depth === keys.length - 1) return `${place} has an unknown field “${name}”.`;
  return input === undefined ? `${place} needs “${name}”.` : `${place} needs “${name}” to be ${message}.`;
}

export function checkFile(json: string, vocabulary: Vocabulary): TourFile {
  let content: unknown;
  try {
    content = JSON.parse(json);
  } catch (error) {
    // The commonest slip, once a text has formulas in it.
    const advice = json.includes("\\") ? " In JSON, TeX's backslashes are doubled." : "";
    throw new Error(`It is not valid JSON (${(error as Error).message}).${advice}`);
  }
  const file = v.safeParse(tourSchema(vocabulary), content, { abortEarly: true });
  if (!file.success) throw new Error(describe(file.issues[0]));
  return file.output;
}
