// Works the page from inside it, with no round trip for each event, so that actions can overtake one
// another and be timed. For the stress test and the benchmarks: `page.addInitScript(installDriver)`.

export function installDriver() {
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((node) => [
      node,
      ...(node.shadowRoot ? within(node.shadowRoot) : []),
    ]);
  const all = (selector, root = document) => within(root).filter((node) => node.matches(selector));
  const nameOf = (node) => node.getAttribute("aria-label") ?? node.textContent.trim();
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const element = () => document.querySelector("spectral-playground");
  /** Resolves once the next frame has been painted. */
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const busy = () =>
    !element().store.engine.isIdle || ["loading", "working"].includes(element().store.state.status);

  window.driver = {
    all,
    pause,
    element,
    painted,

    /** Clicks the button of this name, if there is one. */
    press(name) {
      const button = all("button:enabled").find((node) => nameOf(node) === name);
      button?.click();
      return button !== undefined;
    },

    /** A mouse event at these shares of the node's width and height. */
    point(node, type, x, y) {
      const { left, top, width, height } = node.getBoundingClientRect();
      const at = { clientX: left + x * width, clientY: top + y * height };
      const mouse = { pointerId: 1, buttons: type === "up" ? 0 : 1, bubbles: true, composed: true };
      node.dispatchEvent(new PointerEvent(`pointer${type}`, { ...at, ...mouse }));
    },

    enter(input, value) {
      input.value = value;
      for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
    },

    drop(text, name) {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      element().dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },

    /** Waits until `find` gives something, and gives that. */
    async until(find, what) {
      for (const deadline = performance.now() + 30_000; performance.now() < deadline; await pause(10)) {
        const found = find();
        if (found) return found;
      }
      const alerts = all("[role=alert]").map(({ textContent }) => textContent);
      throw new Error(`Gave up waiting for ${what}. ${alerts}`);
    },

    /** Waits until the workers have nothing to do, and the views have asked for nothing more. */
    async idle() {
      for (let calm = 0; calm < 3; await pause()) calm = busy() ? 0 : calm + 1;
    },

    /** The milliseconds from an input to the first painted frame with all its work done. */
    async time(input, done = () => true) {
      await painted();
      const start = performance.now();
      await input();
      do await new Promise(requestAnimationFrame);
      while (busy() || !done());
      await pause();
      return performance.now() - start;
    },
  };
}

/** Leaves the engine's exports in `wasm`, on this thread and in the workers that it starts. */
export function exposeWasmMemory() {
  const expose = () => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      if (instance.exports?.cluster) globalThis.wasm = instance.exports;
      return instance;
    };
  };
  expose();
  window.Blob = new Proxy(Blob, {
    construct: (Plain, [parts = [], options]) =>
      new Plain(options?.type === "text/javascript" ? [`(${expose})();`, ...parts] : parts, options),
  });
}
