// Where the element's parts go. Everything is sized by the element's own width, not the window's.

import { css } from "lit";
import { unseen } from "../ui/styles/unseen.js";

export const PHONE_WIDTH = 660;

export const layoutStyles = css`
  :host { display: block; width: 100%; }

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
    --plot-height: max(var(--least, 160px), var(--roomy) - var(--squeeze, 0px));
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 8px;
    max-width: 2000px;
    margin: auto;
    padding: 12px;
  }
  /* In a window of its own, the plots take the height that the rest leaves. */
  .top .sheet { --rest: calc(var(--usual, 384px) + var(--bar, 0px) + var(--drawer, 0px)); padding: 8px 20px 0; }
  .top .sheet { --roomy: clamp(220px, min(100vh - var(--rest), 104cqw / var(--panels)), 700px); }
  /* A tour's card takes more room than the toolbar, the verdict and the tabs that it usually stands in for. */
  .sheet.touring { --usual: calc(410px + var(--toolbar, 0px) + var(--verdict, 0px)); }
  .sheet:has(.toolbar) { --toolbar: 60px; }
  .sheet:has(.verdict.reserved) { --verdict: 50px; }
  .sheet.tabular { --bar: 36px; }
  .sheet.unfolded { --drawer: 48px; }
  /* What is empty should not take up a gap. */
  .banner, .bench, .cards { display: contents; }

  .header { display: flex; align-items: center; justify-content: end; gap: 6px; white-space: nowrap; }
  h1 { margin: 0; font-size: 20px; font-weight: 700; letter-spacing: -0.02em; }
  h1 span { font-weight: 400; }
  .titled h1 { margin-right: auto; }
  .tagline { flex: 1; margin-left: 12px; }
  .links { display: flex; gap: 4px; }
  .links:not([slot]) { padding-bottom: 4px; border-bottom: 1px solid var(--line); }

  .toolbar { position: relative; display: flex; flex-wrap: wrap; justify-content: space-between; gap: 4px 16px; }
  .data, .tools { display: flex; align-items: center; gap: 2px; min-width: 0; }
  .prompt { flex: none; width: 5.8em; font-size: 14px; font-weight: 600; line-height: 1.25; }

  .panels { display: grid; grid-template-columns: repeat(var(--panels), minmax(0, 1fr)); gap: var(--gap); }
  .controls { display: flex; flex-wrap: wrap; align-items: center; gap: 2px 28px; padding: 4px 14px; }
  .controls > * { flex: 1 1 300px; }
  .controls, .options { border: 1px solid var(--line); border-radius: var(--radius); background: var(--surface); }
  .options { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 14px; padding: 6px 14px; font-size: 13px; }
  .verdict { padding-inline: 14px; font-size: 16px; }
  .verdict.reserved { display: grid; align-content: center; min-height: 45px; }

  .tabs { display: flex; flex-wrap: wrap; gap: 0 4px; padding-inline: 4px; border-bottom: 1px solid var(--line); }
  .tabs button { min-height: 36px; margin-bottom: -1px; border: 0; border-bottom: 2px solid transparent; border-radius: 0; }
  .tabs button { background: none; color: var(--accent); font-weight: 500; }
  .tabs button:hover:enabled { border-color: var(--edge); }
  .tabs button[aria-selected="true"] { border-color: var(--ink); color: var(--ink); }
  .tab { padding: 4px 0 16px; }
  /* Room for what is still being computed, so that opening a tab scrolls far enough to show it. */
  .top .tab { min-height: min(100vh - 120px, 620px); scroll-margin-top: 48px; }

  /* k and the scale stay within reach of the pictures that they change. The page pads scrolling for this. */
  @media screen and (min-height: 600px) {
    @container (min-width: 861px) {
      .top .controls { position: sticky; top: 0; z-index: 3; }
    }
  }
  /* However short a frame is, they are in it. */
  :host([cramped]) .controls { position: sticky; bottom: 0; z-index: 3; }

  @container (max-width: 1150px) { .tagline { display: none; } }
  @container (max-width: 1020px) {
    .data .prompt, .data + .tools .prompt { display: none; }
    .controls { column-gap: 16px; }
    .verdict { font-size: 15px; }
  }
  @container (max-width: ${PHONE_WIDTH}px) {
    .sheet, .top .sheet { --roomy: clamp(160px, 28cqw + 32cqw / min(2, var(--panels)), 340px); gap: 6px; padding: 6px 8px; }
    h1 { font-size: min(17px, 4.6cqw); }
    .titled h1 span { ${unseen} }
    .toolbar { gap: 2px; }
    .prompt { display: none; }
    .data, .tools { flex: 1 1 100%; justify-content: space-between; gap: 0; }
    .data { flex-wrap: wrap; }

    .bench { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 6px; }
    .bench > * { grid-column: 1 / -1; }
    .panels { display: contents; }
    .panels > :last-child:nth-child(odd) { grid-column: 1 / -1; }
    /* A table's bar and the chart wait below, so that the plots, the controls and the verdict share one screen. */
    .bench > .banner { display: grid; order: 1; }
    .panels > :nth-child(3) { order: 1; }
    .controls { gap: 2px 4px; padding: 2px 6px 6px 8px; }
    .options { padding-inline: 8px; }
    .verdict { padding-inline: 4px; font-size: 14.5px; }
    .tabs { padding: 0; }
    .tabs button { padding: 0 6px; font-size: 13px; }

    /* A frame with no height for a second row gets one row, which slides sideways. */
    :host([cramped]) .sheet { --least: 120px; --narrow-header: 42px; --narrow-subtitle: none; }
    :host([cramped]) .panels { display: flex; gap: 6px; overflow-x: auto; scrollbar-width: thin; }
    :host([cramped]) .panels > * { flex: 1 0 44%; }
    :host([cramped]) .panels > sp-eigenvalues { flex-basis: 70%; }
  }
  /* Half of a phone is too narrow for the chart. */
  @container (max-width: 520px) {
    .panels > :only-of-type { grid-column: 1 / -1; }
  }
`;
