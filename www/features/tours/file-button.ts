// The button that reads a tour from the user's disk, to take it or to package it.

import type { Store } from "../../state/store.js";
import { fileButton } from "../../ui/file-button.js";
import { readTourFiles } from "./library.js";

export type ChosenTour = Awaited<ReturnType<typeof readTourFiles>>;

export function tourFileButton(
  store: Store,
  take: (tour: ChosenTour) => void,
  refuse: (why: string) => void,
) {
  const read = (files: File[]) =>
    readTourFiles(files, store).then(take, (error) => refuse(`The tour cannot be opened. ${error.message}`));
  return fileButton({ label: "Open a tour’s file", multiple: true, take: read });
}
