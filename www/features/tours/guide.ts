// Opens the tour that the element names, lends it the playground, and offers the way back to it.

import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { View } from "../../views/view.js";
import { Attempt } from "./attempt.js";
import { describeScore } from "./marking.js";
import "./card.js";
import { Lms } from "./course/lms.js";
import { findTour, setTour, TITLES } from "./library.js";
import type { OpenTable } from "./setup.js";
import type { Tour } from "./tour.js";

@customElement("sp-guide")
export class Guide extends View {
  static override styles = css`
    :host { display: contents; }
    .onward button { min-height: 24px; padding: 0; color: var(--accent); text-align: left; }
  `;

  @property({ attribute: false }) openTable!: OpenTable;

  protected override topics = ["tour", "status", "bookmark", "scene"] as const;

  @state() private attempt?: Attempt;
  /** A tour that has been read, or its fault. It waits for the data, whose arrival would clear a problem. */
  @state() private waiting?: Tour | Error;
  /** Whether the reader has asked once to clear their answers. */
  @state() private clearing = false;
  private source: string | null = null;
  private attended = false;
  private lms?: Lms;

  protected override listen(signal: AbortSignal) {
    const { store } = this;
    const follow = () => store.state.tour !== this.source && this.open(store.state.tour);
    // At once, or a tour that is taken away and given again would pass for one that had stayed.
    signal.addEventListener("abort", store.subscribe(["tour"], follow));
    follow();
    const reported = store.host.getAttribute("scorm");
    if (reported !== null) this.lms ??= new Lms(reported, () => this.requestUpdate());
  }

  override willUpdate() {
    if (this.waiting && !this.store.isLoading) this.begin(this.waiting);
  }

  private async open(source: string | null) {
    const { store, attempt } = this;
    if (attempt?.tour.homework) {
      store.update({ shelved: new Map(store.state.shelved).set(attempt.bookmark.tour, attempt.bookmark) });
    }
    this.source = source;
    this.attended = store.host.matches(":focus-within");
    this.attempt = this.waiting = undefined;
    // A host that takes a tour away, and gives it again, starts it afresh.
    if (attempt && store.state.bookmark === attempt.bookmark) store.update({ bookmark: null });
    store.giveBack();
    if (attempt) this.handOver(attempt);
    if (!source) return;
    const tour = await findTour(source, store).then(
      (found) => found.tour,
      (error: Error) => error,
    );
    if (source === this.source) this.waiting = tour;
  }

  /** The reader's drawings outlast the tour. The one that they finished on stays, if Undo is there to go back. */
  private handOver({ drawings, bookmark, isLast }: Attempt) {
    const { store } = this;
    if (drawings.length === 0) return;
    store.offerRedo(drawings);
    const finishedOn = bookmark.finished && isLast && drawings.at(-1) === bookmark.drawings?.[bookmark.at];
    if (finishedOn && !this.source && store.shows("tools")) store.redo();
  }

  private begin(tour: Tour | Error) {
    const { store } = this;
    const source = this.source as string;
    this.waiting = undefined;
    if (tour instanceof Error) return store.update({ problem: `The tour cannot be opened. ${tour.message}` });
    const kept =
      store.state.bookmark?.tour === source ? store.state.bookmark : store.state.shelved.get(source);
    const lms = this.lms?.tour === source ? this.lms : undefined;
    store.borrow(kept?.about);
    const bookmark = lms?.resume(kept) ?? kept ?? { tour: source, at: 0, answers: {} };
    this.attempt = new Attempt(store, tour, bookmark, lms);
  }

  /** The card is about to go, so the focus moves to the button that can bring it back. */
  private async leave() {
    const { store } = this;
    const { tour, bookmark, gradebook, score } = this.attempt as Attempt;
    const over = bookmark.finished && !tour.homework && !gradebook;
    const kept = over ? { tour: bookmark.tour, at: 0, answers: {}, about: bookmark.about } : bookmark;
    const standing = tour.homework && score.total > 0 ? describeScore(score) : undefined;
    const inMenu = TITLES.has(bookmark.tour) && !store.host.hasAttribute("show");
    store.update({ bookmark: inMenu && !tour.homework ? null : { ...kept, left: tour.title, standing } });
    setTour(store, null);
    await new Promise(requestAnimationFrame);
    const menu = (this.getRootNode() as ShadowRoot).querySelector<HTMLElement>("sp-tours");
    (this.renderRoot.querySelector("button") ?? menu)?.focus();
  }

  /** Homework keeps its answers until the reader asks for this. */
  private restart() {
    const { tour, bookmark } = this.attempt as Attempt;
    this.attended = true;
    this.clearing = false;
    this.attempt = new Attempt(this.store, tour, { tour: bookmark.tour, at: 0, answers: {} });
  }

  override render() {
    const { attempt, lms } = this;
    return html`
      ${lms?.trouble ? html`<p class="warning" role="alert">${lms.trouble}</p>` : nothing}
      ${attempt ? keyed(attempt, this.card(attempt)) : this.wayBack()}
    `;
  }

  private card(attempt: Attempt) {
    return html`<sp-tour-card .attempt=${attempt} .openTable=${this.openTable} .attended=${this.attended} @leave=${this.leave} @focusout=${() => (this.clearing = false)}>
      ${attempt.tour.homework ? this.again(attempt) : this.sequel()}
    </sp-tour-card>`;
  }

  /** A course counts its own attempts. */
  private again({ gradebook }: Attempt) {
    if (gradebook) return nothing;
    if (this.clearing) return onward("Press again to lose all your answers", () => this.restart());
    return onward("Clear my answers and start again", () => (this.clearing = true));
  }

  /** A host that picks its panels has picked its tour too. */
  private sequel() {
    const { store } = this;
    const titles = [...TITLES];
    const at = titles.findIndex(([id]) => id === this.source);
    const [id, title] = titles[at + 1] ?? [];
    if (at < 0 || !id || store.host.hasAttribute("show")) return nothing;
    return onward(`On to “${title}” →`, () => setTour(store, id));
  }

  private wayBack() {
    const { store } = this;
    const { bookmark } = store.state;
    if (this.source) return nothing;
    // Without the tools, nothing would lead back from the drawing.
    const offered = store.history.future.at(-1)?.offered && store.shows("tools");
    return [
      bookmark?.left
        ? onward(`Open “${bookmark.left}” again`, () => setTour(store, bookmark.tour), bookmark.standing)
        : nothing,
      offered ? onward("Bring back what you drew in the tour", () => store.redo()) : nothing,
    ];
  }
}

const onward = (label: string, act: () => void, before = "") =>
  html`<p class="onward">${before} <button class="quiet" @click=${act}>${label}</button></p>`;
