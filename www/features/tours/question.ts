// The three kinds of question, and what the card says to an answer.

import { html, nothing } from "lit";
import { formatNumber } from "../../base/format.js";
import type { Answer } from "../../state/bookmark.js";
import { describeCondition, formatExactly, isClose, isSettled, meets, readNumber } from "./marking.js";
import { label, prose, quoted } from "./prose.js";
import { type Readings, readingOf } from "./readings.js";
import type { Question } from "./tour.js";

/** A question as it stands. Its figures hold still once it is settled. */
export interface Asking {
  answer?: Answer;
  readings?: Readings;
  /** Whether the figures are those of the scene on screen, as they must be before anything is marked. */
  ready: boolean;
  submit(right: boolean, given: Answer["given"]): void;
  /** Says why something could not be marked. It costs no try. */
  advise(advice: string): void;
}

type Of<Kind> = Question & { kind: Kind };

const isClosed = ({ answer, ready }: Asking) => isSettled(answer) || !ready;

function choices({ choices, answer: right }: Of<"choice">, asking: Asking) {
  const { answer, submit } = asking;
  const tick = html`<b role="img" aria-label="(the answer)">✓</b>`;
  const buttons = choices.map((text, at) => {
    const choice = at + 1;
    const marked = isSettled(answer) && choice === right;
    return html`<button
      class=${marked ? "answer" : ""} aria-pressed=${answer?.given[0] === choice} aria-disabled=${isClosed(asking)}
      @click=${() => submit(choice === right, [choice])}
    ><span>${label(text)}</span>${marked ? tick : nothing}</button>`;
  });
  return html`<div class="row choices" role="group" aria-label="Your prediction">${buttons}</div>`;
}

const expected = ({ answer }: Of<"number">, readings?: Readings) =>
  typeof answer === "number" ? answer : readings && readingOf(answer, readings);

/** Not a form, which a sandboxed frame could not submit. */
function number(question: Of<"number">, asking: Asking) {
  const { answer, readings, submit, advise } = asking;
  const { amount, percent } = question.tolerance;
  const check = ({ currentTarget }: Event) => {
    const field = (currentTarget as Element).closest("div")?.querySelector("input") as HTMLInputElement;
    const [given, right] = [readNumber(field.value), expected(question, readings)];
    if (isClosed(asking)) return;
    if (typeof given !== "number") advise(given.advice);
    else if (typeof right !== "number") advise("This scene has no such figure, so nothing can be marked.");
    else submit(isClose(given, right, question.tolerance), [given]);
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
    <button aria-disabled=${isClosed(asking)} @click=${check}>Check</button>
    ${amount > 0 ? html`<span class="muted small">To within ${formatExactly(amount)}${percent ? "%" : ""}</span>` : nothing}
  </div>`;
}

function goal({ conditions }: Of<"goal">, asking: Asking) {
  const { answer, submit } = asking;
  // What was handed in, since the scene may have moved on or been staged afresh.
  const handedIn = isSettled(answer) && answer.given.length > 0 && answer.outcome !== "shown";
  const values = conditions.map(({ figure }, at) => {
    const value = handedIn ? answer.given[at] : asking.readings?.live.get(figure);
    return typeof value === "number" ? value : null;
  });
  const live = new Map(conditions.map(({ figure }, at) => [figure, values[at]]));
  const readings = asking.readings && { ...asking.readings, live };
  const met = conditions.map((condition, at) => meets(condition, values[at]));
  const all = met.every(Boolean);
  const items = conditions.map(
    (condition, at) => html`<li class=${met[at] ? "met" : ""}>
      <span class="tick" role="img" aria-label=${met[at] ? "Met" : "Not met"}>${met[at] ? "✓" : "○"}</span>
      <span>${describeCondition(condition)} <span class="muted">(yours: ${quoted({ figure: condition.figure, live: true }, readings)})</span></span>
    </li>`,
  );
  return html`<div class="row goal">
    <ul aria-label="The goal">${items}</ul>
    <button class=${all && !isSettled(answer) ? "primary" : ""} aria-disabled=${isClosed(asking)} @click=${() => submit(all, values)}>Check</button>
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
