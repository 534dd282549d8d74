import type { ReactiveController, ReactiveElement } from "lit";

/** An element's size in CSS pixels, which is 0 while it is hidden. A change updates the element. */
export class Size implements ReactiveController {
  width = 0;
  height = 0;
  /** How much a slide or a presentation has enlarged it. */
  zoom = 1;

  private readonly observer = new ResizeObserver(([{ contentRect }]) => {
    this.width = contentRect.width;
    this.height = contentRect.height;
    const zoom = this.host.getBoundingClientRect().width / this.width;
    this.zoom = zoom > 1.01 ? zoom : 1;
    this.host.requestUpdate();
  });

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected() {
    this.observer.observe(this.host);
  }

  hostDisconnected() {
    this.observer.disconnect();
  }
}
