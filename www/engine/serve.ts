// A worker: runs one operation at a time, and keeps each element's points and caches between them.

import instantiate, { Session } from "../../pkg/spectral_playground.js";
import { inputOf, type Matrix, NO_POINTS, type Subject } from "../model/scene.js";
import type { Context, Operations, Reply, Request } from "./protocol.js";

const reply = (message: Reply) => postMessage(message);
const free = (value: unknown) => (value as { free?: () => void } | undefined)?.free?.();

class Workspace implements Context<unknown> {
  private readonly memory = new Map<string, { key: string; value: unknown }>();

  constructor(readonly subject: Subject) {}

  get points(): Matrix {
    return "links" in this.subject ? NO_POINTS : this.subject;
  }

  get session(): Session {
    return this.remember("session", null, () => new Session(inputOf(this.subject)));
  }

  progress = (value: unknown) => reply({ kind: "progress", value });

  remember = <T>(name: string, key: unknown, compute: () => T): T => {
    const known = this.memory.get(name);
    const wanted = JSON.stringify(key);
    if (known && known.key === wanted) return known.value as T;
    this.memory.delete(name);
    free(known?.value);
    const value = compute();
    this.memory.set(name, { key: wanted, value });
    return value;
  };

  free() {
    for (const { value } of this.memory.values()) free(value);
  }
}

const workspaces = new Map<number, Workspace>();
let ready: Promise<unknown>;

async function handle(request: Request, operations: Operations) {
  if (request.kind === "start") {
    ready = instantiate({ module_or_path: request.module });
    return;
  }
  await ready;
  if (request.kind === "release" || request.points) {
    workspaces.get(request.owner)?.free();
    workspaces.delete(request.owner);
  }
  if (request.kind === "release") return;
  if (request.points) workspaces.set(request.owner, new Workspace(request.points));
  reply({ kind: "started" });
  const operation = operations[request.name as keyof Operations] as (...args: unknown[]) => unknown;
  reply({ kind: "done", value: await operation(workspaces.get(request.owner), request.args) });
}

/** Makes this thread answer requests for these operations. */
export function serve(operations: Operations) {
  self.onmessage = ({ data }: MessageEvent<Request>) => {
    handle(data, operations).catch((error: Error & { code?: string }) => {
      // The engine's own refusals have a code. Anything else may have left its memory in disorder.
      const { code, message } = error;
      reply(code ? { kind: "refused", code, message } : { kind: "trapped", message });
    });
  };
}
