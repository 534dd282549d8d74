// Whether a menu or an explanation is open. A press outside its element closes it.

import type { ReactiveController, ReactiveElement } from "lit";

export class Popup implements ReactiveController {
  /** While it is open, what ends its listening to the page. */
  private opened?: AbortController;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  get isOpen(): boolean {
    return this.opened !== undefined;
  }

  /** Gives the options for further listeners, which then last until it closes. */
  open(): AddEventListenerOptions {
    this.close();
    this.opened = new AbortController();
    const options = { capture: true, signal: this.opened.signal };
    addEventListener(
      "pointerdown",
      (event) => event.composedPath().includes(this.host) || this.close(),
      options,
    );
    return options;
  }

  close() {
    this.opened?.abort();
    this.opened = undefined;
    this.host.requestUpdate();
  }

  hostDisconnected() {
    this.close();
  }
}
