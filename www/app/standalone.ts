// What the element does only when it is the whole page, at the top of a window or in a frame.

import { Address } from "./address.js";
import type { SpectralPlayground } from "./element.js";

/** Asks the host for the height that the page needs, and makes do with less if it does not get it. */
function fitFrame(element: SpectralPlayground) {
  const layout = element.shadowRoot?.querySelector("sp-layout") as HTMLElement;
  const measure = () => Math.ceil(element.getBoundingClientRect().height);
  let cramped = false;
  let squeeze = 0;
  let asked = 0;
  const fit = () => {
    element.style.setProperty("--squeeze", "0px");
    const slid = layout.shadowRoot?.querySelector(".panels")?.scrollLeft ?? 0;
    layout.toggleAttribute("cramped", false);
    const height = measure();
    if (height > 0 && height !== asked) parent.postMessage({ subject: "lti.frameResize", height }, "*");
    asked = height;
    // An open tab is meant to be scrolled to.
    const fits = !element.store.state.tab;
    if (fits) cramped = height > innerHeight;
    layout.toggleAttribute("cramped", cramped);
    layout.shadowRoot?.querySelector(".panels")?.scrollTo(slid, 0);
    if (fits) squeeze = Math.max(0, measure() - innerHeight);
    element.style.setProperty("--squeeze", `${squeeze}px`);
  };
  // Not inside the observer's own callback, which may not resize what it observes.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(element);
  addEventListener("resize", fit);
}

export function makeStandalone(element: SpectralPlayground) {
  const { store } = element;
  // Set here, because a host's Content-Security-Policy may forbid a <style> in the page.
  document.body.style.margin = "0";
  document.documentElement.style.scrollPaddingTop = "68px";
  new Address(element);
  if (parent !== window) fitFrame(element);
  document.body.addEventListener("keydown", (event) => event.target === document.body && element.key(event));
  const paintPage = () => {
    const { style } = document.documentElement;
    style.colorScheme = store.state.dark ? "dark" : "light";
  };
  store.subscribe(["dark"], paintPage);
  paintPage();
}
