// How well a result's clusters come back in samples of the data. That takes ten more runs, so it is
// worked out in the background, once for each result that the user rests on.

import type { Answer } from "../engine/client.js";
import { subjectOf } from "../model/scene.js";
import type { Result } from "./result.js";
import type { Store } from "./store.js";

/** With the verdict that takes it into account. */
export interface Checked extends Answer<"checkStability"> {
  result: Result;
}

const REST_MS = 300;

const checks = new WeakMap<Result, Promise<Checked | undefined>>();

async function check(store: Store, result: Result): Promise<Checked | undefined> {
  const { spectral, ari, scene } = result;
  // One cluster always comes back, and an approximation is checked against the exact method instead.
  if (spectral.k === 1 || spectral.approximate) return undefined;
  await new Promise((resolve) => setTimeout(resolve, REST_MS));
  if (store.current !== result || !store.host.isConnected) return undefined;
  const stop = store.subscribe(["status"], () => store.engine.cancel("checkStability"));
  const job = { priority: "background", points: subjectOf(scene) } as const;
  const answer = await store.engine
    .run("checkStability", { spectral, agreement: ari.between }, job)
    .finally(stop);
  return answer && { ...answer, result };
}

/** Gives `undefined` if there is nothing to check, or if the scene has moved on. */
export async function stabilityOf(store: Store, result: Result): Promise<Checked | undefined> {
  const checked = checks.get(result) ?? check(store, result);
  checks.set(result, checked);
  if (!(await checked)) checks.delete(result);
  return checked;
}
