// What the worker measures for a tour.

import { type Options, piles, scaleOfGamma } from "../../../pkg/spectral_playground.js";
import type { Context } from "../../engine/protocol.js";
import type { Matrix } from "../../model/scene.js";
import { twoColumns } from "../../model/scene.js";

export const tourScale = ({ session }: Context, { times = 1, gamma }: { times?: number; gamma?: number }) =>
  gamma ? scaleOfGamma(gamma) : times * session.neighborScale();

export const tourMedianDistance = ({ session }: Context, _: null) =>
  session.planSweep({ k: 1, graph: { kind: "rbf" } }).medianDistance;

export const tourSilhouette = ({ session }: Context, labels: Uint32Array) => session.silhouette(labels);

export const tourSpots = (_: Context, rows: Matrix) => piles(twoColumns(rows, [0, 1])).places;

export const tourCut = (
  { session }: Context,
  { options, labels }: { options: Options; labels: Uint32Array },
) => session.cut(options, labels).normalized;
