// Follows the notebook's theme by the colour of its text, since no two hosts name their themes alike.

type Theme = "light" | "dark";

function themeOf(container: HTMLElement): Theme {
  const pixel = new OffscreenCanvas(1, 1).getContext("2d");
  if (!pixel) return "light";
  // Painted, since a computed colour may be in any colour space.
  pixel.fillStyle = getComputedStyle(container).color;
  pixel.fillRect(0, 0, 1, 1);
  const [, green] = pixel.getImageData(0, 0, 1, 1).data;
  return green > 128 ? "dark" : "light";
}

/** Calls `notify` now, and whenever the theme may have changed, until the signal aborts. */
export function followTheme(container: HTMLElement, signal: AbortSignal, notify: (theme: Theme) => void) {
  const look = () => notify(themeOf(container));
  // Hosts mark their theme on one of these.
  const marks = new MutationObserver(look);
  for (const marked of [document.documentElement, document.body]) marks.observe(marked, { attributes: true });
  // A host may render a view before it attaches it, and detach it while it is out of sight.
  const attaching = new ResizeObserver(look);
  attaching.observe(container);
  signal.addEventListener("abort", () => {
    marks.disconnect();
    attaching.disconnect();
  });
  look();
}
