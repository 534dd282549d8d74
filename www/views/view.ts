// The base of every view: it draws the store's state, and is drawn again when its topics change.

import { consume, createContext } from "@lit/context";
import { initialState, Task, TaskStatus } from "@lit/task";
import { type CSSResultGroup, LitElement } from "lit";
import type { Answer, Args, JobOptions, Name } from "../engine/client.js";
import type { Topic } from "../state/state.js";
import type { Store } from "../state/store.js";
import { controlStyles } from "../ui/styles/controls.js";

/** Each <spectral-playground> provides its store to the views inside it. */
export const storeContext = createContext<Store>(Symbol("store"));

let views = 0;

export class View extends LitElement {
  /** A view's own styles come on top of the controls'. */
  protected static override finalizeStyles(styles: CSSResultGroup = []) {
    return LitElement.finalizeStyles([controlStyles, styles]);
  }

  @consume({ context: storeContext }) store!: Store;

  protected topics: readonly Topic[] = ["scene", "result", "dark"];

  private connection?: AbortController;
  private readonly channels = new Set<string>();
  private readonly serial = views++;

  override connectedCallback() {
    super.connectedCallback();
    this.connection = new AbortController();
    this.connection.signal.onabort = this.store.subscribe(this.topics, () => this.requestUpdate());
    this.listen?.(this.connection.signal);
    this.requestUpdate();
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  /** Adds listeners outside the view. The signal removes them when it goes. */
  protected listen?(signal: AbortSignal): void;

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.connection?.abort();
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

  /**
   * A task that answers again whenever the question changes. The last answer stands while there is
   * no question to ask, and after a job that was cancelled.
   */
  protected follow<const Question extends readonly unknown[], T>(
    question: () => Question | false | null | undefined,
    answer: (...question: Question) => Promise<T | undefined>,
  ) {
    let args: unknown[] = [];
    return new Task(this, {
      args: () => {
        const asked = question();
        // A view's jobs end when it goes, so a new connection asks again.
        if (asked) args = [...asked, this.connection];
        return args;
      },
      task: async (asked) => {
        const answered =
          asked.length > 0 ? await answer(...(asked.slice(0, -1) as unknown as Question)) : undefined;
        return answered ?? initialState;
      },
    }) as Task<unknown[], T>;
  }
}

export const isPending = ({ status }: { status: TaskStatus }): boolean => status === TaskStatus.PENDING;

export const failureOf = ({ error }: { error: unknown }) => (error as Error | undefined)?.message;
