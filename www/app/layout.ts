// Lays out the parts and tabs that `show` asks for.

import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { keyed } from "lit/directives/keyed.js";
import { icon } from "../ui/icons.js";
import { prefersStillness } from "../ui/motion.js";
import { Size } from "../ui/plot/size.js";
import { tokens } from "../ui/styles/tokens.js";
import type { Part, Place, Tab } from "../views/feature.js";
import { View } from "../views/view.js";
import { PARTS, SLIDES, TABS } from "./features.js";
import { layoutStyles, PHONE_WIDTH } from "./layout-styles.js";
import { mediaStyles } from "./media-styles.js";
import "../ui/menu.js";
import "./slide.js";

/** A presentation is laid out at about this size, and enlarged to fill the screen. */
const SLIDE = { width: 1120, height: 630 };

@customElement("sp-layout")
export class Layout extends View {
  static override styles = [layoutStyles, mediaStyles, tokens];

  @property({ attribute: false }) standalone = false;

  protected override topics = ["show", "tab", "dark", "scene", "slide", "optionsOpen", "tour"] as const;
  private readonly size = new Size(this);
  private presented = false;

  protected override listen(signal: AbortSignal) {
    addEventListener("resize", () => this.presented && this.requestUpdate(), { signal });
  }

  private shown = ({ names, when }: Part) =>
    (names.length === 0 || names.some((name) => this.store.shows(name))) &&
    when?.(this.store.scene) !== false;

  private count(...places: Place[]): number {
    return PARTS.filter((part) => places.includes(part.place) && this.shown(part)).length;
  }

  /** Each keeps its slot, and so its state, while others come and go. Lit's `repeat` leaks a node for each that goes. */
  private slots(place: Place) {
    return PARTS.filter((part) => part.place === place).map((part) =>
      this.shown(part) ? part.view : nothing,
    );
  }

  private cards({ cards }: Tab) {
    return Object.entries(cards).map(([name, view]) => (this.store.shows(name) ? view : nothing));
  }

  private box(classes: string, ...places: Place[]) {
    if (this.count(...places) === 0) return nothing;
    return html`<div class=${classes}>${places.map((place) => this.slots(place))}</div>`;
  }

  override render() {
    const { store, standalone } = this;
    const { dark, show, slide, optionsOpen } = store.state;
    const presenting = slide !== null;
    const framed = standalone && window.parent !== window;
    const top = standalone && !framed && !presenting;
    const zoom = Math.max(1, Math.min(innerWidth / SLIDE.width, innerHeight / SLIDE.height));
    // A host that picks its panels has picked what there is to present, and wants its options in sight.
    const card = presenting && !show ? SLIDES[slide] : undefined;
    const classes = { frame: true, dark, standalone, framed, top, presenting };
    const sheet = {
      sheet: true,
      tabular: (store.scene.table ?? store.scene.network) !== undefined,
      unfolded: optionsOpen,
      touring: store.state.tour !== null,
    };
    // reveal.js would take a stroke for a swipe to the next slide.
    return html`<div class=${classMap(classes)} .style=${`--zoom: ${zoom}`} lang="en" data-prevent-swipe>
      <div class=${classMap(sheet)} .style=${`--panels: ${Math.max(1, this.count("panels"))}`}>
        ${this.header()}
        ${this.box("banner", "guide")}
        ${this.toolbar()}
        <div class="bench">
          ${this.box("banner", "banner")}
          ${card ? html`<sp-slide class="slide">${card}</sp-slide>` : this.box("panels", "panels")}
          ${this.box("controls", "controls", "scale", "switches")}
          ${show || optionsOpen ? this.box("options", "options") : nothing}
          ${this.box(store.shows("verdict") ? "verdict reserved" : "verdict", "verdict")}
        </div>
        ${show ? html`<div class="cards">${TABS.map((tab) => this.cards(tab))}</div>` : nothing}
        ${show || presenting ? nothing : this.tabs()}
      </div>
    </div>`;
  }

  override updated() {
    const presenting = this.store.state.slide !== null;
    if (this.presented && !presenting) this.renderRoot.querySelector<HTMLElement>("[slot=opener]")?.focus();
    this.presented = presenting;
  }

  private header() {
    const { standalone, store } = this;
    // A page in a tour keeps its menu, so that the tour can be presented or printed.
    const touring = standalone && window.parent === window && store.state.tour !== null;
    const titled = touring || (standalone && !store.state.show);
    const title = html`<h1 class=${titled ? "" : "unseen"}>Spectral clustering <span>playground</span></h1>`;
    const hasMenu = touring || store.shows("present");
    const folds = hasMenu && this.size.width <= PHONE_WIDTH;
    const links = html`<div class="links" slot=${folds ? nothing : "beside"}>${this.slots("header")}</div>`;
    const menu = html`<sp-menu>
      <button slot="opener" class="quiet" aria-label="Menu" title="Present, print, and dark theme">${icon("menu")}</button>
      ${links}${this.slots("menu")}
    </sp-menu>`;
    if (!hasMenu && this.count("start", "header") === 0) return standalone ? title : nothing;
    return html`<div class="header ${titled ? "titled" : ""}">
      ${standalone ? title : nothing}
      ${titled && !touring ? html`<p class="tagline muted">Two ways to find groups. Can you fool them?</p>` : nothing}
      ${this.slots("start")}
      ${hasMenu ? menu : links}
    </div>`;
  }

  private toolbar() {
    const [data, tools] = [this.count("data") > 0, this.count("tools") > 0];
    if (!data && !tools) return nothing;
    const drawLabel = data ? "or draw your own" : "Draw on a plot";
    return html`<div class="toolbar">
      ${data ? html`<div class="data"><p class="prompt">Pick a data set</p>${this.slots("data")}</div>` : nothing}
      ${tools ? html`<div class="tools"><p class="prompt">${drawLabel}</p>${this.slots("tools")}</div>` : nothing}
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
    const behavior = prefersStillness() ? "instant" : "smooth";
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
