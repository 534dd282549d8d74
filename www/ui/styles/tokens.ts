// The design tokens. Views use these custom properties, never a colour of their own.

import { css } from "lit";

export const tokens = css`
  .frame {
    --page: #f5f5f2;
    --surface: #ffffff;
    --ink: #1c2027;
    --muted: #5b6370;
    --strong-muted: #3d4451;
    --line: #e1e2e0;
    --grid: #eeeeec;
    --edge: #8b929e;
    --accent: #0b63a3;
    --on-accent: #ffffff;
    --tint: #e8f1f8;
    --warn: #8a4b00;
    --warn-tint: #fdf3e1;
    --shadow: 0 6px 24px #0003;
    --radius: 10px;
    --gap: 12px;
    --font: system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif;
    --mono: ui-monospace, "SF Mono", Menlo, Consolas, monospace;
    color-scheme: light;
  }
  .frame.dark {
    --page: #14171c;
    --surface: #1c2027;
    --ink: #e8eaee;
    --muted: #a3abb8;
    --strong-muted: #ccd2db;
    --line: #323843;
    --grid: #282d36;
    --edge: #747d8c;
    --accent: #74bdf0;
    --on-accent: #10141a;
    --tint: #1f3242;
    --warn: #f3c078;
    --warn-tint: #352a17;
    color-scheme: dark;
  }
`;
