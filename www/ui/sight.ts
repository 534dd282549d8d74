import type { ReactiveController, ReactiveElement } from "lit";

/** Whether an element is in the window, which it is taken to be until that is known. A change updates it. */
export class Sight implements ReactiveController {
  inSight = true;
  private readonly observer = new IntersectionObserver((entries) => {
    this.inSight = entries[entries.length - 1].isIntersecting;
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
