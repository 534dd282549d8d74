// What the scale map knows so far, and how to say it in words.

import type { SweepPlan, SweepStep } from "../../../pkg/spectral_playground.js";
import { EIGENVALUE_FLOOR, formatNumber, formatScore } from "../../base/format.js";
import type { GraphKind } from "../../model/graphs.js";
import type { Bounds } from "../../model/scene.js";

/** The clustering at one scale. */
export interface Sample extends SweepStep {
  /** The pictured points' labels, numbered like the clusters on screen. */
  labels: Uint32Array;
}

export interface ScaleMap extends SweepPlan {
  kind: GraphKind;
  k: number;
  /** The plan's scales that have been reached, narrowest first. */
  steps: Sample[];
  /** Where the pictured points are. */
  positions: Float64Array;
  bounds: Bounds;
}

export const formatScale = (scale: number): string => formatNumber(scale, 3);

/** The runs of steps that share a partition. */
export function runsOf(steps: Sample[]): Sample[][] {
  const runs: Sample[][] = [];
  for (const step of steps) runs[step.plateau] = [...(runs[step.plateau] ?? []), step];
  return runs;
}

const isAt = (step: SweepStep, scale: number) => Math.abs(step.scale / scale - 1) < 1e-9;

export const sampleAt = ({ steps }: ScaleMap, scale?: number) =>
  steps.find((step) => scale && isAt(step, scale));

/** This scale, with the map's nearest on either side. */
export function scalesAround({ steps }: ScaleMap, scale: number): number[] {
  const around = [
    steps.findLast((step) => step.scale < scale),
    { scale },
    steps.find((step) => step.scale > scale),
  ];
  return around.flatMap((step) => (step ? [step.scale] : []));
}

/** The map with the samples of another sweep, which also says where the partition changes among them. */
export function withSamples(map: ScaleMap, added: Sample[]): ScaleMap {
  const changes = (steps: Sample[]) =>
    steps.map((step, at) => ({ ...step, changed: at > 0 && step.plateau !== steps[at - 1].plateau }));
  // The first of the added has nothing before it to differ from, so the map's own stays if there is one.
  const fresh = changes(added).filter((step, at) => at > 0 || !sampleAt(map, step.scale));
  const kept = changes(map.steps).filter((step) => !fresh.some(({ scale }) => isAt(step, scale)));
  let plateau = 0;
  const steps = [...kept, ...fresh]
    .sort((a, b) => a.scale - b.scale)
    .map((step) => ({ ...step, plateau: step.changed ? ++plateau : plateau }));
  return { ...map, steps };
}

export function describePlateau({ steps }: ScaleMap, here: Sample): string {
  const run = runsOf(steps)[here.plateau];
  if (run.length === 1)
    return "The partition here is gone at the next scale on either side, so do not rely on it.";
  const [from, to] = [run[0], run[run.length - 1]].map(({ scale }) => formatScale(scale));
  const same = run.slice(1).every(({ agreement }) => agreement === 1) ? "the same" : "much the same";
  return `The partition here stays ${same} from ${from} to ${to}.`;
}

/** Says so if the silhouette would lead away from this partition. */
export function describeSilhouette({ steps, k }: ScaleMap, here: Sample): string {
  // A shattered graph's partition is an accident of merging, whatever it scores.
  const whole = steps.filter(({ eigenvalues }) => eigenvalues[k] >= EIGENVALUE_FLOOR);
  const best = whole.reduce((a, b) => ((b.silhouette ?? -1) > (a.silhouette ?? -1) ? b : a), here);
  if (best.plateau === here.plateau || best.silhouette === null || here.silhouette === null) return "";
  const worse = best.ari !== null && here.ari !== null && best.ari < here.ari;
  return `The silhouette prefers ${worse ? "a worse" : "another"} answer, at ${formatScale(best.scale)}:
    ${formatScore(best.silhouette)} against ${formatScore(here.silhouette)}.`;
}

/** The clusters' sizes in little room: both of two, or the range of more. */
export function formatSizes({ sizes }: Sample): string {
  const short = new Intl.NumberFormat("en", { notation: "compact" });
  const ends = [Math.min(...sizes), Math.max(...sizes)].map(short.format);
  return sizes.length === 1 ? "" : ends.join(sizes.length === 2 ? "/" : "–");
}
