import { css } from "lit";

/** For a view whose buttons are listed in an sp-menu. The one with a slot opens it. */
export const menuItemStyles = css`
  :host { display: grid; gap: 2px; }
  button:not([slot]) { justify-content: start; gap: 8px; min-height: 34px; padding: 0 10px 0 8px; }
  button:not([slot], [aria-pressed="true"]) { border-color: transparent; background: none; }
  button:not([slot]):hover:enabled { border-color: transparent; background: var(--grid); }
  hr { width: 100%; margin: 4px 0; border: 0; border-top: 1px solid var(--line); }
  .heading { padding: 2px 8px; color: var(--muted); font-size: 12px; }
`;
