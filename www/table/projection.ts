// Where points of many dimensions are plotted. They are clustered in the full space all the same.

import { principalComponents } from "../../pkg/spectral_playground.js";
import { type Data, type Matrix, twoColumns } from "../state/scene.js";

export type Projection = NonNullable<Data["projection"]>;

export function principalProjection(points: Matrix): Projection {
  const { scores, shares } = principalComponents(points);
  const title = (at: number) => `PC${at + 1} (${(100 * shares[at]).toFixed(1)}% of variance)`;
  return { data: scores, axes: [title(0), title(1)] };
}

/** Two columns as they are clustered, so that the plot's distances are the method's. One alone lies on a line. */
export function columnProjection(points: Matrix, names: string[], columns: [number, number]): Projection {
  return {
    data: twoColumns(points, columns).data,
    axes: [names[columns[0]], names[columns[1]] ?? ""],
    columns,
  };
}
