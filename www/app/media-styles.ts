// The layout on a projector, on a phone that lies on its side, and on paper.

import { css } from "lit";
import { unseen } from "../ui/styles/unseen.js";

export const mediaStyles = css`
  /* Everything is enlarged alike, markers and charts as well as type. */
  .frame.presenting { position: fixed; inset: 0 auto auto 0; z-index: 2147483647; border-radius: 0; }
  .frame.presenting { width: calc(100vw / var(--zoom)); height: calc(100dvh / var(--zoom)); }
  .frame.presenting { scale: var(--zoom); transform-origin: 0 0; }
  .presenting .sheet { --muted: var(--strong-muted); --plot-height: 160px; --stretch: 1; --figure-height: 305px; }
  .presenting .sheet { height: 100%; max-width: none; gap: 6px; padding: 8px 14px; overflow: auto; }
  .presenting .header { display: none; }
  .presenting .panels { flex: 1 0 auto; }
  .presenting .slide { flex: 1; min-height: 0; }
  .presenting .verdict { min-height: 48px; padding: 0 190px 0 4px; font-size: 17px; }
  .presenting .verdict:not(.reserved) { order: 1; min-height: 32px; margin-top: auto; }
  /* A step has words of its own, so it takes the verdict's room and the slide's buttons join the controls' row. */
  .slide ~ .controls { margin-right: 180px; }
  .presenting .slide ~ .verdict { min-height: 0; margin-top: -6px; }
  .slide ~ .verdict sp-verdict { display: none; }

  /* A tour's card stands beside what it talks about, which would otherwise be off the screen. */
  @media screen and (max-height: 450px) and (min-width: 560px) {
    .top .sheet.touring { --roomy: calc(100vh - 206px - var(--toolbar, 0px)); --least: 130px; min-height: 100vh; padding: 6px 8px 0 calc(36% + 14px); }
    .top .touring > .header { position: fixed; inset: auto auto 4px 8px; z-index: 4; }
    .top .touring > .header h1 { ${unseen} }
    .top .touring > .header sp-menu::part(list) { inset: auto auto 100% 0; }
    .top .touring > .banner { position: fixed; inset: 6px auto 40px 8px; display: block; width: 36%; overflow: hidden auto; }
    .top .touring > .banner { container-type: inline-size; }
  }

  @media print {
    .frame, .frame.top { min-height: 0; background: none; }
    .sheet, .top .sheet { --plot-height: 290px; display: block; padding: 0 1px; }
    .header > :not(h1), .toolbar, .controls, .options, .tabs { display: none; }
    .header { margin-bottom: 10px; }
    .bench { display: block; }
    .panels { display: grid; grid-template-columns: repeat(min(2, var(--panels)), minmax(0, 1fr)); gap: 10px; margin: 10px 0; }
    .panels > :last-child:nth-child(odd) { grid-column: 1 / -1; }
    .verdict { padding: 0; font-size: 15px; }
    .panels > *, .verdict, .tab > *, .cards > * { break-inside: avoid; }
    .top .tab { min-height: 0; padding: 12px 0 0; }
  }
`;
