import { html } from "lit";
import { icon } from "./icons.js";

const close = ({ target }: Event) => (target as Element).closest("dialog")?.close();

/** A dialog's heading, for its `aria-labelledby="title"`, and the button that closes it. */
export const dialogHeader = (title: string) =>
  html`<header>
    <h2 id="title" tabindex="-1">${title}</h2>
    <button class="quiet" aria-label="Close" @click=${close}>${icon("close")}</button>
  </header>`;
