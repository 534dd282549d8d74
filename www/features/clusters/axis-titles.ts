import type { Scene } from "../../model/scene.js";
import { dimensionNames, type SourceTable } from "../../model/table.js";

/** Categories, named as "column = value", and answers of yes or no are never rescaled. */
function titleOf(name: string, table?: SourceTable): string {
  if (!name || !table) return name;
  const isYesNo = table.yesNo?.some((at) => table.columns[at].name === name);
  if (isYesNo || (table.names && name.includes(" = "))) return name;
  const steps = [table.log1p && "log", table.standardize && "standardised"].filter(Boolean).join(", ");
  return steps ? `${name} (${steps})` : name;
}

/** The ticks are in the units that are clustered, so the titles say what was done to a table's columns. */
export function axisTitles({ projection, table, network }: Scene): [string, string] | undefined {
  if (network) return undefined;
  if (projection && !projection.columns) return projection.axes;
  const names = projection?.axes ?? (table && dimensionNames(table));
  return names && [titleOf(names[0], table), titleOf(names[1] ?? "", table)];
}
