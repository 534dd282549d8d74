// What the worker makes and measures for a tour.

import { type Options, piles, scaleOfGamma } from "../../../pkg/spectral_playground.js";
import type { Context } from "../../engine/protocol.js";
import { type Data, type Matrix, twoColumns } from "../../model/scene.js";
import { relinked, type WrittenLink, type WrittenNetwork, writtenNetwork } from "./network.js";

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

export function tourSweep({ session }: Context, options: Options) {
  const { conductance, best, lower, upper } = session.twoWay(options);
  return { conductance: conductance[best - 1], lower, upper };
}

export const tourNetwork = (_: Context, network: WrittenNetwork) => writtenNetwork(network);

export const tourLinks = (_: Context, { data, links }: { data: Data; links: WrittenLink[] }) =>
  relinked(data, links);
