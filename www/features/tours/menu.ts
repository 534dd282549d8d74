// The Tours button, and the list that it opens.

import { css, html, LitElement, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { dialogHeader } from "../../ui/dialog-header.js";
import { View } from "../../views/view.js";
import { tourFileButton } from "./file-button.js";
import { setTour, TITLES } from "./library.js";

@customElement("sp-tours")
export class TourMenu extends View {
  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };
  static override styles = css`
    ol { margin: 0; padding-left: 28px; columns: 260px; }
    li button { justify-content: start; width: 100%; min-height: 36px; text-align: left; }
    li::marker { color: var(--muted); }
  `;

  protected override topics = [];

  @state() private fault = "";

  private get dialog() {
    return this.renderRoot.querySelector("dialog") as HTMLDialogElement;
  }

  private start(source: string) {
    this.dialog.close();
    setTour(this.store, source);
  }

  override render() {
    const item = ([id, title]: string[]) =>
      html`<li><button class="quiet" @click=${() => this.start(id)}>${title}</button></li>`;
    const file = tourFileButton(
      this.store,
      ({ source }) => this.start(source),
      (fault) => (this.fault = fault),
    );
    return html`
      <button class="quiet" aria-haspopup="dialog" @click=${() => this.dialog.showModal()}>Tours</button>
      <dialog aria-labelledby="title" @close=${() => (this.fault = "")}>
        ${dialogHeader("Guided tours")}
        <p class="muted">Predict, then see. Your own points come back when you leave.</p>
        <ol>${[...TITLES].map(item)}</ol>
        <div class="row">${file}</div>
        ${this.fault ? html`<p class="warning" role="alert">${this.fault}</p>` : nothing}
      </dialog>
    `;
  }
}
