// A slider that a finger can scroll past. Browsers move the thumb as soon as the track is touched,
// before they know whether the touch is a scroll.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";

interface Slider {
  name: string;
  value: number;
  /** The value in words. */
  text: string;
  max: number;
  step?: number;
  disabled?: boolean;
  change(value: number): void;
}

/** A finger that has gone this many pixels sideways is sliding. */
export const SLIDE_PIXELS = 8;

/** The touches that may yet be scrolls: where each began, and the value to go back to. */
const undecided = new WeakMap<HTMLInputElement, { x: number; y: number; value: string }>();

export function slider({ name, value, text, max, step, disabled, change }: Slider) {
  const inputOf = (event: Event) => event.target as HTMLInputElement;
  const input = (event: Event) => undecided.has(inputOf(event)) || change(inputOf(event).valueAsNumber);
  const down = (event: PointerEvent) => {
    const touch = { x: event.clientX, y: event.clientY, value: inputOf(event).value };
    if (event.pointerType === "mouse") undecided.delete(inputOf(event));
    else undecided.set(inputOf(event), touch);
  };
  const accept = (event: Event) => {
    const before = undecided.get(inputOf(event))?.value;
    if (undecided.delete(inputOf(event)) && inputOf(event).value !== before) input(event);
  };
  const move = (event: PointerEvent) => {
    const { x, y } = undecided.get(inputOf(event)) ?? event;
    if (Math.abs(event.clientX - x) > Math.max(SLIDE_PIXELS, Math.abs(event.clientY - y))) accept(event);
  };
  const putBack = (event: Event) => {
    inputOf(event).value = undecided.get(inputOf(event))?.value ?? inputOf(event).value;
  };
  // Touch events go on through a scroll, which ends the pointer's.
  const end = (event: Event) => {
    putBack(event);
    undecided.delete(inputOf(event));
  };
  return html`<input
    type="range" aria-label=${name} aria-valuetext=${text} min="0" max=${max} step=${step ?? nothing}
    .value=${live(String(value))} ?disabled=${disabled} @input=${input}
    @pointerdown=${down} @pointermove=${move} @pointerup=${accept} @pointercancel=${putBack}
    @touchend=${end} @touchcancel=${end}
  />`;
}
