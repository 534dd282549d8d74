/** Whether the reader has asked for less motion. */
export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion)").matches;
