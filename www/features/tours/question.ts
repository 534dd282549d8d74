// The three kinds of question, and what the card says to an answer.

import { html, nothing } from "lit";
import { formatNumber } from "../../base/format.js";
import type { Answer } from "../../state/bookmark.js";
import { formatFigure } from "./figures.js";
import { describeCondition, formatExactly, isClose, isSettled, meets, readNumber } from "./marking.js";
import { label, prose } from "./prose.js";
import { type Readings, readingOf } from "./readings.js";
import type { Question } from "./tour.js";

/** A try, or advice on why it cannot be marked, which costs none. */
export type Marked = { right: boolean; given: Answer["given"] } | { advice: string };

/** A question as it stands. Its figures hold still once it is settled. */
export interface Asking {
  answer?: Answer;
  readings?: Readings;
  /** `mark` is called once the figures are those of the scene on screen. */
  submit(mark: (readings: Readings) => Marked): void;
}

type Of<Kind> = Question & { kind: Kind };

function choices({ choices, answer: right }: Of<"choice">, asking: Asking) {
  const { answer, submit } = asking;
  const tick = html`<b role="img" aria-label="(the answer)">✓</b>`;
  const buttons = choices.map((text, at) => {
    const choice = at + 1;
    const marked = isSettled(answer) && choice === right;
    return html`<button
      class=${marked ? "answer" : ""} aria-pressed=${answer?.given[0] === choice} aria-disabled=${isSettled(answer)}
      @click=${() => submit(() => ({ right: choice === right, given: [choice] }))}
    ><span>${label(text)}</span>${marked ? tick : nothing}</button>`;
  });
  return html`<div class="row choices" role="group" aria-label="Your prediction">${buttons}</div>`;
}

const expected = ({ answer }: Of<"number">, readings?: Readings) =>
  typeof answer === "number" ? answer : readings && readingOf(answer, readings);

function markNumber(question: Of<"number">, typed: string, readings: Readings): Marked {
  const [given, right] = [readNumber(typed), expected(question, readings)];
  if (typeof given !== "number") return given;
  if (typeof right !== "number")
    return { advice: "This scene has no such figure, so nothing can be marked." };
  return { right: isClose(given, right, question.tolerance), given: [given] };
}

/** Not a form, which a sandboxed frame could not submit. */
function number(question: Of<"number">, asking: Asking) {
  const { answer, submit } = asking;
  const { amount, percent } = question.tolerance;
  const check = ({ currentTarget }: Event) => {
    const field = (currentTarget as Element).closest("div")?.querySelector("input") as HTMLInputElement;
    const typed = field.value;
    submit((readings) => markNumber(question, typed, readings));
  };
  const [given = null] = answer?.given ?? [];
  return html`<div class="row">
    <label>Your answer
      <input
        type="text" size="9" maxlength="40" autocomplete="off" spellcheck="false" enterkeyhint="done"
        value=${given === null ? "" : formatExactly(given)} ?readonly=${isSettled(answer)}
        @keydown=${(event: KeyboardEvent) => event.key === "Enter" && !event.repeat && check(event)}
      />
    </label>
    <button aria-disabled=${isSettled(answer)} @click=${check}>Check</button>
    ${amount > 0 ? html`<span class="muted small">To within ${formatExactly(amount)}${percent ? "%" : ""}</span>` : nothing}
  </div>`;
}

function markGoal({ conditions }: Of<"goal">, readings?: Readings) {
  const values = conditions.map(({ figure }) => readings?.live.get(figure));
  const given = values.map((value) => (typeof value === "number" ? value : null));
  return { right: conditions.every((condition, at) => meets(condition, given[at])), given };
}

function goal(question: Of<"goal">, { answer, readings, submit }: Asking) {
  const now = markGoal(question, readings);
  // What was handed in, since the scene may have been staged afresh.
  const values = isSettled(answer) && answer.given.length > 0 ? answer.given : now.given;
  const items = question.conditions.map((condition, at) => {
    const met = meets(condition, values[at]);
    const yours = readings ? formatFigure(condition.figure, values[at]) : "…";
    return html`<li class=${met ? "met" : ""}>
      <span class="tick" role="img" aria-label=${met ? "Met" : "Not met"}>${met ? "✓" : "○"}</span>
      <span>${describeCondition(condition)} <span class="muted whole">(${isSettled(answer) ? "yours was" : "yours:"} <b>${yours}</b>)</span></span>
    </li>`;
  });
  const check = () => submit((readings) => markGoal(question, readings));
  return html`<div class="row goal">
    <ul aria-label="The goal">${items}</ul>
    <button class=${now.right && !isSettled(answer) ? "primary" : ""} aria-disabled=${isSettled(answer)} @click=${check}>Check</button>
  </div>`;
}

export function questionView(question: Question, asking: Asking) {
  if (question.kind === "choice") return choices(question, asking);
  return question.kind === "number" ? number(question, asking) : goal(question, asking);
}

function anotherTry({ tries, kind, hint }: Question, answer: Answer, readings?: Readings) {
  const left = tries - answer.tries;
  const count = left === 1 ? "One try left." : `${left} tries left.`;
  const verdict = kind === "goal" ? "Not yet." : "Not quite.";
  return html`<b>${verdict}</b> ${prose(hint, readings)} ${Number.isFinite(left) ? count : nothing}`;
}

/** The words that go before the reveal, or before another try. */
export function feedback(question: Question, { answer, readings }: Asking) {
  if (!answer) return nothing;
  if (answer.outcome === "open") return anotherTry(question, answer, readings);
  if (answer.outcome === "right") return html`<b>Correct.</b> `;
  const right = question.kind === "number" && expected(question, readings);
  return [
    answer.outcome === "wrong" ? html`<b>Not quite.</b> ` : nothing,
    typeof right === "number"
      ? html`The answer is <b class="whole">${formatNumber(right, 6)}</b>. `
      : nothing,
  ];
}
