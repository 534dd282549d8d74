// The answers, in the 4,096 characters that SCORM 1.2 keeps for a student: "step:outcome:tries:given;…".
// A course holds these from one term to the next, so the form may be added to but never changed.

import type { Answer, Bookmark } from "../../../state/bookmark.js";
import { formatExactly } from "../marking.js";

type Answers = Bookmark["answers"];

const MOST_CHARACTERS = 4096;
const OUTCOMES: Answer["outcome"][] = ["right", "wrong", "open", "shown"];
const ENTRY = /^(\d+):([0-3]):(\d+):(.*)$/;

function write(answers: Answers, withGiven: boolean): string {
  const entries = Object.entries(answers).map(([at, { outcome, tries, given }]) => {
    const values = withGiven ? given.map((value) => (value === null ? "-" : formatExactly(value))) : [];
    return [at, OUTCOMES.indexOf(outcome), tries, values.join()].join(":");
  });
  return entries.join(";");
}

/** Where there is no room for both, the marks matter more than what was given. */
export function writeAnswers(answers: Answers): string {
  const whole = write(answers, true);
  return whole.length <= MOST_CHARACTERS ? whole : write(answers, false);
}

export function readAnswers(text: string): Answers {
  const answers: Answers = {};
  for (const entry of text.split(";")) {
    const [, at, outcome, tries, values] = entry.match(ENTRY) ?? [];
    if (!at) continue;
    const numbers = values ? values.split(",").map(Number) : [];
    const given = numbers.map((value) => (Number.isFinite(value) ? value : null));
    answers[Number(at)] = { outcome: OUTCOMES[Number(outcome)], tries: Number(tries), given };
  }
  return answers;
}
