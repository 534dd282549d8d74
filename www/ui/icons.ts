import { html } from "lit";

const PATHS = {
  brush: "M6 9h6v8H6zM8 9V6h2v3M13.5 5.5h.01M16 3.5h.01M16.5 7h.01M13 2.5h.01",
  pen: "M3 17l1-4L14 3l3 3L7 16zM12 5l3 3",
  eraser: "M8 16l-4.5-4.5L11.5 3.5 17 9l-7 7zM7.5 7.5L13 13M8 16h9",
  undo: "M7 4L3 8l4 4M3 8h9.5a4 4 0 010 8H9",
  redo: "M13 4l4 4-4 4M17 8H7.5a4 4 0 000 8H11",
  clear: "M4 6h12M8 6V3.5h4V6M5.5 6l.8 11h7.4l.8-11",
  close: "M5 5l10 10M15 5L5 15",
  theme: "M16.5 12A7 7 0 018 3.5 7 7 0 1016.5 12z",
  dice: "M4 4h12v12H4zM7.5 7.5h.01M12.5 12.5h.01M12.5 7.5h.01M7.5 12.5h.01",
  save: "M10 3v10M6 9.5l4 4 4-4M4 17h12",
  table: "M3 4h14v12H3zM3 8h14M3 12h14M8 4v12",
  file: "M5 2.5h6.5L15 6v11.5H5zM10 14V8.5M7.8 10.5L10 8.3l2.2 2.2",
  more: "M4.5 10a.6.6 0 10.01 0M10 10a.6.6 0 10.01 0M15.5 10a.6.6 0 10.01 0",
  menu: "M3.5 5.5h13M3.5 10h13M3.5 14.5h13",
  shelf: "M3.5 3.5h5v5h-5zM11.5 3.5h5v5h-5zM3.5 11.5h5v5h-5zM14 11.5v5M11.5 14h5",
  options: "M3 6h7M14 6h3M3 14h3M10 14h7M12 4a2 2 0 10.01 0M8 12a2 2 0 10.01 0",
  zoomIn: "M9 3.5a5.5 5.5 0 10.01 0M13 13l4 4M6.5 9h5M9 6.5v5",
  zoomOut: "M9 3.5a5.5 5.5 0 10.01 0M13 13l4 4M6.5 9h5",
  fit: "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4",
  move: "M10 2.5v15M2.5 10h15M8 4.5l2-2 2 2M8 15.5l2 2 2-2M4.5 8l-2 2 2 2M15.5 8l2 2-2 2",
  links: "M4 15L8 5l8 3-3 8zM8 5l5 11",
  play: "M6.5 4.5v11l9-5.5z",
  pause: "M7 4.5v11M13 4.5v11",
  back: "M12 4.5L6.5 10l5.5 5.5",
  next: "M8 4.5l5.5 5.5L8 15.5",
  present: "M2.5 4h15M4 4v9h12V4M10 13v2M7 17.5l3-2.5 3 2.5",
  print: "M6 7V3h8v4M6 14H3V7h14v7h-3M6 11.5h8V17H6z",
};

export const icon = (name: keyof typeof PATHS) =>
  html`<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
