// The first screen's invitation to the shortest tour.

import { html } from "lit";
import { customElement } from "lit/decorators.js";
import { View } from "../../views/view.js";
import { setTour } from "./library.js";

@customElement("sp-start")
export class StartButton extends View {
  protected override topics = [];

  override render() {
    const start = () => setTour(this.store, "start");
    return html`<button class="primary" title="The idea in two minutes" @click=${start}>Start here</button>`;
  }
}
