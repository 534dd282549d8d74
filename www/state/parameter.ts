// The graph's own parameter, which the Scale slider drives: what it is now, and where it can go.

import type { GraphKind, Span } from "../model/graphs.js";
import { GRAPHS, NETWORK_GRAPH, REGULARIZATION, settingsOfGraph } from "../model/graphs.js";
import { countOf } from "../model/scene.js";
import type { Settings } from "../model/settings.js";
import type { Store } from "./store.js";

export interface Parameter extends Span {
  kind: GraphKind;
  value: number;
  /** Which neighbour sets each point's reach, in a graph that has one. */
  neighbors: number | null;
  /** The change of settings that gives it another value, taking it and k over from Auto. */
  change(value: number): Partial<Settings>;
}

/** Gives `undefined` until a result says what Auto or a default stands for. */
export function parameterOf({ scene, state, solver }: Store): Parameter | undefined {
  const { settings } = scene;
  // Left open, k would jump about under the slider.
  const k: Settings["k"] = settings.k === "auto" ? (state.result?.spectral.k ?? "auto") : settings.k;
  if (scene.network) {
    const value =
      settings.regularize === "auto" ? (state.result?.spectral.regularize ?? 0) : settings.regularize;
    const change: Parameter["change"] = (regularize) => ({ k, regularize });
    return { ...REGULARIZATION, kind: NETWORK_GRAPH, value, neighbors: null, change };
  }
  const reported = state.result && settingsOfGraph(state.result.spectral.graph);
  const chosen = settings.graph === "auto" ? reported : settings;
  if (!chosen || chosen.graph === "auto") return undefined;
  const { graph, scale, neighbors } = chosen;
  const kind = GRAPHS[graph];
  // After a refusal there is no result, and the slider is the way out.
  const neighborScale = solver.neighborScale ?? settings.scale ?? undefined;
  const span = kind.parameter.span({ count: countOf(scene.points), neighborScale });
  if (!span) return undefined;
  const resolved = reported?.graph === graph ? reported : undefined;
  return {
    ...span,
    kind,
    value: scale ?? resolved?.scale ?? span.usual,
    neighbors: neighbors ?? resolved?.neighbors ?? null,
    change: (value) => ({ k, graph, neighbors, scale: kind.parameter.whole ? Math.round(value) : value }),
  };
}
