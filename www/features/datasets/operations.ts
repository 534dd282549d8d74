// The worker's operation that makes a generated data set.

import { generate } from "../../../pkg/spectral_playground.js";
import type { Context } from "../../engine/protocol.js";
import type { Data } from "../../model/scene.js";

export function generateShape(
  _: Context,
  args: { id: string; n?: number; noise?: number; seed: number },
): Data {
  const { id, ...options } = args;
  const { data, dims, labels, k } = generate(id as Parameters<typeof generate>[0], options);
  return { points: { data, dims }, truth: k > 1 ? { labels } : undefined };
}
