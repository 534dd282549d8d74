// Where points of many dimensions are plotted. They are clustered in the full space all the same.

import { principalComponents } from "../../pkg/spectral_playground.js";
import { boundsOf, type Data, type Matrix, type Scene, twoColumns } from "./scene.js";
import { dimensionNames, type NumberColumn, type SourceTable, tableOf } from "./table.js";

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

/** Longitude across and latitude up, in degrees whatever was done to the features. */
export function mapProjection({ columns, rows }: SourceTable, map: [number, number]): Projection {
  const [across, up] = map.map((at) => columns[at] as NumberColumn);
  const degrees = (at: number) => (at % 2 === 0 ? across : up).values[rows[at >> 1]];
  return {
    data: new Float64Array(2 * rows.length).map((_, at) => degrees(at)),
    axes: [across.name, up.name],
  };
}

export const projected = (scene: Scene, projection: Projection): Scene => ({
  ...scene,
  projection,
  bounds: boundsOf(projection.data),
});

/** Applies the `plot` attribute: two of a table's features, counted from 1, such as "1,2". */
export function withPlot(scene: Scene, plot: string): Scene | undefined {
  const names = scene.points.dims > 2 ? dimensionNames(tableOf(scene)) : [];
  const [across, up, ...rest] = plot.split(",").map((number) => Number(number) - 1);
  const fits = across in names && up in names && rest.length === 0;
  return fits ? projected(scene, columnProjection(scene.points, names, [across, up])) : undefined;
}
