// The cursor that the keyboard moves on a plot.

import type { Frame, Spot } from "./frame.js";

export const ARROWS: Record<string, Spot> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Where a key leaves the keyboard's cursor, which starts in the middle. */
export function moveCursor(cursor: Spot | undefined, event: KeyboardEvent, { width, height }: Frame): Spot {
  const [x, y] = cursor ?? [width / 2, height / 2];
  const [right, down] = ARROWS[event.key] ?? [0, 0];
  const step = Math.min(width, height) * (event.shiftKey ? 0.1 : 0.025);
  const within = (value: number, size: number) => Math.min(size, Math.max(0, value));
  return [within(x + right * step, width), within(y + down * step, height)];
}
