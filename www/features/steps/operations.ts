// The worker's operations behind the steps and the experiments.

import { kmeansSteps, type Options, piles, principalComponents } from "../../../pkg/spectral_playground.js";
import type { Context } from "../../engine/protocol.js";
import { inputOf, type Matrix, type Subject, twoColumns } from "../../model/scene.js";
import { SHADES, signedShades } from "./ramps.js";

type With<Args = unknown> = Args & { options: Options };

export const graphEdges = ({ session }: Context, { options }: With) => session.edges(options);

export const graphProbe = ({ session }: Context, args: With<{ point: number; other?: number }>) =>
  session.probe(args.options, args.point, args.other);

export const heatMaps = ({ session }: Context, args: With<{ labels?: Uint32Array }>) =>
  session.heatMaps(args.options, args.labels);

export const slowestWays = ({ session }: Context, { options, count }: With<{ count: number }>) =>
  session.modes(options).slice(0, count);

export function eigenvectorShades({ session }: Context, { options, count }: With<{ count: number }>) {
  return session.eigenvectors(options).slice(0, count).map(signedShades);
}

/** Without `rows`, the eigenvectors as they are before any scaling. */
export function embeddingPlot({ session }: Context, args: With<{ rows?: Matrix; axes: number[] }>) {
  const { options, rows, axes } = args;
  const unscaled = () => {
    const vectors = session.eigenvectors(options);
    const cell = (_: number, at: number) => vectors[axes[at % 2]]?.[at >> 1] ?? 0;
    return { data: new Float64Array(2 * vectors[0].length).map(cell), dims: 2 };
  };
  const plotted = rows ? twoColumns(rows, axes) : unscaled();
  return { positions: plotted.data, piles: piles(plotted) };
}

export function kmeansRuns(
  { subject }: Context,
  args: { rows: Matrix; positions: Float64Array; seed: number },
) {
  const run = (space: Subject, plotted: Matrix) => ({
    ...kmeansSteps(inputOf(space), plotted, args.rows.dims, args.seed),
    positions: plotted.data,
  });
  const { rows } = args;
  // Any two of many axes would draw whole clusters on top of each other.
  const flat = rows.dims > 2 ? { data: principalComponents(rows).scores, dims: 2 } : twoColumns(rows, [0, 1]);
  return [run(rows, flat), run(subject, { data: args.positions, dims: 2 })];
}

export const dropInk = ({ session }: Context, args: With<{ point: number; labels: Uint32Array }>) =>
  session.ink(args.options, args.point, args.labels, 2 * SHADES);

/** Scores the user's group against the rest, and the two groups that each algorithm finds. */
export function compareCuts({ session, remember }: Context, args: With<{ mine?: Uint32Array }>) {
  const { options, mine } = args;
  const score = (labels: Uint32Array) => session.cut(options, labels);
  const theirs = remember("cuts", options, () => ({
    spectral: score(session.cluster({ ...options, k: 2 }).labels),
    kmeans: score(session.kmeans({ k: 2, seed: options.seed, metric: options.metric }).labels),
  }));
  return { ...theirs, mine: mine && score(mine) };
}
