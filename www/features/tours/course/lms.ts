// The run-time side of SCORM 1.2: tells the course the score and the step, and goes on from them next time.

import type { Answer, Bookmark } from "../../../state/bookmark.js";
import type { Attempt, Gradebook } from "../attempt.js";
import { isSettled } from "../marking.js";
import { readAnswers, writeAnswers } from "./suspend-data.js";

/** Calls answer "true" or "false", though some systems give a boolean. */
interface Api {
  LMSInitialize(nothing: ""): unknown;
  LMSFinish(nothing: ""): unknown;
  LMSCommit(nothing: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
}

const NOT_CONNECTED =
  "This page is not connected to a course, so nothing is reported. To have it count, open it from the course.";
const NOT_SAVED = "The course did not save your progress. Check your connection, and keep your own record.";

const INTERACTIONS = { choice: "choice", number: "numeric", goal: "performance" };

const succeeded = (reply: unknown) => String(reply) === "true";

const ancestry = (start: Window): Window[] =>
  start.parent === start ? [start] : [start, ...ancestry(start.parent)];

/** The standard's search: up through the frames, and then through those of the window that opened them. */
function findApi(): Api | undefined {
  const own = ancestry(window);
  const opener: Window | null = own.at(-1)?.opener;
  for (const frame of [...own, ...(opener ? ancestry(opener) : [])]) {
    try {
      const api: Api | undefined = Reflect.get(frame, "API");
      if (api?.LMSInitialize) return api;
    } catch {
      // A frame of another origin.
    }
  }
  return undefined;
}

/** HH:MM:SS. */
function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

export class Lms implements Gradebook {
  /** What the student should know, if their work is not reaching the course. */
  trouble = "";
  private readonly api?: Api;

  /** `tour` is the one whose score counts. A package without one is complete as soon as it is opened. */
  constructor(
    readonly tour: string,
    private readonly onTrouble: () => void,
  ) {
    const api = findApi();
    if (!api || !succeeded(api.LMSInitialize(""))) {
      this.trouble = NOT_CONNECTED;
      return;
    }
    this.api = api;
    if (!tour) this.commit({ "cmi.core.lesson_status": "completed" });
    const finish = () => {
      api.LMSSetValue("cmi.core.session_time", timespan(performance.now()));
      api.LMSFinish("");
    };
    addEventListener("pagehide", finish, { once: true });
  }

  /** The course knows whose attempt this is, where the browser does not: only the scenes are taken from there. */
  resume(kept?: Bookmark): Bookmark | undefined {
    if (!this.api) return undefined;
    const step = Number.parseInt(this.get("cmi.core.lesson_location"), 10);
    const at = step > 0 ? step - 1 : 0;
    return {
      tour: this.tour,
      at,
      drawings: kept?.at === at ? kept.drawings : undefined,
      about: kept?.about,
      answers: readAnswers(this.get("cmi.suspend_data")),
      finished: ["completed", "passed", "failed"].includes(this.get("cmi.core.lesson_status")),
    };
  }

  /** At every step and answer, since a browser lets a page that is closing send nothing. */
  save(attempt: Attempt) {
    const { score, total, unanswered } = attempt.score;
    const percent = Number(((100 * score) / total).toFixed(2));
    const done = attempt.bookmark.finished || (total > 0 ? unanswered.length === 0 : attempt.isLast);
    this.commit({
      "cmi.core.lesson_location": String(attempt.at + 1),
      "cmi.suspend_data": writeAnswers(attempt.bookmark.answers),
      ...(total > 0 && {
        "cmi.core.score.min": "0",
        "cmi.core.score.max": "100",
        "cmi.core.score.raw": String(percent),
      }),
      "cmi.core.lesson_status": done ? this.verdict(percent) : "incomplete",
      // Without this, a course starts the next visit from nothing.
      "cmi.core.exit": "suspend",
    });
  }

  /** Interactions are optional in the standard, so a course that refuses them is not in trouble. */
  note({ at, step: { question } }: Attempt, answer: Answer) {
    const count = this.get("cmi.interactions._count");
    if (!question || !count || !isSettled(answer)) return;
    const response = answer.given.map((value) => value?.toFixed(9).replace(/\.?0+$/, "")).join();
    const fields = {
      id: `step-${at + 1}`,
      type: INTERACTIONS[question.kind],
      weighting: String(question.marks),
      ...(response && { student_response: response }),
      result: answer.outcome === "right" ? "correct" : "wrong",
    };
    for (const [name, value] of Object.entries(fields))
      this.api?.LMSSetValue(`cmi.interactions.${count}.${name}`, value);
  }

  private verdict(percent: number): string {
    const mastery = Number.parseFloat(this.get("cmi.student_data.mastery_score"));
    if (Number.isNaN(mastery) || Number.isNaN(percent)) return "completed";
    return percent >= mastery ? "passed" : "failed";
  }

  private get(name: string): string {
    return String(this.api?.LMSGetValue(name) ?? "");
  }

  private commit(values: Record<string, string>) {
    const { api } = this;
    if (!api) return;
    const replies = Object.entries(values).map(([name, value]) => api.LMSSetValue(name, value));
    this.trouble = [...replies, api.LMSCommit("")].every(succeeded) ? "" : NOT_SAVED;
    this.onTrouble();
  }
}
