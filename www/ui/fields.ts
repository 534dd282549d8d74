// Form fields that show a value and report its changes.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { TermName } from "./glossary.js";
import { term } from "./term.js";

interface NumberField {
  name: string;
  value: string | number;
  change(text: string): void;
  step?: number | "any";
  min?: number;
}

/** A number field silently drops a comma, which makes 25 of 2,5. It has no other way to insert text. */
function commaAsPoint(event: InputEvent) {
  if (event.data !== ",") return;
  event.preventDefault();
  document.execCommand("insertText", false, ".");
}

/** Shows the current value whenever the user is not in the middle of typing another. */
export function numberField({ name, value, change, step = 1, min = 0 }: NumberField) {
  const commit = ({ target }: Event) => {
    const field = target as HTMLInputElement;
    const typed = field.value;
    field.value = String(value);
    change(typed);
  };
  return html`<input type="number" aria-label=${name} step=${step} min=${min} .value=${String(value)} @change=${commit}
    @beforeinput=${step === "any" ? commaAsPoint : nothing} />`;
}

export function selectField<T extends string>(
  label: string,
  value: T,
  choices: Record<T, string>,
  change: (value: T) => void,
  about?: TermName,
) {
  return html`<label><span class="muted">${about ? term(about, label) : label}</span>
    <select aria-label=${label} @change=${({ target }: Event) => change((target as HTMLSelectElement).value as T)}>
      ${Object.entries<string>(choices).map(([id, text]) => html`<option value=${id} .selected=${live(id === value)}>${text}</option>`)}
    </select>
  </label>`;
}

/** Buttons of which one is pressed. */
export function segments<T>(name: string, value: T, options: [T, string][], choose: (value: T) => void) {
  return html`<div class="segments" role="group" aria-label=${name}>${options.map(
    ([option, text]) =>
      html`<button aria-pressed=${option === value} @click=${() => choose(option)}>${text}</button>`,
  )}</div>`;
}
