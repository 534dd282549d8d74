import { html } from "lit";
import { colorOf, shapeOf } from "./palette.js";

/** A cluster's marker, to stand in a line of text. */
export const marker = (slot: number, dark: boolean) =>
  html`<svg width="12" height="12" viewBox="-1.5 -1.5 3 3" aria-hidden="true">
    <path d=${shapeOf(slot)} fill=${colorOf(slot, dark)} />
  </svg>`;
