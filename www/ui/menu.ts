// A button that unfolds more controls. The popover attribute would do this, but needs Safari 17.

import { css, html, LitElement } from "lit";
import { customElement } from "lit/decorators.js";
import { isInDialog } from "./keys.js";
import { Popup } from "./popup.js";

/**
 * The child in the slot "opener" is the button, and those in the slot "beside" stay out in front of it.
 * Pressing a button of the class "choice" closes the menu.
 */
@customElement("sp-menu")
export class Menu extends LitElement {
  static override styles = css`
    :host { position: relative; display: flex; align-items: center; gap: 4px; }
    div { position: absolute; top: calc(100% + 4px); right: 0; z-index: 6; display: grid; gap: 2px; box-sizing: border-box; }
    div { width: max-content; padding: 6px; border: 1px solid var(--line); border-radius: var(--radius); }
    div { background: var(--surface); box-shadow: var(--shadow); font-size: 14px; }
    div[hidden] { display: none; }
    @media print { :host { display: none !important; } }
  `;

  private readonly popup = new Popup(this);

  constructor() {
    super();
    this.addEventListener("click", (event) => {
      const path = event.composedPath();
      const inside = path.slice(0, path.indexOf(this)) as Element[];
      const pressed = inside.find((node) => node.matches?.("[slot=opener], button.choice"));
      if (pressed && this.popup.isOpen) this.leave();
      else if (pressed === this.opener) this.popup.open();
    });
    this.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.popup.isOpen || isInDialog(event)) return;
      event.stopPropagation();
      this.leave();
    });
    this.addEventListener("focusout", ({ relatedTarget }) => {
      // Safari does not focus a button that is clicked, so the focus going nowhere is no sign of leaving.
      if (relatedTarget && !this.contains(relatedTarget as Node)) this.popup.close();
    });
  }

  private get opener(): HTMLElement {
    return this.querySelector("[slot=opener]") as HTMLElement;
  }

  private leave() {
    this.opener.focus({ preventScroll: true });
    this.popup.close();
  }

  override render() {
    return html`<slot name="beside"></slot><slot name="opener"></slot>
      <div part="list" ?hidden=${!this.popup.isOpen}><slot></slot></div>`;
  }

  override updated() {
    this.opener.ariaExpanded = String(this.popup.isOpen);
  }
}
