// From a tour's file to its steps, checked so that a lecturer's slip is named with its step.

import { parseSettings, SETTING_NAMES } from "../../model/settings.js";
import { figureNamed, isFigure } from "./figures.js";
import { faultOf } from "./network.js";
import { checkFile, type PassageFields, SECOND_VERSION, type StepFields, type Vocabulary } from "./schema.js";
import { startTex, typeset } from "./tex.js";
import { isFormula, isQuote, parseText, type Text, type Version } from "./text.js";
import type { Condition, Passage, Question, Setup, Step, Task, Tour } from "./tour.js";

/** Each of these starts the scene afresh. */
const SOURCES = ["dataset", "points", "network", "src", "scene"];
const RESHAPING = ["add", "links", "stretch", "plot", "colors", "names", "mixing", "n", "noise", "seed"];
const SCALES = ["graph", "scale", "times", "gamma"];

const isNumeric = (name: string) => isFigure(name) && !figureNamed(name).list;

/** Reads the steps of one file in order, since each starts from the scene of the one before. */
class Reader {
  /** Every text so far, with its place, to have its formulas checked. */
  readonly texts: { place: string; text: Text }[] = [];
  private setup: Setup = { settings: {} };
  private place = "";

  constructor(private readonly version: Version) {}

  step(fields: StepFields, at: number): Step {
    this.place = `Step ${at + 1}`;
    const newer = Object.keys(SECOND_VERSION).find((name) => name in fields);
    if (newer && this.version === 1) this.refuse(`has “${newer}”, which needs "version": 2.`);
    const title = this.text(fields.title, false);
    return { ...this.passage(fields), title, keep: fields.keep ?? false, question: this.question(fields) };
  }

  private refuse(fault: string): never {
    throw new Error(`${this.place} ${fault}`);
  }

  private text(source: string, quotes = true): Text {
    try {
      const text = parseText(source, this.version, quotes);
      this.texts.push({ place: this.place, text });
      return text;
    } catch (error) {
      this.refuse((error as Error).message);
    }
  }

  private passage(fields: PassageFields): Passage {
    const { place, setup: before } = this;
    const { settings, complaints } = parseSettings((name) => fields[name]?.toString());
    if (complaints.length > 0)
      throw new Error(`${place}: ${complaints[0].replace(" was ignored", " will not do")}`);
    const fault = fields.network && faultOf(fields.network);
    if (fault) this.refuse(`has a network with ${fault}.`);
    const has = (...names: string[]) => names.some((name) => name in fields);
    const kept: Setup = has(...SOURCES) ? { settings: {}, show: before.show, theme: before.theme } : before;
    const setup = { ...kept, settings: { ...kept.settings } };
    if (has(...SCALES)) {
      for (const name of ["times", "gamma"] as const) delete setup[name];
      delete setup.settings.scale;
    }
    this.setup = { ...setup, ...fields, settings: { ...setup.settings, ...settings } };
    const changes = {
      data: has(...SOURCES, ...RESHAPING),
      settings: has(...SETTING_NAMES, ...SCALES),
      selection: has("select"),
    };
    return { place, text: this.text(fields.text), setup: this.setup, changes };
  }

  private question(fields: StepFields): Question | undefined {
    const { choices, answer, reveal, goal, hint = "", marks = 1 } = fields;
    const asking = ["choices", "answer", "reveal", "goal", "tolerance", "hint", "marks", "tries"];
    if (!asking.some((name) => name in fields)) return undefined;
    if (this.version === 1 && !(choices && answer !== undefined && reveal))
      this.refuse("needs “choices”, “answer” and “reveal” together.");
    const asked = { ...this.task(fields), hint: this.text(hint), marks };
    this.place += "'s reveal";
    const tries = fields.tries ?? (goal ? Infinity : 1);
    return { ...asked, tries, reveal: this.passage(reveal ?? { text: "" }) };
  }

  private task({ choices, answer, tolerance, goal }: StepFields): Task {
    if ([choices, tolerance, goal].filter((field) => field !== undefined).length !== 1)
      this.refuse("asks a question, and so needs exactly one of “choices”, “tolerance” and “goal”.");
    if (goal) {
      if (answer !== undefined) this.refuse("has a “goal”, and so takes no “answer”.");
      return { kind: "goal", conditions: this.conditions(goal) };
    }
    if (answer === undefined) this.refuse("needs “answer”.");
    if (!choices) {
      const percent = typeof tolerance === "string";
      const amount = Number.parseFloat(String(tolerance));
      return { kind: "number", answer: this.number(answer), tolerance: { amount, percent } };
    }
    if (typeof answer !== "number" || !choices[answer - 1])
      this.refuse(`has no choice ${JSON.stringify(answer).slice(0, 40)} for its “answer”.`);
    return { kind: "choice", choices: choices.map((choice) => this.text(choice, false)), answer };
  }

  private number(answer: number | string) {
    if (typeof answer === "number") return answer;
    const [quote, ...rest] = this.text(answer);
    if (quote && isQuote(quote) && isNumeric(quote.figure) && rest.length === 0) return quote;
    this.refuse('needs “answer” to be a number, or one figure such as "{lambda2}".');
  }

  private conditions(goal: NonNullable<StepFields["goal"]>): Condition[] {
    if (Object.keys(goal).length === 0) this.refuse("has a “goal” with no figure in it.");
    return Object.entries(goal).map(([figure, range]) => {
      if (!isNumeric(figure))
        this.refuse(`has a goal on “${figure.slice(0, 40)}”, which is no numeric figure.`);
      const { min = -Infinity, max = Infinity } =
        typeof range === "number" ? { min: range, max: range } : range;
      if (min > max || !(Number.isFinite(min) || Number.isFinite(max)))
        this.refuse(`needs a “min”, a “max”, or both in order, for its goal on “${figure}”.`);
      return { figure, min, max };
    });
  }
}

async function checkFormulas({ place, text }: Reader["texts"][number]) {
  for (const formula of text.filter(isFormula)) {
    await startTex();
    try {
      typeset(formula);
    } catch (error) {
      throw new Error(`${place} has a formula that cannot be read. ${(error as Error).message.trim()}`);
    }
  }
}

export async function parseTour(json: string, vocabulary: Vocabulary): Promise<Tour> {
  const { version, title, homework = false, ...file } = checkFile(json, vocabulary);
  if (homework && version === 1) throw new Error('The file has “homework”, which needs "version": 2.');
  const reader = new Reader(version);
  const steps = file.steps.map((fields, at) => reader.step(fields, at));
  for (const text of reader.texts) await checkFormulas(text);
  return { title, version, homework, steps };
}
