// The graph's own parameter, which the Scale slider drives: what it is now, and where it can go.

import { countOf } from "./scene.js";
import { type Settings, settingsOfGraph } from "./settings.js";
import type { Store } from "./store.js";

export interface Parameter {
  kind: "rbf" | "local" | "knn";
  value: number;
  /** Which neighbour sets the reach in the local graph. */
  neighbors: number | null;
  /** Its default, and the slider's ends. */
  usual: number;
  low: number;
  high: number;
  /** The change of settings that gives it another value, taking over from Auto if need be. */
  change(value: number): Partial<Settings>;
}

const USUAL_NEIGHBORS = 10;
const MOST_NEIGHBORS = 200;

/** Gives `undefined` until a result says what Auto or a default stands for. */
export function parameterOf({ scene, state, solver }: Store): Parameter | undefined {
  const { settings } = scene;
  const reported = state.result && settingsOfGraph(state.result.spectral.graph);
  const chosen = settings.graph === "auto" ? reported : settings;
  if (!chosen || chosen.graph === "auto") return undefined;
  const { graph: kind, neighbors } = chosen;
  const change = (value: number) => ({
    graph: kind,
    neighbors,
    scale: kind === "knn" ? Math.round(value) : value,
  });
  const range = (usual: number, low: number, high: number) => {
    const value = chosen.scale ?? (reported?.graph === kind ? reported.scale : null) ?? usual;
    const reach = neighbors ?? (reported?.graph === kind ? reported.neighbors : null);
    return { kind, value, neighbors: reach, usual, low, high, change };
  };
  if (kind === "local") return range(1, 0.1, 10);
  if (kind === "knn")
    return range(USUAL_NEIGHBORS, 1, Math.max(2, Math.min(MOST_NEIGHBORS, countOf(scene.points) - 1)));
  // After a refusal there is no result, and the slider is the way out.
  const usual = solver.neighborScale ?? settings.scale;
  return usual ? range(usual, usual / 10, usual * 30) : undefined;
}
