// The card that leads through a tour: it has each scene set, asks, marks and explains.

import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { Engine } from "../../engine/client.js";
import { countOf } from "../../model/scene.js";
import type { Answer } from "../../state/bookmark.js";
import { icon } from "../../ui/icons.js";
import { isPending, View } from "../../views/view.js";
import type { Attempt } from "./attempt.js";
import { cardStyles } from "./card-styles.js";
import type { Figures } from "./figures.js";
import { isSettled } from "./marking.js";
import { label, prose } from "./prose.js";
import { type Asking, feedback, type Marked, questionView } from "./question.js";
import { heldFigures, liveFigures, type Readings } from "./readings.js";
import "./record.js";
import { Director, type Staged } from "./director.js";
import type { OpenTable } from "./setup.js";
import { texStyles } from "./tex.js";
import { type Question, quotesOf } from "./tour.js";

/** A job that fails, like a scene without a result, leaves dashes. */
const tagged = async (staged: Staged, figures: Promise<Figures>) => ({
  staged,
  figures: await figures.catch((): Figures => new Map()),
});

/** A press moves things about, so the rest of a double click would land on something else. */
function ignoreSecondClick(host: HTMLElement) {
  const ignore = (event: MouseEvent) => {
    if (event.detail !== 2) return;
    event.stopPropagation();
    event.preventDefault();
  };
  host.addEventListener("click", ignore, { capture: true, once: true });
}

@customElement("sp-tour-card")
export class Card extends View {
  static override styles = [texStyles, cardStyles];

  @property({ attribute: false }) attempt!: Attempt;
  @property({ attribute: false }) openTable!: OpenTable;
  /** Whether the reader was working in this element. If not, the focus belongs to the host page. */
  @property({ attribute: false }) attended = false;

  protected override topics = ["scene", "result", "status", "selection", "bookmark"] as const;

  /** The answer on this visit to the step. */
  @state() private answer?: Answer;
  @state() private advice = "";
  /** Whether the reader has pressed Finish once, with questions unanswered. */
  @state() private warned = false;
  /** The question's figures at the time that it was settled. */
  @state() private asked?: Readings;
  /** What the reader has asked for. It waits for the figures: a press may itself have committed a new scale. */
  @state() private pending?: (readings: Readings) => void;
  private director!: Director;
  private readonly run: Engine["run"] = (name, args, options) => this.ask(name, args, options);

  private readonly held = this.follow(
    () => this.isAtRest && this.director.staged && [this.director.staged],
    (staged) => tagged(staged, heldFigures(staged, this.store.state.result, this.run)),
  );
  private readonly live = this.follow(
    () => {
      const { result, selection } = this.store.state;
      return this.isAtRest && this.director.staged && [this.director.staged, result, selection];
    },
    (staged, result, selection) => tagged(staged, liveFigures(staged, { result, selection }, this.run)),
  );

  protected override listen(signal: AbortSignal) {
    const { store } = this;
    this.director ??= new Director(store, this.openTable, () => this.requestUpdate());
    signal.addEventListener("abort", () => this.director.stop());
    // A presenter's clicker.
    const step = (event: Event) => {
      event.preventDefault();
      if ((event as CustomEvent<number>).detail > 0) this.forward();
      else if (this.attempt.at > 0) this.go(this.attempt.at - 1);
    };
    store.host.addEventListener("sp-step", step, { signal });
    if (!this.director.staged) queueMicrotask(() => this.go(this.attempt.at, this.attended));
  }

  private get isAtRest(): boolean {
    return ["ready", "empty", "error"].includes(this.store.state.status);
  }

  /** The figures of the passage on the stage. Live ones stand until newer ones come. */
  private get readings(): Readings | undefined {
    const [held, live] = [this.held.value, this.live.value];
    const { staged } = this.director;
    if (!staged || held?.staged !== staged || live?.staged !== staged) return undefined;
    return { held: held.figures, live: live.figures };
  }

  /** Whether the way forward is to show the answer. */
  private get waits(): boolean {
    const { step, tour } = this.attempt;
    return step.question !== undefined && !isSettled(this.answer) && !tour.homework;
  }

  override updated() {
    const { attempt, director } = this;
    if (!director.staged || this.store.state.tour !== attempt.bookmark.tour) return;
    attempt.keep(director.work);
    const { readings, pending } = this;
    if (!readings || !this.isAtRest || isPending(this.live)) return;
    this.pending = undefined;
    if (!isSettled(this.answer)) pending?.(readings);
    // Back at a question of the homework that is settled already.
    else if (!this.asked) this.reveal(false);
  }

  private async go(at: number, focus = true) {
    const { attempt } = this;
    attempt.go(at);
    Object.assign(this, {
      answer: attempt.standing,
      asked: undefined,
      pending: undefined,
      advice: "",
      warned: false,
    });
    const carried = attempt.step.keep ? attempt.workAt(at - 1).drawing : undefined;
    this.director.enter(attempt.step, attempt.workAt(at), carried);
    this.requestUpdate();
    await this.updateComplete;
    if (focus) this.focusTitle();
  }

  private focusTitle() {
    this.renderRoot.querySelector("h2")?.focus();
  }

