import { css } from "lit";
import { unseen } from "../../ui/styles/unseen.js";

export const panelStyles = css`
  .panel { height: 100%; }
  /* The heading and the plot keep their heights whatever the result says, so nothing moves under the pen. */
  .stage { position: relative; flex: var(--stretch, 0) 0 var(--plot-height); touch-action: pan-x pan-y; }
  .stage.engaged { touch-action: none; }
  sp-scatter { position: absolute; inset: 0; user-select: none; -webkit-user-select: none; }
  .draws sp-scatter { cursor: crosshair; }
  .pans sp-scatter { cursor: grab; }
  sp-scatter:focus-visible { outline-offset: -2px; }

  .invitation, .keys { position: absolute; color: var(--muted); text-align: center; pointer-events: none; }
  .invitation { inset: 4px 12px; display: grid; place-content: center; gap: 4px; padding: 8px; }
  .invitation { border: 1.5px dashed var(--line); border-radius: var(--radius); }
  .invitation b { color: var(--ink); font-size: 17px; font-weight: 500; }
  .keys { display: none; inset: auto 4px 4px; background: var(--surface); }
  sp-scatter:focus-visible ~ .keys { display: block; }

  .score { position: relative; color: var(--muted); font-size: 12px; white-space: nowrap; }
  .score b { color: var(--ink); font-size: 16px; }
  .meter { position: absolute; inset: calc(100% + 5px) 0 auto; height: 4px; border-radius: 2px; background: var(--line); }
  .meter span { display: block; height: 100%; border-radius: inherit; background: var(--ink); }

  footer { display: grid; grid-template-columns: minmax(0, 1fr); gap: 2px; padding: 2px 8px 6px 14px; color: var(--muted); font-size: 12.5px; }
  .legend { display: flex; flex-wrap: wrap; gap: 0 10px; margin: 0; padding: 0; list-style: none; overflow-wrap: anywhere; }
  .key { min-height: 1.4em; }
  .legend li { display: flex; align-items: baseline; gap: 3px; }
  .legend svg { flex: none; translate: 0 1px; }
  .legend b { color: var(--ink); font-weight: 500; }
  .notes { display: flex; align-items: center; gap: 6px; height: 26px; white-space: nowrap; }
  .notes p { flex: 1; overflow: hidden; text-overflow: ellipsis; }
  .line { margin-right: -3px; stroke: var(--ink); stroke-width: 1.5; }
  .notes button { flex: none; gap: 3px; min-height: 26px; padding: 0 8px; }
  .notes button .icon { width: 14px; height: 14px; }
  button.fly { border-color: var(--accent); color: var(--accent); }
  .touch { display: none; }

  /* The drawing mode matters only to a finger: a mouse draws whenever it is pressed. */
  @media (any-pointer: coarse) {
    .touch { display: inline-flex; }
    .stage.engaged::after { content: ""; position: absolute; inset: 0 3px; border: 2px solid var(--accent); }
    .stage.engaged::after { border-radius: 6px; pointer-events: none; }
    .notes:has(.touch) p { visibility: hidden; }
  }
  @container (max-width: 1150px) { .time { display: none; } }
  @container (max-width: 1100px) { .meter { display: none; } }
  @container (max-width: 520px) {
    .score { font-size: 10.5px; }
    .score b { font-size: 13px; }
    footer { padding: 2px 6px 5px 8px; font-size: 11.5px; }
    .legend { gap: 0 6px; }
    .notes .fit { min-width: 26px; padding: 0; }
    .fit span { ${unseen} }
    .notes:has(.fly) p { display: none; }
    .notes button.fly { flex: 1; min-width: 0; padding: 0 4px; overflow: hidden; }
  }
  /* Half of a small phone has no room for the score beside the heading. */
  @container (max-width: 430px) {
    .panel > header:has(.subtitle) { height: var(--narrow-header, 56px); }
    .score { order: 1; width: 100%; line-height: 1.1; }
    .subtitle { display: var(--narrow-subtitle, block); font-size: 11px; letter-spacing: -0.02em; }
  }
  /* The more panels share the row, the sooner the button's words run out of room. */
  @container (width <= 350px) or (520px < width <= 700px) { .fly .beside { ${unseen} } }
  @container (520px < width <= 1000px) { .fly .between { ${unseen} } }
  @media print {
    .invitation, .time, .stage.engaged::after { display: none; }
  }
`;
