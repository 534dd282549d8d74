// The Tours button, and the list that it opens.

import { css, html, LitElement } from "lit";
import { customElement } from "lit/decorators.js";
import type { Store } from "../../state/store.js";
import { dialogHeader } from "../../ui/dialog-header.js";
import { View } from "../../views/view.js";
import { TITLES } from "./library.js";

/** The attribute stays the one record of which tour is on, so that addresses and hosts agree with it. */
export function setTour(store: Store, tour: string | null) {
  if (tour === null) store.host.removeAttribute("tour");
  else store.host.setAttribute("tour", tour);
  store.update({ tour });
}

@customElement("sp-tours")
export class TourMenu extends View {
  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };
  static override styles = css`
    ol { margin: 0; padding-left: 28px; columns: 260px; }
    li button { justify-content: start; width: 100%; min-height: 36px; text-align: left; }
    li::marker { color: var(--muted); }
  `;

  protected override topics = [];

  private get dialog() {
    return this.renderRoot.querySelector("dialog") as HTMLDialogElement;
  }

  override render() {
    const start = (id: string) => {
      this.dialog.close();
      setTour(this.store, id);
    };
    return html`
      <button class="quiet" aria-haspopup="dialog" @click=${() => this.dialog.showModal()}>Tours</button>
      <dialog aria-labelledby="title">
        ${dialogHeader("Guided tours")}
        <p class="muted">Predict, then see. Your own points come back when you leave.</p>
        <ol>${TITLES.map(([id, title]) => html`<li><button class="quiet" @click=${() => start(id)}>${title}</button></li>`)}</ol>
      </dialog>
    `;
  }
}
