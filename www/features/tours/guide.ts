// The card that leads through a tour: it borrows the playground, sets each scene, asks, and answers.

import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { countOf, isDrawable, type Matrix, type Scene } from "../../model/scene.js";
import { namesIn } from "../../model/settings.js";
import { icon } from "../../ui/icons.js";
import { View } from "../../views/view.js";
import { measure, split } from "./figures.js";
import { type Passage, parseTour, type Tour } from "./format.js";
import { TITLES, tourText } from "./library.js";
import { setTour } from "./menu.js";
import { sceneOfSetup } from "./setup.js";

const USUAL_SHOW = "k-means spectral eigenvalues clusters scale";

@customElement("sp-guide")
export class Guide extends View {
  static override styles = css`
    :host { display: contents; }
    section { display: grid; gap: 8px; padding: 8px 12px 12px 16px; border: 1px solid var(--line); border-left: 4px solid var(--accent); }
    section { border-radius: var(--radius); background: var(--surface); overflow-wrap: anywhere; }
    h2 { flex: auto; font-size: 17px; outline: none !important; }
    .columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr)); gap: 8px 32px; min-height: 96px; }
    .columns > div { display: grid; gap: 8px; align-content: start; }
    p { max-width: 100ch; font-size: 15px; line-height: 1.5; }
    .whole { white-space: nowrap; }
    button.sequel { padding: 0; color: var(--accent); text-align: left; }
    .choices { gap: 6px; }
    .choices button { padding: 4px 10px; border-color: var(--edge); text-align: left; }
    .choices [aria-disabled="true"] { cursor: default; }
    .choices .answer { border-color: var(--accent); background: var(--tint); color: var(--accent); }
    .choices [aria-pressed="true"]:not(.answer) { border-color: var(--warn); background: var(--warn-tint); color: var(--warn); }
    /* Its right edge holds still as the labels change, so that a second tap cannot land on Leave. */
    nav { display: flex; gap: 6px; margin-left: auto; }
  `;

  protected override topics = ["tour", "scene", "result", "status"] as const;

  @state() private tour?: Tour;
  /** A tour that has been read, or its fault. It waits for the data, whose arrival would clear a problem. */
  @state() private waiting?: Tour | Error;
  @state() private at = 0;
  /** The reader's choice (−1 if they only asked for the answer), and the question's figures at that time. */
  @state() private guess?: { choice: number; figures?: Map<string, string> };
  private source: string | null = null;
  /** Whether the reader was working in this element. If not, the focus belongs to the host page. */
  private attended = false;
  /** The passage whose scene is in place. */
  private arranged?: Passage;
  private arrangedPoints?: Matrix;
  private readonly figures = this.follow(
    () => {
      const { passage } = this;
      const { result, status } = this.store.state;
      return passage === this.arranged && status === "ready" && passage && result && [passage, result];
    },
    async (passage, result) => ({
      passage,
      values: await measure(passage.text, result, (name, args) => this.ask(name, args)),
    }),
  );

  private get passage(): Passage | undefined {
    const step = this.tour?.steps[this.at];
    return this.guess ? step?.question?.reveal : step;
  }

  override willUpdate() {
    const { store } = this;
    const { tour } = store.state;
    if (tour !== this.source) this.open(tour);
    if (this.waiting && !store.isLoading) this.begin(this.waiting);
    if (this.passage && this.passage === this.arranged) this.mark();
  }

  private mark() {
    const { store, at } = this;
    const { scene, state } = store;
    const drawing =
      scene.points !== this.arrangedPoints && scene.origin === "drawn" && isDrawable(scene)
        ? scene
        : undefined;
    if (state.bookmark?.at === at && state.bookmark.drawing === drawing) return;
    store.update({ bookmark: { tour: this.source as string, at, drawing } });
  }

  private async open(source: string | null) {
    const { store } = this;
    this.source = source;
    this.attended = store.host.matches(":focus-within");
    this.tour = this.waiting = undefined;
    if (store.state.bookmark?.tour !== source) store.update({ bookmark: null });
    store.giveBack();
    if (!source) return;
    const tour = await tourText(source)
      .then((json) => parseTour(json, store.showNames))
      .catch((error: Error) => error);
    if (source === this.source) this.waiting = tour;
  }

  private begin(tour: Tour | Error) {
    const { store } = this;
    this.waiting = undefined;
    if (tour instanceof Error) return store.update({ problem: `The tour cannot be opened. ${tour.message}` });
    this.tour = tour;
    store.borrow();
    const { at = 0, drawing } = store.state.bookmark ?? {};
    this.go(Math.min(at, tour.steps.length - 1), this.attended, drawing);
  }

  private async go(at: number, focus = true, drawing?: Scene) {
    this.at = at;
    this.guess = undefined;
    this.arrange(drawing);
    await this.updateComplete;
    if (focus) this.renderRoot.querySelector("h2")?.focus();
  }

