import { css } from "lit";

/** The side of the picture, in pixels. */
export const CHIP_PICTURE = 32;

/** For a button with a picture above its label. */
export const chipStyles = css`
  button.chip { flex: none; flex-direction: column; gap: 0; min-width: 58px; height: 58px; padding: 2px 5px; font-size: 12px; }
  button.chip:not([aria-pressed="true"], [aria-expanded="true"], :hover) { border-color: transparent; background: none; }
  button.chip svg { width: ${CHIP_PICTURE}px; height: ${CHIP_PICTURE}px; }
  button.chip .icon { padding: 5px; color: var(--muted); stroke-width: 1.3; }
  @container (max-width: 660px) {
    button.chip { min-width: 40px; height: 52px; padding: 0 3px; font-size: 11px; }
  }
`;

/** For a row of buttons with an icon above the label. */
export const toolStyles = css`
  :host { display: flex; gap: 2px; }
  button { flex-direction: column; gap: 3px; min-width: 50px; height: 52px; padding: 0 4px; font-size: 12px; }
  @container (max-width: 660px) {
    button { flex: auto; flex-direction: row; min-width: 32px; height: 34px; }
  }
`;
