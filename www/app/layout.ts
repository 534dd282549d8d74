// Lays out the parts and tabs that `show` asks for.

import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { tokens } from "../ui/styles/tokens.js";
import type { Part, Tab } from "../views/feature.js";
import { View } from "../views/view.js";
import { PARTS, TABS } from "./features.js";
import { layoutStyles } from "./layout-styles.js";

const TITLE = "Spectral clustering playground";

@customElement("sp-layout")
export class Layout extends View {
  static override styles = [layoutStyles, tokens];

  @property({ attribute: false }) standalone = false;

  protected override topics = ["show", "tab", "dark", "scene"] as const;

  private shown = ({ names, when }: Part) =>
    (names.length === 0 || names.some((name) => this.store.shows(name))) &&
    when?.(this.store.scene) !== false;

  private parts(place: Part["place"]): Part[] {
    return PARTS.filter((part) => part.place === place && this.shown(part));
  }

  /** Each keeps its slot, and so its state, while others come and go. Lit's `repeat` leaks a node for each that goes. */
  private slots(parts: Part[]) {
    return parts.map((part) => (this.shown(part) ? part.view : nothing));
  }

  private cards({ cards }: Tab) {
    return Object.entries(cards).map(([name, view]) => (this.store.shows(name) ? view : nothing));
  }

  private place(place: Part["place"], classes: string = place) {
    const parts = PARTS.filter((part) => part.place === place);
    return parts.some(this.shown) ? html`<div class=${classes}>${this.slots(parts)}</div>` : nothing;
  }

  override render() {
    const { dark, show } = this.store.state;
    const top = this.standalone && window.parent === window;
    const hasToolbar = this.parts("data").length + this.parts("tools").length > 0;
    // reveal.js would take a stroke for a swipe to the next slide.
    return html`<div class="frame ${dark ? "dark" : ""} ${this.standalone ? "standalone" : ""} ${top ? "top" : ""}" lang="en" data-prevent-swipe>
      <div class="sheet ${this.store.scene.table ? "tabular" : ""}" .style=${`--panels: ${Math.max(1, this.parts("panels").length)}`}>
        ${this.header()}
        ${hasToolbar ? html`<div class="row toolbar">${this.place("data")}${this.place("tools")}</div>` : nothing}
        ${this.place("banner")}
        ${this.place("panels")}
        ${this.place("controls")}
        ${this.place("scale")}
        ${this.place("verdict", this.store.shows("verdict") ? "verdict reserved" : "verdict")}
        ${this.place("options")}
        ${show ? TABS.map((tab) => this.cards(tab)) : this.tabs()}
      </div>
    </div>`;
  }

  private header() {
    const bare = this.place("header", "row header bare");
    if (!this.standalone) return bare;
    if (this.store.state.show) return html`<h1 class="unseen">${TITLE}</h1>${bare}`;
    return html`<div class="row header">
      <h1>${TITLE}</h1>
      <p class="tagline muted">k-means groups what is close. Spectral clustering groups what is connected.</p>
      ${this.parts("start").map((part) => part.view)}
      ${this.parts("header").map((part) => part.view)}
    </div>`;
  }

  private tabs() {
    const { store } = this;
    const open = TABS.find(({ id }) => id === store.state.tab);
    return html`
      <div class="tabs" role="tablist" aria-label="In depth" @keydown=${this.moveFocus}>
        ${TABS.map(
          (tab) => html`<button
            role="tab" id=${tab.id} aria-selected=${tab === open} tabindex=${tab === (open ?? TABS[0]) ? 0 : -1}
            @click=${() => this.toggle(tab === open ? null : tab.id)}
          >${tab.title}</button>`,
        )}
      </div>
      ${open && keyed(open.id, html`<div class="tab" role="tabpanel" aria-labelledby=${open.id}>${this.cards(open)}</div>`)}
    `;
  }

  private async toggle(tab: string | null) {
    this.store.update({ tab });
    if (!tab || !this.standalone || window.parent !== window) return;
    // The tab opens below the fold, where it would seem that nothing had happened.
    await new Promise(requestAnimationFrame);
    const behavior = matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth";
    this.renderRoot.querySelector(".tab")?.scrollIntoView({ block: "nearest", behavior });
  }

  private moveFocus(event: KeyboardEvent) {
    const buttons = [...this.renderRoot.querySelectorAll<HTMLElement>("[role=tab]")];
    const at = buttons.indexOf(event.target as HTMLElement);
    const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    buttons.at(next % buttons.length)?.focus();
  }
}
