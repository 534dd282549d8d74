import { refusal } from "../base/refusal.js";

type Method = (this: object, ...args: unknown[]) => unknown;

/** Makes a session's methods refuse with a `code` after `free`. Freeing it again does nothing. */
export function refuseOnceFreed(prototype: { free(): void }) {
  const freed = new WeakSet<object>();
  const { free } = prototype;
  for (const key of Reflect.ownKeys(prototype).filter((key) => key !== "constructor")) {
    const method: Method = Reflect.get(prototype, key);
    const guarded: Method = function (...args) {
      if (freed.has(this) && method === free) return;
      if (freed.has(this)) throw refusal("freed", "This session has been freed. Make a new one.");
      const answer = method.apply(this, args);
      if (method === free) freed.add(this);
      return answer;
    };
    Reflect.set(prototype, key, guarded);
  }
}
