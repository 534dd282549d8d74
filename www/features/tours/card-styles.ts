// The look of a tour's card.

import { css } from "lit";

export const cardStyles = css`
  section { position: relative; display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; padding: 8px 12px 16px 16px; }
  section { border: 1px solid var(--line); border-left: 4px solid var(--accent); }
  section { border-radius: var(--radius); background: var(--surface); overflow-wrap: anywhere; }
  /* The buttons keep their corner whatever the title, so that Next stays under the finger. */
  header { display: grid; grid-template-columns: auto minmax(4em, 1fr) auto; align-items: baseline; gap: 2px var(--gap); }
  h2 { font-size: 1.2em; outline: none !important; }
  nav { display: flex; gap: 6px; align-self: start; }
  .columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 27em), 1fr)); gap: 8px 32px; min-height: 5.5em; }
  .columns > div { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; align-content: start; justify-items: start; }
  .columns p { max-width: min(100%, 100ch); font-size: 1.07em; line-height: 1.5; }
  .whole { white-space: nowrap; }
  math { font-size: 1.1em; }
  math.tml-display { margin: 4px 0; overflow: auto hidden; }
  button[aria-disabled="true"] { cursor: default; }
  button.link { min-height: 24px; padding: 0; border: 0; background: none; color: var(--accent); text-align: left; }

  .choices { gap: 6px; }
  .choices button { padding: 4px 10px; border-color: var(--edge); text-align: left; }
  .choices .answer { border-color: var(--accent); background: var(--tint); color: var(--accent); }
  .choices [aria-pressed="true"]:not(.answer) { border-color: var(--warn); background: var(--warn-tint); color: var(--warn); }
  .goal ul { margin: 0; padding: 0; list-style: none; }
  .goal li { display: flex; gap: 6px; }
  /* The button must not move as the figures beside it change. */
  .goal { display: grid; grid-template-columns: minmax(0, 1fr) auto; width: 100%; }
  .tick { flex: none; width: 1em; color: var(--muted); font-weight: 700; }
  .met .tick { color: var(--accent); }

  /* On the card's edge, so that nothing moves under a pointer that is in the middle of the change. */
  .changed { position: absolute; right: 12px; bottom: -10px; z-index: 4; }
  .changed > span { display: flex; align-items: center; gap: 8px; padding: 0 10px; border: 1px solid var(--edge); }
  .changed > span { border-radius: 13px; background: var(--surface); font-size: 0.9em; white-space: nowrap; }

  @media print { nav, .changed, slot { display: none; } }
  @container (max-width: 290px) {
    section { padding: 6px 6px 16px 10px; }
    nav { gap: 3px; font-size: 13px; }
    nav button { padding: 0 6px; }
  }
  @container (max-width: 520px) {
    header { grid-template-columns: minmax(0, 1fr) auto; align-items: center; }
    h2 { grid-area: 2 / 1 / 3 / -1; }
    .tour { display: none; }
    .goal { grid-template-columns: 1fr; justify-items: start; }
  }
`;
