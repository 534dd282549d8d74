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
  progress({ plan: session.planSweep(options) });
  session.sweep(options, (step: SweepStep) => {
    progress({
      step: {
        ...step,
        ari: scoreAgainst(step.labels, truth),
        labels: pictured.map((point) => step.labels[point]),
      },
    });
  });
  return true;
}
