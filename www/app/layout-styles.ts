// Where the element's parts go. Everything is sized by the element's own width, not the window's.

import { css } from "lit";

export const layoutStyles = css`
  :host { display: block; width: 100%; }
  :host([hidden]) { display: none; }

  /* Inherited properties cross the shadow boundary, so the host page's are reset here. */
  .frame {
    all: initial;
    display: block;
    container-type: inline-size;
    direction: ltr;
    visibility: inherit;
    border-radius: 12px;
    background: var(--page);
    color: var(--ink);
    font: 14px/1.4 var(--font);
    font-variant-numeric: tabular-nums;
    -webkit-text-size-adjust: 100%;
  }
  .frame.standalone { border-radius: 0; }
  .frame.top { min-height: 100vh; }

  .sheet {
    --roomy: clamp(200px, 78cqw / var(--panels), 380px);
    --plot-height: max(160px, var(--roomy) - var(--squeeze, 0px));
    display: flex;
    flex-direction: column;
    gap: 8px;
    max-width: 1800px;
    margin: auto;
    padding: 12px;
  }
  .top .sheet { --roomy: clamp(240px, min(100vh - 372px - var(--bar, 0px), 96cqw / var(--panels)), 640px); padding: 8px 20px 0; }

  .sheet.tabular { --bar: 38px; }

  .header { gap: 0 4px; }
  h1 { margin: 0; font-size: 19px; font-weight: 650; letter-spacing: -0.01em; }
  .tagline { margin: 0 auto 0 12px; }
  .header.bare { justify-content: flex-end; }
  .toolbar { justify-content: space-between; }
  .data { display: flex; flex-wrap: wrap; gap: 2px; min-width: 0; }
  .panels { display: grid; grid-template-columns: repeat(var(--panels), minmax(0, 1fr)); gap: var(--gap); }
  .verdict { font-size: 15px; }
  .verdict.reserved { min-height: 42px; display: grid; align-content: center; }
  /* An empty banner should not take up a gap. */
  .banner { display: contents; }

  .tabs { display: flex; flex-wrap: wrap; gap: 0 4px; border-bottom: 1px solid var(--line); }
  .tabs button { min-height: 36px; margin-bottom: -1px; border: 0; border-bottom: 2px solid transparent; border-radius: 0; }
  .tabs button { background: none; font-weight: 500; }
  .tabs button:hover:enabled { border-color: var(--edge); }
  .tabs button[aria-selected="true"] { border-color: var(--accent); }
  .tab { padding: 4px 0 16px; }
  /* Room for what is still being computed, so that opening a tab scrolls far enough to show it. */
  .top .tab { min-height: min(100vh - 104px, 620px); scroll-margin-top: 48px; }

  /* k and the scale stay within reach of the pictures that they change. index.html pads scrolling for this. */
  @media (min-height: 600px) {
    @container (min-width: 861px) {
      .top .controls { position: sticky; top: 0; z-index: 3; margin: -4px 0; padding: 4px 0; background: var(--page); }
    }
  }

  @container (max-width: 1040px) {
    .tagline { display: none; }
    h1 { margin-right: auto; }
  }
  /* In a course page's column, the last data sets share the tools' line instead of scrolling out of sight. */
  @container (660px < width <= 1040px) {
    .toolbar { gap: 2px; justify-content: start; }
    .data { display: contents; }
    .data + .tools { margin-left: auto; }
  }
  @container (max-width: 660px) {
    .data { flex-wrap: nowrap; overflow-x: auto; padding: 3px; scrollbar-width: thin; }
    .sheet, .top .sheet { --roomy: clamp(170px, 46cqw, 340px); padding-inline: 10px; }
    .panels { grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 8px; }
    .panels > :last-child:nth-child(odd) { grid-column: 1 / -1; }
    .verdict { font-size: 14px; }
    h1 { font-size: 17px; }
    .tabs button { padding: 0 6px; font-size: 13px; }
  }
  /* Half of a phone is too narrow for the chart. */
  @container (max-width: 520px) {
    .panels > :only-of-type { grid-column: 1 / -1; }
  }
`;
