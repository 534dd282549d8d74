// A word that explains itself on hover, on focus and on a tap.

import { css, html, LitElement, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { findTerms, GLOSSARY, type TermName } from "./glossary.js";
import { Popup } from "./popup.js";

/** Pixels that the explanation keeps from the window's edges. */
const MARGIN = 8;

export const term = (name: TermName, text: unknown = name) => html`<sp-term .name=${name}>${text}</sp-term>`;

/** Plain text, with the first use of each term marked. */
export const explained = (text: string) =>
  findTerms(text).map((run) => (run.name ? term(run.name, run.text) : run.text));

@customElement("sp-term")
export class Term extends LitElement {
  static override styles = css`
    .word { white-space: nowrap; border-radius: 2px; cursor: help; text-decoration: underline dotted var(--edge) 1px; text-underline-offset: 0.22em; }
    .word:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
    /* The clear border bridges the way from the word, so that the pointer can move onto the explanation. */
    .tip { position: fixed; inset: 0 auto auto 0; z-index: 20; width: max-content; max-width: min(300px, 100vw - 16px); }
    .tip { border-block: 6px solid transparent; }
    .tip span { display: block; padding: 8px 12px; border-radius: var(--radius); background: var(--ink); color: var(--surface); }
    .tip span { font: 400 13.5px/1.45 var(--font); letter-spacing: 0; text-align: left; white-space: normal; }
    .tip span { outline: 1px solid transparent; box-shadow: var(--shadow); }
    @media print { .word { text-decoration: none; } .tip { display: none; } }
  `;

  @property({ attribute: false }) name: TermName = "spectral";

  private readonly popup = new Popup(this);

  constructor() {
    super();
    this.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && this.open());
    this.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && this.popup.close());
    this.addEventListener("focusin", this.open);
    this.addEventListener("focusout", () => this.popup.close());
    this.addEventListener("click", (event) => {
      // In a field's label, the tap would go on to bring up a keyboard or a list.
      if (!this.closest("label")?.querySelector("[type=checkbox]")) event.preventDefault();
      this.open();
    });
  }

  private open() {
    const options = this.popup.open();
    addEventListener("keydown", ({ key }) => key === "Escape" && this.popup.close(), options);

    addEventListener("scroll", () => this.updated(), options);
  }

  override render() {
    const { meaning } = GLOSSARY[this.name];
    const tip = html`<span class="tip" role="tooltip"><span>${meaning}</span></span>`;
    const word = html`<span class="word" tabindex="0" aria-description=${meaning}><slot></slot></span>`;
    return [word, this.popup.isOpen ? tip : nothing];
  }

  /** Measured, because any ancestor may have moved or scaled what "fixed" is relative to. */
  override updated() {
    const tip = this.renderRoot.querySelector<HTMLElement>(".tip");
    if (!tip) return;
    tip.style.translate = "";
    const [word, box] = [this.getBoundingClientRect(), tip.getBoundingClientRect()];
    const zoom = box.width / tip.offsetWidth;
    const furthest = document.documentElement.clientWidth - box.width - MARGIN;
    const left = Math.max(MARGIN, Math.min(word.left, furthest));
    // Above, where it hides neither the plot under a heading nor the rest of a sentence.
    const top = word.top - box.height >= 0 ? word.top - box.height : word.bottom;
    tip.style.translate = `${(left - box.left) / zoom}px ${(top - box.top) / zoom}px`;
  }
}