  private forward() {
    const { attempt } = this;
    if (this.waits) return this.giveUp();
    if (!attempt.isLast) return this.go(attempt.at + 1);
    // A course takes Finish for handing in, and may allow no second attempt.
    const open = attempt.gradebook && attempt.tour.homework ? attempt.score.unanswered.length : 0;
    if (open > 0 && !this.warned) {
      this.warned = true;
      return;
    }
    attempt.finish();
    this.leave();
  }

  private leave() {
    this.dispatchEvent(new Event("leave"));
  }

  private take(marked: Marked) {
    if ("advice" in marked) {
      this.advice = marked.advice;
      return;
    }
    const { right, given } = marked;
    const question = this.attempt.step.question as Question;
    const tries = (this.answer?.tries ?? 0) + 1;
    // The same answer twice is a slip of the finger.
    if (!right && question.kind !== "goal" && given[0] === this.answer?.given[0]) return;
    const wrong = tries < question.tries ? "open" : "wrong";
    this.settle({ outcome: right ? "right" : wrong, tries, given });
  }

  private giveUp() {
    this.pending = () => this.settle({ tries: 0, given: [], ...this.answer, outcome: "shown" });
  }

  private settle(answer: Answer) {
    Object.assign(this, { answer, advice: "" });
    if (isSettled(answer)) this.reveal(answer.outcome === "right");
    this.attempt.answer(answer);
  }

  private reveal(justRight: boolean) {
    const { kind, reveal } = this.attempt.step.question as Question;
    this.asked = this.readings;
    if (kind === "goal" && justRight) this.director.adopt(reveal);
    else this.director.reveal(reveal);
  }

  override render() {
    const { tour, step, at, isLast } = this.attempt;
    const { readings } = this;
    const asking: Asking = {
      answer: this.answer,
      readings: this.asked ?? readings,
      submit: (mark) => (this.pending = (readings) => this.take(mark(readings))),
    };
    const owed = this.pending !== undefined || (isSettled(this.answer) && !this.asked);
    const busy = this.store.state.status !== "cancelled" && (!readings || owed);
    return html`<section aria-label="Tour" aria-busy=${busy} @click=${() => ignoreSecondClick(this.store.host)}>
      <header>
        <h2 tabindex="-1">${label(step.title)}</h2>
        <span class="muted small"><span class="tour">${tour.title} · </span><span class="whole">${at + 1} of ${tour.steps.length}</span></span>
        ${this.navigation()}
      </header>
      <div class="columns">
        <div>
          <p>${prose(step.text, asking.readings)}</p>
          ${step.question && keyed(at, questionView(step.question, asking))}
          ${isLast && !this.waits ? html`<sp-record .attempt=${this.attempt} .go=${(at: number) => this.go(at)}></sp-record><slot></slot>` : nothing}
          ${this.caution()}
        </div>
        ${step.question && this.response(step.question, asking)}
      </div>
      <div class="changed" aria-live="polite">${this.director.isChanged ? this.changed() : nothing}</div>
    </section>`;
  }

  private caution() {
    const { tour, gradebook, at, isLast, score } = this.attempt;
    if (this.warned && score.unanswered.length > 0)
      return html`<div class="warning" role="alert">Some questions are unanswered. Press Finish again to hand in without them.</div>`;
    if (!tour.homework || gradebook || (at > 0 && !isLast)) return nothing;
    return html`<div class="muted small">Your answers go when this tab is closed. The last step has a record to save.</div>`;
  }

  private navigation() {
    const { at, isLast, step } = this.attempt;
    const open = step.question !== undefined && !isSettled(this.answer);
    const next = open ? "Skip" : "Next";
    const onward = isLast ? "Finish" : next;
    return html`<nav aria-label="Steps of the tour">
      <button ?disabled=${at === 0} @click=${() => this.go(at - 1)}>Back</button>
      <button class=${open ? "" : "primary"} @click=${this.forward}>
        ${this.waits ? "Show the answer" : onward}
      </button>
      <button class="quiet" aria-label="Leave the tour" title="Leave the tour" @click=${this.leave}>${icon("close")}</button>
    </nav>`;
  }

  private response(question: Question, asking: Asking) {
    const revealed = this.asked ? prose(question.reveal.text, this.readings) : nothing;
    const mayGiveUp = this.attempt.tour.homework && this.answer?.outcome === "open";
    const giveUp = () => {
      this.giveUp();
      this.focusTitle();
    };
    return html`<div>
      <p role="status">${this.advice || [feedback(question, asking), revealed]}</p>
      ${mayGiveUp ? html`<button class="link" @click=${giveUp}>Give up, and show the answer</button>` : nothing}
    </div>`;
  }

  /** A text that follows the live scene, sets a task on it or has only an empty canvas, is not outdated by a change. */
  private changed() {
    const { passage, scene } = this.director.staged as Staged;
    const blank = scene !== undefined && countOf(scene.points) === 0;
    const follows = blank || this.attempt.step.keep || quotesOf(passage).some(({ live }) => live);
    const reset = () => {
      this.director.reset();
      this.focusTitle();
    };
    return html`<span>
      ${follows ? nothing : "The text is from before your change."}
      <button class="link" @click=${reset}>${follows ? "Reset the scene" : "Reset"}</button>
    </span>`;
  }
}
