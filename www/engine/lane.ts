// One worker and its queue. The worker starts when first needed, and is replaced if it has to be stopped.

import { refusal } from "../base/refusal.js";
import type { Subject } from "../model/scene.js";
import { blocked } from "./blocked.js";
import type { Reply, Request } from "./protocol.js";
import { startWasm } from "./wasm.js";

/** Wasm cannot be interrupted, and stopping its worker loses the caches, so short jobs are left to finish. */
const PATIENCE_MS = 400;
/** While a drag or a stroke goes on, a new start would be overtaken too, and no result would ever come. */
const PAUSE_MS = 120;
/** An idle worker that was killed gives no sign, except that it takes no more jobs. */
const SILENCE_MS = 2000;

export interface Job {
  owner: number;
  channel: string;
  name: string;
  args: unknown;
  points: Subject;
  /** The main result: it goes first, and is delivered even if a newer request is waiting. */
  urgent: boolean;
  onProgress?: (value: never) => void;
  resolve(value?: unknown): void;
  reject(error: Error): void;
  unwanted?: boolean;
  retried?: boolean;
}

export class Lane {
  private worker?: Worker;
  private hasReplied = false;
  private readonly held = new Map<number, Subject>();
  private queue: Job[] = [];
  private running?: Job;
  private startedAt = 0;
  private patience?: number;
  private silence?: number;

  constructor(
    private readonly script: () => Promise<string>,
    private readonly mayStart: () => boolean,
    private readonly onIdle: () => void,
  ) {}

  get load(): number {
    return this.queue.length + (this.running ? 1 : 0);
  }

  add(job: Job) {
    if (job.urgent) this.queue.unshift(job);
    else this.queue.push(job);
    // Whatever else of this element is running can start again afterwards.
    if (job.urgent && this.running?.owner === job.owner) this.interruptSoon();
    this.next();
  }

  /** Drops the matching jobs. With `superseded`, a running urgent job may still deliver its answer. */
  drop(matches: (job: Job) => boolean, superseded = false) {
    for (const job of this.queue.filter(matches)) job.resolve();
    this.queue = this.queue.filter((job) => !matches(job));
    const job = this.running;
    if (!job || !matches(job)) return;
    job.unwanted = true;
    job.urgent &&= superseded;
    if (!job.urgent) job.resolve();
    this.interruptSoon();
  }

  release(owner: number) {
    this.drop((job) => job.owner === owner);
    if (this.held.delete(owner)) this.send({ kind: "release", owner });
    if (this.held.size === 0) this.restart();
  }

  async next() {
    const job = this.running || !this.mayStart() ? undefined : this.queue.shift();
    if (!job) return;
    this.running = job;
    this.startedAt = performance.now();
    try {
      // The worker starts up while the engine is being unpacked.
      const address = await this.script();
      if (this.running !== job) return;
      this.worker ??= this.spawn(address);
      const { worker } = this;
      const module = await startWasm();
      if (this.running !== job || this.worker !== worker) return;
      // A worker that has had a job holds its points.
      if (this.held.size === 0) this.send({ kind: "start", module });
    } catch {
      return this.finish(() => job.reject(blocked()));
    }
    const { owner, name, args } = job;
    const points = this.held.get(owner) === job.points ? undefined : job.points;
    this.held.set(owner, job.points);
    this.send({ kind: "run", owner, name, args, points });
    if (this.hasReplied) this.silence = setTimeout(() => this.restart(), SILENCE_MS);
  }

  private send(request: Request) {
    this.worker?.postMessage(request);
  }

  private spawn(address: string): Worker {
    const worker = new Worker(address);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.crashed(this.hasReplied ? crash(event.message) : blocked());
    };
    return worker;
  }

  private receive(reply: Reply) {
    this.hasReplied = true;
    clearTimeout(this.silence);
    const job = this.running;
    if (reply.kind === "trapped") return this.crashed(crash(reply.message));
    if (!job) return;
    if (reply.kind === "progress" && !job.unwanted) job.onProgress?.(reply.value as never);
    if (reply.kind === "done") this.finish(() => job.resolve(reply.value));
    if (reply.kind === "refused") {
      const error = refusal(reply.code, reply.message);
      // Memory that wasm has taken comes back only when its worker ends.
      if (reply.code === "out-of-memory") this.stop();
      this.finish(() => (job.unwanted ? job.resolve() : job.reject(error)));
    }
  }

  /** A fresh worker gets one more try, as a long-lived one may only have run out of unbroken memory. */
  private crashed(error: Error) {
    const job = this.running;
    if (job?.retried && !job.unwanted) {
      job.reject(error);
      job.unwanted = true;
    }
    if (job) job.retried = true;
    this.restart();
  }

  private interruptSoon() {
    clearTimeout(this.patience);
    const left = this.startedAt + PATIENCE_MS - performance.now();
    this.patience = setTimeout(() => this.restart(), Math.max(left, this.running?.urgent ? PAUSE_MS : 0));
  }

  private stop() {
    if (this.worker) Object.assign(this.worker, { onmessage: null, onerror: null }).terminate();
    this.worker = undefined;
    this.hasReplied = false;
    this.held.clear();
  }

  private restart() {
    this.stop();
    const job = this.running;
    this.finish(() => (job?.unwanted ? job.resolve() : job && this.queue.push(job)));
  }

  private finish(settle: () => unknown) {
    clearTimeout(this.patience);
    clearTimeout(this.silence);
    this.running = undefined;
    settle();
    this.next();
    if (this.load === 0) this.onIdle();
  }
}

function crash(cause: string): Error {
  const message = `The engine stopped (${cause}) and was restarted. Your points are safe; try other settings.`;
  return refusal("crashed", message);
}
