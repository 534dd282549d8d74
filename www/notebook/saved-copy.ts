// Keeps the snapshot in a cell's output up to date after a reload. The kernel goes on sending updates, but
// JupyterLab knows where they belong only in the page that ran the cell.

import type { Model } from "./protocol.js";

/** Gives the function that asks Python for the snapshot, which then replaces those in the notebook. */
export function followSnapshots(model: Model, signal: AbortSignal): (() => void) | undefined {
  const cells = model.widget_manager?.context?.model.cells;
  if (!cells) return undefined;
  const opening = `<spectral-snapshot key="${model.get("_key")}"`;
  const replace = (markup: string) => {
    for (const { outputs } of cells) {
      for (let at = 0; outputs && at < outputs.length; at++) {
        const saved = String(outputs.get(at).data["text/html"]);
        if (!saved.startsWith(opening) || saved === markup) continue;
        outputs.set(at, { output_type: "display_data", data: { "text/html": markup }, metadata: {} });
      }
    }
  };
  model.on("msg:custom", replace);
  signal.addEventListener("abort", () => model.off("msg:custom", replace));
  return () => model.send("snapshot");
}
