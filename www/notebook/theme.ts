// Follows the notebook's theme by the colour of its text, since no two hosts name their themes alike.

/** Calls `notify` now and whenever the theme changes. */
export function followTheme(container: HTMLElement, notify: (theme: "light" | "dark") => void) {
  const probe = container.appendChild(document.createElement("span"));
  // Jupyter colours only the outputs that it knows to be text.
  probe.style.color = "var(--jp-content-font-color1, currentColor)";
  // A transition is the one event that an inherited colour raises.
  probe.style.transition = "color 1ms";
  const look = () => {
    const pixel = new OffscreenCanvas(1, 1).getContext("2d");
    if (!pixel) return;
    // Painted, since a computed colour may be in any colour space.
    pixel.fillStyle = getComputedStyle(probe).color;
    pixel.fillRect(0, 0, 1, 1);
    const [, green] = pixel.getImageData(0, 0, 1, 1).data;
    notify(green > 128 ? "dark" : "light");
  };
  probe.addEventListener("transitionend", look);
  // A host may render a view before it attaches it, and detach it while it is out of sight.
  new ResizeObserver(look).observe(container);
  look();
}
