// One reader's way through a tour: their step, their answers and their work.

import type { AnswerDetail } from "../../model/answer-detail.js";
import { countOf, type Scene, subjectOf } from "../../model/scene.js";
import type { Answer, Bookmark } from "../../state/bookmark.js";
import type { Store } from "../../state/store.js";
import type { Work } from "./director.js";
import { isSettled, type Score, scoreOf } from "./marking.js";
import { dataAbout } from "./setup.js";
import { plainText } from "./text.js";
import type { Question, Step, Tour } from "./tour.js";
import { namesData } from "./tour.js";

/** Whoever keeps the marks outside the page. */
export interface Gradebook {
  save(attempt: Attempt): void;
  note(attempt: Attempt, answer: Answer): void;
}

function givenOf(question: Question, { given, outcome }: Answer): AnswerDetail["given"] {
  if (outcome === "shown") return null;
  if (question.kind !== "goal") return given[0];
  return Object.fromEntries(question.conditions.map(({ figure }, at) => [figure, given[at]]));
}

export class Attempt {
  /** By step. Unlike the drawings, they do not outlast a reload. */
  private readonly selections = new Map<number, Work["selection"]>();
  /** Whether the reader is still at the step where they were before a reload. */
  private resuming = true;

  constructor(
    private readonly store: Store,
    readonly tour: Tour,
    public bookmark: Bookmark,
    readonly gradebook?: Gradebook,
  ) {
    // The file may have been edited since, and the first release kept no answers.
    const answers = Object.entries(bookmark.answers ?? {}).filter(([at]) => tour.steps[Number(at)]?.question);
    const at = Math.min(bookmark.at, tour.steps.length - 1);

    this.bookmark = { ...bookmark, at, answers: Object.fromEntries(answers), left: undefined };
  }

  get at(): number {
    return this.bookmark.at;
  }

  get step(): Step {
    return this.tour.steps[this.at];
  }

  get isLast(): boolean {
    return this.at === this.tour.steps.length - 1;
  }

  get score(): Score {
    return scoreOf(this.tour, this.bookmark.answers);
  }

  /** The answer that a visit to this step starts from. Outside homework, a question can be asked again. */
  get standing(): Answer | undefined {
    const answer = this.bookmark.answers[this.at];
    return isSettled(answer) && !this.tour.homework && !this.resuming ? undefined : answer;
  }

  /** What the reader has drawn, each once. The present step's comes last. */
  get drawings(): Scene[] {
    const { drawings = {} } = this.bookmark;
    const all = [...Object.values(drawings), drawings[this.at]].filter((drawing) => drawing !== undefined);
    const isLatest = (scene: Scene, at: number) =>
      !all.slice(at + 1).some((later) => subjectOf(later) === subjectOf(scene));
    return all.filter((scene, at) => countOf(scene.points) > 0 && isLatest(scene, at));
  }

  workAt(at: number): Work {
    return { drawing: this.bookmark.drawings?.[at], selection: this.selections.get(at) };
  }

  go(at: number) {
    this.resuming &&= at === this.at;
    const about = namesData(this.tour.steps[0].setup) ? undefined : dataAbout(this.store);
    this.change({ at, about });
    this.gradebook?.save(this);
  }

  keep({ drawing, selection }: Work) {
    const { at, drawings } = this.bookmark;
    this.selections.set(at, selection);
    if (drawing !== drawings?.[at]) this.change({ drawings: { ...drawings, [at]: drawing } });
  }

  /** Only the first time that a question is settled counts. */
  answer(answer: Answer) {
    const { answers } = this.bookmark;
    if (!isSettled(answers[this.at])) {
      this.change({ answers: { ...answers, [this.at]: answer } });
      this.gradebook?.note(this, answer);
      this.gradebook?.save(this);
    }
    this.announce(answer);
  }

  finish() {
    this.change({ finished: true });
    this.gradebook?.save(this);
  }

  private change(change: Partial<Bookmark>) {
    this.bookmark = { ...this.bookmark, ...change };
    this.store.update({ bookmark: this.bookmark });
  }

  private announce(answer: Answer) {
    const { host } = this.store;
    const question = this.step.question as Question;
    const { score, total } = this.score;
    const detail: AnswerDetail = {
      tour: this.tour.title,
      step: this.at + 1,
      title: plainText(this.step.title),
      kind: question.kind,
      correct: answer.outcome === "right",
      given: givenOf(question, answer),
      tries: answer.tries,
      settled: isSettled(answer),
      score,
      total,
    };
    host.dispatchEvent(new CustomEvent("answer", { detail, bubbles: true }));
    if (host.hasAttribute("standalone") && parent !== window)
      parent.postMessage({ subject: "spectral-playground.answer", ...detail }, "*");
  }
}
