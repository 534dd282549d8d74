// The look of buttons, fields, tables and panels, shared by every view.

import { css } from "lit";
import { unseen } from "./unseen.js";

export const controlStyles = css`
  :host { display: block; min-width: 0; }
  *, *::before, *::after { box-sizing: border-box; }
  [hidden] { display: none !important; }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
  h2, h3, p { margin: 0; }
  h2, h3 { font-size: 15px; font-weight: 600; }
  a { color: var(--accent); }
  code, pre, textarea { font: 12.5px/1.5 var(--mono); }

  button, select, input, textarea { color: inherit; accent-color: var(--accent); }
  button, select, input { font: inherit; }
  button, select, textarea, input:is([type="number"], [type="text"]) {
    min-height: 30px;
    max-width: 100%;
    padding: 0 8px;
    border: 1px solid var(--edge);
    border-radius: 6px;
    background: var(--surface);
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: 30px;
    padding: 0 10px;
    border-color: var(--line);
    cursor: pointer;
  }
  button:hover:enabled { border-color: var(--edge); }
  button:disabled, select:disabled, input:disabled { opacity: 0.45; cursor: default; }
  button[aria-disabled="true"].quiet { opacity: 0.45; border-color: transparent; cursor: default; }
  button.quiet { border-color: transparent; background: none; }
  button.primary { border-color: var(--accent); background: var(--accent); color: var(--on-accent); font-weight: 600; }
  button:is([aria-pressed="true"], [aria-selected="true"], [aria-expanded="true"]) {
    border-color: var(--accent);
    background: var(--tint);
    color: var(--accent);
  }
  input[type="number"] { width: 76px; appearance: textfield; }
  input::-webkit-inner-spin-button { display: none; }
  input[type="range"] { height: 24px; margin: 0; cursor: pointer; }
  input[type="checkbox"], input[type="radio"] { width: 16px; height: 16px; margin: 4px 0; }
  label { display: inline-flex; align-items: center; gap: 6px; }

  /* A row of buttons of which one is pressed. */
  .segments { display: inline-flex; gap: 2px; }
  .segments button { min-height: 24px; padding: 0 7px; font-size: 12.5px; }
  .segments button:not([aria-pressed="true"]) { border-color: transparent; background: none; color: var(--muted); }

  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 6px var(--gap); }
  .muted { color: var(--muted); }
  .small { font-size: 12.5px; }
  .warning { padding: 6px 10px; border-radius: 6px; background: var(--warn-tint); color: var(--warn); }
  .icon { flex: none; width: 18px; height: 18px; fill: none; stroke: currentColor; stroke-width: 1.6; }
  .icon { stroke-linecap: round; stroke-linejoin: round; }
  .unseen { ${unseen} }

  table { border-collapse: collapse; font-size: 13px; }
  th, td { padding: 3px 10px; border-bottom: 1px solid var(--grid); text-align: right; }
  th { color: var(--muted); font-weight: 500; }

  .panel {
    position: relative;
    display: flex;
    flex-direction: column;
    min-width: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .panel > header { display: flex; flex-wrap: wrap; align-items: center; gap: 0 8px; min-height: 38px; padding: 6px 8px 0 14px; }
  .panel > header h2 { margin-right: auto; font-size: 17px; letter-spacing: -0.01em; }
  .panel > header:has(.subtitle) { align-content: start; height: 50px; white-space: nowrap; }
  .panel > header:has(.subtitle) h2 { flex: 1 1 0; min-width: 0; }
  .subtitle { width: 100%; margin-top: -2px; overflow: hidden; color: var(--muted); font-size: 13px; text-overflow: ellipsis; }
  @container (max-width: 520px) {
    .typed input[type="number"] { width: 60px; padding: 0 4px; }
    .panel > header { gap: 0 2px; padding: 2px 2px 0 8px; }
    .panel > header h2 { font-size: 14px; }
    .panel > header:has(.subtitle) { height: 42px; }
    .subtitle { margin-top: -4px; font-size: 11.5px; }
  }

  dialog {
    width: min(640px, 100vw - 24px);
    max-width: none;
    padding: 20px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--surface);
    color: var(--ink);
    white-space: normal;
    box-shadow: 0 12px 48px #0004;
  }
  dialog[open] { display: flex; flex-direction: column; gap: 12px; font-size: 14px; overflow-wrap: anywhere; }
  dialog > * { flex: none; }
  dialog > header { display: flex; align-items: center; justify-content: space-between; gap: 12px; }
  dialog h2 { font-size: 17px; outline: none; }
  dialog textarea { width: 100%; padding: 6px 8px; resize: vertical; }
  dialog::backdrop { background: #0006; }

  /* Nothing on paper can be pressed. A button that shows a choice or heads a column still has something to say. */
  @media print {
    button:not([aria-pressed], table *, dd *), .segments [aria-pressed="false"] { display: none !important; }
    label:has(select), input[type="range"], input:placeholder-shown { display: none !important; }
  }

  @media (forced-colors: active) {
    button:is([aria-pressed="true"], [aria-selected="true"]) { outline: 2px solid Highlight; }
  }
`;
