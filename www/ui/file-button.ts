// A button that asks for files. The platform's own control cannot be styled, and shows the last file's name.

import { html } from "lit";

interface FileButton {
  label: string;
  take(files: File[]): void;
  accept?: string;
  multiple?: boolean;
  /** Whether it is the dialog's main action, which also takes the focus. */
  primary?: boolean;
}

export function fileButton({ label, take, accept = "", multiple, primary }: FileButton) {
  const open = ({ currentTarget }: Event) =>
    ((currentTarget as Element).nextElementSibling as HTMLElement).click();
  const chosen = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    // Otherwise the same file, once corrected, could not be chosen again.
    input.value = "";
    if (files.length > 0) take(files);
  };
  // The chooser's own `cancel` would pass for that of the dialog around it.
  return html`<button class=${primary ? "primary" : ""} ?autofocus=${primary} @click=${open}>${label}</button>
    <input type="file" hidden accept=${accept} ?multiple=${multiple} @change=${chosen} @cancel=${(event: Event) => event.stopPropagation()} />`;
}
