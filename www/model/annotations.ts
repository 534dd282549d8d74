// The attributes that change how a scene is shown, and leave its clusters alone.

import { parseNames } from "./names.js";
import { withPlot } from "./projection.js";
import type { Scene } from "./scene.js";

export type Annotations = Partial<Record<"plot" | "colors" | "names", string | null>>;

export const annotationsOf = (host: Element): Annotations =>
  Object.fromEntries(["plot", "colors", "names"].map((name) => [name, host.getAttribute(name)]));

/** One that makes no sense is left out, and added to `complaints`. */
export function annotated(plain: Scene, { plot, colors, names }: Annotations, complaints: string[]): Scene {
  const plotted = typeof plot === "string" ? withPlot(plain, plot) : plain;
  if (!plotted) complaints.push("plot was ignored: it must be two of a table’s features, such as 1,2.");
  const scene = { ...(plotted ?? plain), ...(typeof names === "string" && { names: parseNames(names) }) };
  if (typeof colors !== "string") return scene;
  if (/^\d{1,9}(,\d{1,9})*$/.test(colors))
    return { ...scene, anchors: colors.split(",").map((number) => +number - 1) };
  complaints.push("colors was ignored: it must be points’ numbers, such as 151,1.");
  return scene;
}
