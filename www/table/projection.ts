// Where points of many dimensions are plotted. They are clustered in the full space all the same.

import { principalComponents } from "../../pkg/spectral_playground.js";
import { countOf, type Data, type Matrix } from "../state/scene.js";

export type Projection = NonNullable<Data["projection"]>;

export function principalProjection(points: Matrix): Projection {
  const { scores, shares } = principalComponents(points);
  const title = (at: number) => `PC${at + 1} (${(100 * shares[at]).toFixed(1)}% of variance)`;
  return { data: scores, axes: [title(0), title(1)] };
}

/** Two columns of a matrix, as positions. A column that it lacks is all zeros. */
export function twoColumns(points: Matrix, columns: number[]): Matrix {
  const { data, dims } = points;
  const positions = new Float64Array(2 * countOf(points));
  for (let at = 0; at < positions.length; at++) {
    positions[at] = columns[at % 2] < dims ? data[(at >> 1) * dims + columns[at % 2]] : 0;
  }
  return { data: positions, dims: 2 };
}

/** Two columns as they are clustered, so that the plot's distances are the method's. One alone lies on a line. */
export function columnProjection(points: Matrix, names: string[], columns: [number, number]): Projection {
  return {
    data: twoColumns(points, columns).data,
    axes: [names[columns[0]], names[columns[1]] ?? ""],
    columns,
  };
}
