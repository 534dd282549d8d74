import type { ReactiveController, ReactiveElement } from "lit";

/** An element's size in CSS pixels, which is 0 while it is hidden. A change updates the element. */
export class Size implements ReactiveController {
  width = 0;
  height = 0;

  private readonly observer = new ResizeObserver(([{ contentRect }]) => {
    this.width = contentRect.width;
    this.height = contentRect.height;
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