  private async arrange(drawing?: Scene) {
    const { store } = this;
    const passage = this.passage as Passage;
    const { show = USUAL_SHOW, select = [] } = passage.setup;
    this.arranged = undefined;
    store.update({ show: namesIn(show) });
    await store.load(async () => {
      const scene = await sceneOfSetup(passage.setup, store, store.ownScene);
      return passage === this.passage ? scene : undefined;
    });
    if (passage !== this.passage) return;
    this.arranged = passage;
    this.arrangedPoints = store.scene.points;
    if (drawing) store.replace(drawing);
    const selection = select
      .map((number) => number - 1)
      .filter((point) => point < countOf(store.scene.points));
    store.update({ selection: selection.length > 0 ? selection : null });
    this.requestUpdate();
  }

  private choose(choice: number) {
    // A question's figures must have arrived before they can be held still.
    if (this.guess || this.busy) return;
    this.guess = { choice, figures: this.values };
    this.arrange();
  }

  private get values(): Map<string, string> | undefined {
    const { value } = this.figures;
    return value?.passage === this.passage ? value?.values : undefined;
  }

  private get busy(): boolean {
    const coming = ["loading", "working", "ready"].includes(this.store.state.status);
    return coming && !this.values && !this.figures.error;
  }

  private next() {
    if (this.tour?.steps[this.at + 1]) this.go(this.at + 1);
    else this.leave();
  }

  /** The card is about to go, so the focus moves to the button that comes back in its place. */
  private async leave() {
    setTour(this.store, null);
    await new Promise(requestAnimationFrame);
    (this.getRootNode() as ShadowRoot).querySelector<HTMLElement>("sp-tours")?.focus();
  }

  override render() {
    const { tour, at, guess, values, busy } = this;
    if (!tour) return nothing;
    const { title, text, question } = tour.steps[at];
    const waits = question !== undefined && !guess;
    const onward = at + 1 < tour.steps.length ? "Next" : "Finish";
    return html`<section aria-label="Tour" aria-busy=${busy}>
      <div class="row">
        <h2 tabindex="-1">${title}</h2>
        <span class="muted small">${tour.title} · ${at + 1} of ${tour.steps.length}</span>
        <nav aria-label="Steps of the tour">
          <button ?disabled=${at === 0} @click=${() => this.go(at - 1)}>Back</button>
          <button class=${waits ? "" : "primary"} aria-disabled=${waits && busy} @click=${() => (waits ? this.choose(-1) : this.next())}>
            ${waits ? "Show the answer" : onward}
          </button>
          <button class="quiet" aria-label="Leave the tour" title="Leave the tour" @click=${this.leave}>${icon("close")}</button>
        </nav>
      </div>
      <div class="columns">
        <div>
          <p>${filled(text, guess ? guess.figures : values)}</p>
          ${question && this.choices(question.choices, question.answer)}
        </div>
        <p role="status" ?hidden=${!question}>${question && guess ? [verdict(guess.choice, question.answer), filled(question.reveal.text, values)] : nothing}</p>
      </div>
      ${onward === "Finish" && !waits ? this.sequel() : nothing}
    </section>`;
  }

  /** A host that picks its panels has picked its tour too. */
  private sequel() {
    const { store } = this;
    const at = TITLES.findIndex(([id]) => id === this.source);
    const [id, title] = TITLES[at + 1] ?? [];
    if (at < 0 || !id || store.host.hasAttribute("show")) return nothing;
    return html`<p><button class="quiet sequel" @click=${() => setTour(store, id)}>On to “${title}” →</button></p>`;
  }

  private choices(choices: string[], answer: number) {
    const { guess } = this;
    const tick = html`<b role="img" aria-label="(the answer)">✓</b>`;
    const button = (text: string, choice: number) => html`<button
      class=${guess && choice === answer ? "answer" : ""}
      aria-pressed=${guess?.choice === choice} aria-disabled=${!!guess || this.busy} @click=${() => this.choose(choice)}
    >${text}${guess && choice === answer ? tick : nothing}</button>`;
    return html`<div class="row choices" role="group" aria-label="Your prediction">${choices.map(button)}</div>`;
  }
}

/** A list of sizes may take several lines, but 5.4e-4 must not break at its minus. */
const figure = (value = "…") => html`<b class=${value.includes(" / ") ? "" : "whole"}>${value}</b>`;

const filled = (text: string, figures?: Map<string, string>) =>
  split(text).map((part, at) => (at % 2 ? figure(figures?.get(part)) : part));

const verdict = (choice: number, answer: number) =>
  choice < 0 ? nothing : html`<b>${choice === answer ? "Correct." : "Not quite."}</b> `;
