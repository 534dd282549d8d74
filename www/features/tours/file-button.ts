// The button that reads a tour from the user's disk, to take it or to package it.

import { html } from "lit";
import type { Store } from "../../state/store.js";
import { readTourFile } from "./library.js";

export type ChosenTour = Awaited<ReturnType<typeof readTourFile>>;

export function tourFileButton(
  store: Store,
  take: (tour: ChosenTour) => void,
  refuse: (why: string) => void,
) {
  const choose = ({ currentTarget }: Event) =>
    ((currentTarget as Element).nextElementSibling as HTMLElement).click();
  const read = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    // So that the same file can be chosen again once it is mended.
    input.value = "";
    if (file)
      readTourFile(file, store).then(take, (error) => refuse(`The tour cannot be opened. ${error.message}`));
  };
  return html`<button @click=${choose}>Open a tour’s file</button>
    <input type="file" accept=".json,application/json" hidden @change=${read} />`;
}
