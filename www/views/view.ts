// The base of every view: it draws the store's state, and is drawn again when its topics change.

import { type CSSResultGroup, LitElement } from "lit";
import { property } from "lit/decorators.js";
import type { Answer, Args, JobOptions, Name } from "../engine/client.js";
import type { Store, Topic } from "../state/store.js";
import { controlStyles } from "../styles/controls.js";

let views = 0;

export class View extends LitElement {
  static override styles: CSSResultGroup = controlStyles;

  @property({ attribute: false }) store!: Store;

  protected topics: readonly Topic[] = ["scene", "result", "dark"];

  private connection?: AbortController;
  private readonly channels = new Set<string>();
  private readonly serial = views++;

  override connectedCallback() {
    super.connectedCallback();
    this.requestUpdate();
  }

  protected override shouldUpdate(): boolean {
    if (this.isConnected && !this.connection) {
      this.connection = new AbortController();
      this.connection.signal.onabort = this.store.subscribe(this.topics, () => this.requestUpdate());
      this.listen?.(this.connection.signal);
    }
    return this.isConnected;
  }

  /** Adds listeners outside the view. The signal removes them when it goes. */
  protected listen?(signal: AbortSignal): void;

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.connection?.abort();
    this.connection = undefined;
    for (const channel of this.channels) this.store.engine.cancel(channel);
  }

  /** As `Engine.run`, on a channel of this view's own, and cancelled when the view goes. */
  protected ask<N extends Name>(
    name: N,
    args: Args<N>,
    options: JobOptions<N> = {},
  ): Promise<Answer<N> | undefined> {
    const channel = `${this.serial} ${options.channel ?? name}`;
    this.channels.add(channel);
    return this.store.engine.run(name, args, { ...options, channel });
  }

  /** Cancels this view's job on a channel. */
  protected dismiss(channel: string) {
    this.store.engine.cancel(`${this.serial} ${channel}`);
  }
}
