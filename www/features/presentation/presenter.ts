// The button that starts a presentation, and the keys and buttons that step through it.

import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { icon } from "../../ui/icons.js";
import { isInDialog, isShortcut, isTyping } from "../../ui/keys.js";
import { menuItemStyles } from "../../ui/styles/menu.js";
import { View } from "../../views/view.js";

/** Clickers send one pair or the other. */
const PAGES: Record<string, number> = { PageDown: 1, PageUp: -1 };
const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

@customElement("sp-present")
export class PresentButton extends View {
  static override styles = menuItemStyles;

  protected override topics = [] as const;

  private start() {
    const { store } = this;
    store.update({ slide: 0 });
    // Where full screen is not allowed, the presentation fills the window.
    if (document.fullscreenEnabled) store.host.requestFullscreen().catch(() => {});
  }

  override render() {
    return html`<button class="choice" @click=${this.start}>${icon("present")}Present</button>`;
  }
}

@customElement("sp-presenter")
export class Presenter extends View {
  static override styles = css`
    :host { display: contents; }
    nav { position: fixed; right: 14px; bottom: 8px; z-index: 4; display: flex; align-items: center; gap: 2px; }
    nav { border-radius: 6px; outline: none !important; background: var(--page); color: var(--muted); }
    button { padding: 0; }
    @media print { nav { display: none; } }
  `;

  @property({ attribute: false }) count = () => 1;

  protected override topics = ["slide", "show"] as const;

  /** Whether the focus was last moved by Tab. A slider that was only dragged must not take a clicker's arrows. */
  private tabbing = false;
  private presenting = false;

  protected override listen(signal: AbortSignal) {
    const { host } = this.store;
    addEventListener("keydown", this.key, { capture: true, signal });
    addEventListener("keydown", this.escape, { signal });
    addEventListener("pointerdown", () => (this.tabbing = false), { capture: true, signal });
    host.addEventListener("fullscreenchange", () => host.matches(":fullscreen") || this.stop(), { signal });
  }

  private isOurs(event: KeyboardEvent): boolean {
    return this.presenting && !isInDialog(event) && !isShortcut(event);
  }

  private readonly key = (event: KeyboardEvent) => {
    if (!this.isOurs(event)) return;
    this.tabbing ||= event.key === "Tab";
    const by = PAGES[event.key] ?? (this.tabbing || isTyping(event) ? undefined : ARROWS[event.key]);
    if (!by) return;
    event.preventDefault();
    event.stopPropagation();
    this.step(by);
  };

  private readonly escape = (event: KeyboardEvent) => {
    if (this.isOurs(event) && event.key === "Escape" && !event.defaultPrevented) this.stop();
  };

  /** A tour that is on takes the step for itself. */
  private step(by: number) {
    const { store } = this;
    const free = store.host.dispatchEvent(new CustomEvent("sp-step", { detail: by, cancelable: true }));
    const slide = (store.state.slide ?? 0) + by;
    if (free && !store.state.show && slide >= 0 && slide < this.count()) store.update({ slide });
  }

  private stop() {
    this.store.update({ slide: null });
    if (this.store.host.matches(":fullscreen")) document.exitFullscreen();
  }

  override render() {
    const { slide, show } = this.store.state;
    if (slide === null) return nothing;
    const steps = html`
      <button class="quiet" aria-label="Previous slide" @click=${() => this.step(-1)}>${icon("back")}</button>
      <span role="status">${slide + 1} of ${this.count()}</span>
      <button class="quiet" aria-label="Next slide" @click=${() => this.step(1)}>${icon("next")}</button>
    `;
    return html`<nav aria-label="Presentation" tabindex="-1">
      ${show ? nothing : steps}
      <button class="quiet" aria-label="Stop presenting" title="Stop presenting" @click=${this.stop}>${icon("close")}</button>
    </nav>`;
  }

  override updated() {
    const presenting = this.store.state.slide !== null;
    if (presenting && !this.presenting) {
      this.tabbing = false;
      this.renderRoot.querySelector("nav")?.focus();
    }
    this.presenting = presenting;
  }
}
