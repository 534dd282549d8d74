import type { Store } from "../state/store.js";

const LOOK_EVERY_MS = 30;

/** Waits until a panel shows the current scene's result and nothing older, so that a picture of it mixes nothing. */
export async function whenDrawn(store: Store, panel: Element) {
  for (;;) {
    const result = await store.currentResult();
    // Views draw in microtasks, and ask the workers for more as they do.
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    const busy = result && panel.isConnected && panel.querySelector("[aria-busy=true]");
    if (!busy && store.current === result) return;
  }
}
