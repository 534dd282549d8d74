// Shows a long list a page at a time, so that a large table costs no more to draw than a small one.

import { html, nothing, type ReactiveControllerHost } from "lit";
import { formatCount } from "../../base/format.js";

export class Pager {
  private page = 0;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly things: string,
    private readonly size: number,
  ) {}

  /** The places on this page, in a list of `count`. */
  places(count: number): number[] {
    if (this.page * this.size >= count) this.page = 0;
    const first = this.page * this.size;
    return Array.from({ length: Math.min(this.size, count - first) }, (_, at) => first + at);
  }

  /** Turns to the page that has this place. */
  turnTo(place: number) {
    this.page = Math.floor(place / this.size);
    this.host.requestUpdate();
  }

  render(count: number) {
    if (count <= this.size) return nothing;
    const places = this.places(count);
    const pages = Math.ceil(count / this.size);
    const turn = (step: number) => {
      this.page = (this.page + step + pages) % pages;
      this.host.requestUpdate();
    };
    return html`<span class="row small muted">
      <button aria-label="Previous ${this.things}" @click=${() => turn(-1)}>‹</button>
      <span aria-live="polite">${this.things} ${formatCount(places[0] + 1)}–${formatCount(places[0] + places.length)} of ${formatCount(count)}</span>
      <button aria-label="Next ${this.things}" @click=${() => turn(1)}>›</button>
    </span>`;
  }
}
