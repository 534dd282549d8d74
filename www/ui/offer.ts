// Hands a file or some text to the user. A frame's host may block downloads without a sign, so there the content
// is also shown, to be selected and copied.

import { css, html, LitElement } from "lit";
import { customElement, property } from "lit/decorators.js";
import { dialogHeader } from "./dialog-header.js";
import { controlStyles } from "./styles/controls.js";

/** A text box with more than this in it holds up the page. */
const MOST_TEXT_BYTES = 2_000_000;

export const dataUrl = (content: Blob): Promise<string> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.readAsDataURL(content);
  });

/** Says how it went. Where the clipboard is barred, `select` selects the text instead. */
export async function copyText(text: string, select: () => void): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return "Copied.";
  } catch {
    select();
    return "This page may not use the clipboard. The text is selected: copy it with Ctrl+C or ⌘C.";
  }
}

export async function offer(opener: LitElement, name: string, content: Blob) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Browsers read the blob some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (window.parent === window) return;
  const shown = Object.assign(new OfferedFile(), { name });
  if (content.type === "image/png") shown.picture = await dataUrl(content);
  else if (content.size <= MOST_TEXT_BYTES && content.type !== "application/zip")
    shown.text = await content.text();
  opener.renderRoot.append(shown);
}

@customElement("sp-offered-file")
export class OfferedFile extends LitElement {
  static override styles = [
    controlStyles,
    css`
      :host { position: absolute; }
      textarea { white-space: pre; }
      img { max-width: 100%; max-height: 55vh; margin: auto; border: 1px solid var(--line); }
    `,
  ];

  @property() name = "";
  @property() text = "";
  @property() picture = "";

  override firstUpdated() {
    this.renderRoot.querySelector("dialog")?.showModal();
    this.renderRoot.querySelector("textarea")?.select();
  }

  override render() {
    return html`<dialog aria-labelledby="title" @close=${this.remove}>
      ${dialogHeader(`If ${this.name} did not download`)}
      ${this.content()}
    </dialog>`;
  }

  private content() {
    const cause = "The page around the playground may block downloads.";
    if (this.picture) {
      return html`<p>${cause} Right-click or long-press the picture to copy or save it.</p>
        <img src=${this.picture} alt=${this.name} />`;
    }
    if (!this.text)
      return html`<p>${cause} This file cannot be shown as text: open the playground in its own tab.</p>`;
    return html`<p>${cause} Copy this text, and save it as ${this.name}.</p>
      <textarea readonly rows="10" aria-label=${this.name} .value=${this.text}></textarea>`;
  }
}
