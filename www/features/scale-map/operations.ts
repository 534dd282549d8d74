// The worker's side of the scale map: the sweep, cut down to what the panel draws.

import type { SweepOptions, SweepPlan, SweepStep } from "../../../pkg/spectral_playground.js";
import type { Context } from "../../engine/protocol.js";

export type Progress = { plan: SweepPlan } | { step: SweepStep };

/** Each step keeps only the labels of the `pictured` points. */
export function sweepScales(
  { session, progress }: Context<Progress>,
  { options, pictured }: { options: SweepOptions; pictured: Uint32Array },
) {
  progress({ plan: session.planSweep(options) });
  session.sweep(options, (step: SweepStep) => {
    progress({ step: { ...step, labels: pictured.map((point) => step.labels[point]) } });
  });
  return true;
}
