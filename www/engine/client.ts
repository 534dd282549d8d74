// An element's way into the workers, which all the elements on a page share.

import type { Subject } from "../model/scene.js";
import type { Lane } from "./lane.js";
import type { Pool } from "./pool.js";
import type { Context, Operations } from "./protocol.js";

export type Name = keyof Operations;
export type Args<N extends Name> = Parameters<Operations[N]>[1];
export type Answer<N extends Name> = Awaited<ReturnType<Operations[N]>>;
type Progress<N extends Name> = Parameters<Operations[N]>[0] extends Context<infer P> ? P : never;

export interface JobOptions<N extends Name> {
  /** A new job replaces the older one on its channel. By default, the operation's name. */
  channel?: string;
  /** What `context.session` and `context.points` are made of. By default, the scene's points or network. */
  points?: Subject;
  /**
   * "normal" jobs share the main result's worker and so its cached eigenvectors; keep them short.
   * "background" jobs have their own worker, and start only when the others are idle.
   */
  priority?: "urgent" | "normal" | "background";
  onProgress?: (value: Progress<N>) => void;
}

let owners = 0;

export class Engine {
  private readonly owner = owners++;
  private readonly lanes: [home: Lane, background: Lane];

  constructor(
    { foreground, background }: Pool,
    private readonly scenePoints: () => Subject,
  ) {
    this.lanes = [foreground[this.owner % foreground.length], background];
  }

  /** Gives `undefined` if the job was cancelled or replaced. Rejects with the engine's own message. */
  run<N extends Name>(name: N, args: Args<N>, options: JobOptions<N> = {}): Promise<Answer<N> | undefined> {
    const { channel = name, points = this.scenePoints(), priority, onProgress } = options;
    const [home, background] = this.lanes;
    this.cancel(channel, true);
    return new Promise((resolve, reject) => {
      const job = { owner: this.owner, channel, name, args, points, onProgress, resolve, reject };
      (priority === "background" ? background : home).add({ ...job, urgent: priority === "urgent" });
    });
  }

  /** Whether the workers that this element uses have nothing to do. */
  get isIdle(): boolean {
    return this.lanes.every((lane) => lane.load === 0);
  }

  cancel(channel: string, superseded = false) {
    for (const lane of this.lanes) {
      lane.drop((job) => job.owner === this.owner && job.channel === channel, superseded);
    }
  }

  /** Ends this element's jobs and frees its memory. A worker that no element needs is stopped. */
  release() {
    for (const lane of this.lanes) lane.release(this.owner);
  }
}
