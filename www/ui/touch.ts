/** Matches where a finger is the main pointer. */
export const TOUCH = matchMedia("(pointer: coarse)");
