// The worker's side of the scale map: the sweep, cut down to what the panel draws.

import type { SweepOptions, SweepPlan, SweepStep } from "../../../pkg/spectral_playground.js";
import type { Context } from "../../engine/protocol.js";
import { scoreAgainst } from "../../model/truth.js";

export type Progress = { plan: SweepPlan } | { step: SweepStep };

/** Each step keeps only the labels of the `pictured` points. */
export function sweepScales(
  { session, progress }: Context<Progress>,
  { options, truth, pictured }: { options: SweepOptions; truth?: Uint32Array; pictured: Uint32Array },
) {
  if (!options.scales) progress({ plan: session.planSweep(options) });
  const steps: SweepStep[] = [];
  session.sweep(options, (whole: SweepStep) => {
    const labels = pictured.map((point) => whole.labels[point]);
    const step = { ...whole, labels, ari: scoreAgainst(whole.labels, truth) };
    steps.push(step);
    progress({ step });
  });
  return steps;
}
