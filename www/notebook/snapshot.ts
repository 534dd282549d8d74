// <spectral-snapshot>: a widget's saved state, shown where no kernel answers, as in an exported page.

import { fromBase64 } from "../base/bytes.js";
import type { Model, Traits } from "./protocol.js";
import { WidgetView } from "./view.js";

const NAME = "spectral-snapshot";

function savedModel(state: string): Model {
  const traits: Traits = JSON.parse(state, (_, value) =>
    typeof value?.base64 === "string" ? new DataView(fromBase64(value.base64).buffer) : value,
  );
  return {
    get: (name) => traits[name],
    set: (name, value) => Object.assign(traits, { [name]: value }),
    on() {},
    off() {},
    save_changes() {},
    send() {},
  };
}

class Snapshot extends HTMLElement {
  /** The keys of the widgets that are on the page themselves. */
  static readonly live = new Set<string | null>();

  private view?: WidgetView;

  connectedCallback() {
    const state = this.getAttribute("state");
    if (Snapshot.live.has(this.getAttribute("key"))) return this.replaceChildren();
    if (state === null || this.view) return;
    this.style.display = "block";
    this.replaceChildren();
    this.view = new WidgetView(savedModel(state), this);
  }
}

// Every widget brings its own copy of this script, and the first one's class serves them all.
if (!customElements.get(NAME)) customElements.define(NAME, Snapshot);

/** Makes way for the live widget. */
export function hideSnapshots(key: string) {
  (customElements.get(NAME) as typeof Snapshot).live.add(key);
  for (const snapshot of document.querySelectorAll(`${NAME}[key="${key}"]`)) snapshot.replaceChildren();
}
