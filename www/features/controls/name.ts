// The name of a main control, over a few words on what it does or how it stands.

import { css, html } from "lit";
import type { TermName } from "../../ui/glossary.js";
import { term } from "../../ui/term.js";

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
