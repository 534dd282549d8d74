import type { ReactiveController, ReactiveElement } from "lit";

/** The newest answer to a question that is asked again whenever one of its inputs changes. */
export class Latest<T> implements ReactiveController {
  value?: T;
  failure?: string;
  pending = false;
  private inputs: unknown[] = [];

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  /** `ask` gives `undefined` for a job that was cancelled, which leaves the last answer standing. */
  async follow(inputs: unknown[], ask: () => Promise<T | undefined>) {
    if (inputs.every((input, at) => input === this.inputs[at])) return;
    this.inputs = inputs;
    this.pending = true;
    const outcome = await ask().catch((error: Error) => error);
    if (this.inputs !== inputs) return;
    this.pending = false;
    this.failure = outcome instanceof Error ? outcome.message : undefined;
    this.value = outcome instanceof Error ? undefined : (outcome ?? this.value);
    this.host.requestUpdate();
  }

  /** A view's jobs end when it goes, so they are asked again if it comes back. */
  hostDisconnected() {
    this.inputs = [];
  }
}
