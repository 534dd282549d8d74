// The score at the end of a tour, and the record of the answers, to save or print.

import { css, html, nothing, render } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Answer } from "../../state/bookmark.js";
import { dialogHeader } from "../../ui/dialog-header.js";
import { offer } from "../../ui/offer.js";
import { View } from "../../views/view.js";
import type { Attempt } from "./attempt.js";
import { create, fileOf, newPage, stemOf } from "./document.js";
import { figureNamed, formatFigure } from "./figures.js";
import { formatExactly } from "./marking.js";
import { label } from "./prose.js";
import type { Question } from "./tour.js";

const PRACTICE = "Marking in the browser is for practice, and cannot stop cheating.";
const OUTCOMES = { right: "Correct", wrong: "Wrong", open: "Wrong so far", shown: "Answer shown" };

const PAPER = `
  body { max-width: 50em; margin: 2em auto; padding: 0 1em; font: 11pt/1.4 system-ui, sans-serif; }
  table { width: 100%; border-collapse: collapse; }
  th, td { padding: 4px 8px; border-bottom: 1px solid #999; text-align: left; vertical-align: top; }
  tr { break-inside: avoid; }
`;

function givenText(question: Question, given: Answer["given"]) {
  const [first = null] = given;
  if (question.kind === "goal" && given.length > 0) {
    const figures = question.conditions.map(({ figure }) => figure);
    return figures
      .map((name, at) => `${figureNamed(name).label}: ${formatFigure(name, given[at])}`)
      .join("; ");
  }
  if (first === null) return "–";
  return question.kind === "choice" ? label(question.choices[first - 1] ?? []) : formatExactly(first);
}

function answerTable({ tour, bookmark }: Attempt) {
  const rows = tour.steps.map(({ title, question }, at) => {
    if (!question?.marks) return nothing;
    const answer: Answer | undefined = bookmark.answers[at];
    const tries = answer?.tries > 1 ? ` (${answer.tries} tries)` : "";
    return html`<tr>
      <th scope="row">${at + 1}. ${label(title)}</th>
      <td>${givenText(question, answer?.given ?? [])}</td>
      <td>${answer ? OUTCOMES[answer.outcome] : "Not answered"}${tries}</td>
      <td>${answer?.outcome === "right" ? question.marks : 0}/${question.marks}</td>
    </tr>`;
  });
  const heads = ["Step", "Answer", "Result", "Marks"].map((head) => html`<th scope="col">${head}</th>`);
  return html`<table><thead><tr>${heads}</tr></thead><tbody>${rows}</tbody></table>`;
}

const scoreLine = ({ score: { score, total } }: Attempt) => `Score: ${score} of ${total}`;

function recordPage(attempt: Attempt, name: string): Document {
  const { title } = attempt.tour;
  const page = newPage(`Record: ${title}`);
  page.head.append(create(page, "style", {}, PAPER));
  const date = new Date().toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" });
  const record = html`<main>
    <h1>${title}</h1>
    <p>${[name.trim(), date].filter(Boolean).join(" · ")}</p>
    <p><b>${scoreLine(attempt)}</b></p>
    ${answerTable(attempt)}
    <p>${PRACTICE}</p>
  </main>`;
  render(record, page.body);
  return page;
}

@customElement("sp-record")
export class TourRecord extends View {
  static override styles = css`
    :host { display: contents; }
    table { width: 100%; overflow-wrap: normal; }
    th, td { padding: 3px 6px; text-align: left; vertical-align: top; }
    td:nth-child(2), th { overflow-wrap: break-word; }
    .answers { overflow-x: auto; }
    iframe { position: absolute; width: 0; height: 0; border: 0; visibility: hidden; }
  `;

  @property({ attribute: false }) attempt!: Attempt;
  @property({ attribute: false }) go!: (at: number) => void;

  protected override topics = ["bookmark"] as const;

  @state() private name = "";
  @state() private note = "";

  override render() {
    const { attempt } = this;
    const { total, unanswered } = attempt.score;
    if (total === 0) return nothing;
    const open = () => this.renderRoot.querySelector("dialog")?.showModal();
    return html`
      <div class="row">
        <b>${scoreLine(attempt)}</b>
        ${unanswered.length > 0 ? html`<button @click=${() => this.go(unanswered[0])}>${unanswered.length} still to answer</button>` : nothing}
        <button aria-haspopup="dialog" @click=${open}>Your record</button>
      </div>
      <dialog aria-labelledby="title">
        ${dialogHeader("Your record")}
        <div class="row">
          <label>Name
            <input type="text" autocomplete="name" @input=${(event: Event) => (this.name = (event.target as HTMLInputElement).value)} />
          </label>
          <button class="primary" @click=${this.save}>Save</button>
          <button @click=${this.print}>Print</button>
        </div>
        <p class="muted small" role="status">${this.note || PRACTICE}</p>
        <div class="answers" tabindex="0" role="group" aria-label="Answers">${answerTable(attempt)}</div>
      </dialog>
    `;
  }

  private save() {
    const { attempt, name } = this;
    offer(this, `${stemOf(`${attempt.tour.title} ${name}`)}-record.html`, fileOf(recordPage(attempt, name)));
  }

  /** From a frame of its own, so that the paper has the record and nothing of the host's page. */
  private print() {
    this.renderRoot.querySelector("iframe")?.remove();
    const frame = create(document, "iframe", { title: "The record, for printing" });
    this.renderRoot.querySelector("dialog")?.append(frame);
    // A sandboxed page is a stranger even to its own frames.
    if (!frame.contentDocument) {
      this.note = "The page around the playground does not allow printing. Save the record, and print that.";
      return;
    }
    frame.contentDocument.documentElement.replaceWith(recordPage(this.attempt, this.name).documentElement);
    frame.contentWindow?.print();
  }
}
