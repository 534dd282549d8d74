// The name of a main control, over a few words on what it does or how it stands, and its slider's track.

import { css, html } from "lit";
import type { TermName } from "./glossary.js";
import { term } from "./term.js";

export const nameStyles = css`
  :host { display: flex; align-items: center; gap: 0 12px; }
  .name { flex: none; display: grid; color: var(--muted); font-size: 12px; line-height: 1.3; }
  .name b { color: var(--ink); font-size: 16px; font-weight: 600; }
  @container (max-width: 660px) {
    :host { column-gap: 8px; }
    .name { font-size: 11px; }
    .name b { font-size: 14px; }
  }
`;

export const controlName = (about: TermName, name: string, note: unknown) =>
  html`<span class="name"><b>${term(about, name)}</b><span>${note}</span></span>`;

export const sliderControlStyles = css`
  ${nameStyles}
  :host { flex-wrap: wrap; }
  /* Wide enough for any value, or the track would change its length under the thumb. */
  .name { width: 9.2em; white-space: nowrap; }
  .track { position: relative; flex: 1 1 140px; height: 46px; color: var(--muted); font-size: 11.5px; container-type: inline-size; }
  .track input { position: relative; width: 100%; height: 30px; outline-offset: -3px; border-radius: 15px; }
  .track > span { position: absolute; bottom: 1px; white-space: nowrap; }
  .long { right: 0; }
  .short { left: 0; }
  .mark { translate: -50%; }
  .mark::before { content: ""; display: block; width: 1px; height: 7px; margin: auto; background: var(--muted); }
  @container (max-width: 440px) { .track > .mark > * { display: none; } .track > .mark { bottom: 17px; } }
  @container (max-width: 660px) {
    :host { order: -1; flex-basis: 100% !important; }
    .name { width: 8.6em; }
  }
`;

/** A name under the place that lies this share of the way along a track. */
export const trackMark = (share: number, name: unknown) =>
  html`<span class="mark" .style=${`left: calc(8px + (100% - 16px) * ${share})`}><span>${name}</span></span>`;
