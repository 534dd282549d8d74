// A slide of a presentation. A card that is too tall is shrunk to fit, since a clicker cannot scroll.

import { css, html, LitElement } from "lit";
import { customElement } from "lit/decorators.js";

/** Any smaller could not be read from the back of a room, so the rest is left to scroll. */
const LEAST_SCALE = 0.7;

@customElement("sp-slide")
export class Slide extends LitElement {
  static override styles = css`
    :host { position: relative; overflow: hidden auto; }
    div { position: absolute; inset: 0 0 auto; transform-origin: top; }
    @media print { div { position: static; scale: none !important; } }
  `;

  override render() {
    return html`<div><slot></slot></div>`;
  }

  override firstUpdated() {
    const card = this.renderRoot.querySelector("div") as HTMLElement;
    const sizes = new ResizeObserver(() => {
      card.style.scale = String(
        Math.max(LEAST_SCALE, Math.min(1, (this.clientHeight - 1) / card.offsetHeight)),
      );
    });
    for (const box of [this, card]) sizes.observe(box);
  }
}
