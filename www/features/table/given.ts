// A table that the host page hands to the element as columns.

import * as v from "valibot";
import type { Engine } from "../../engine/client.js";
import type { Settings } from "../../model/settings.js";
import type { Column } from "../../model/table.js";
import { prepare, tableScene } from "./load.js";

const isTexts = (values: unknown) =>
  Array.isArray(values) && values.every((cell) => cell === null || typeof cell === "string");

const Given = v.object({
  name: v.nullish(v.string()),
  columns: v.array(
    v.object({
      name: v.string(),
      values: v.union([v.instance(Float64Array), v.custom<(string | null)[]>(isTexts)]),
    }),
  ),
});

/** The scene of these columns, with the choices that a file of them would get. */
export async function sceneOfColumns(engine: Engine, given: unknown, settings: Partial<Settings>) {
  if (!v.is(Given, given)) {
    throw new Error(
      "Give the table as { columns: [{ name, values }] }, with a Float64Array or strings as values.",
    );
  }
  const unmarked = given.columns.map(
    ({ name, values }): Column =>
      values instanceof Float64Array
        ? {
            name,
            identifier: false,
            kind: "number",
            values: values.map((x) => (Number.isFinite(x) ? x : Number.NaN)),
          }
        : { name, identifier: false, kind: "text", values: values.map((cell) => cell ?? "") },
  );
  const marks = await engine.run("findIdentifiers", unmarked);
  const columns = marks?.map((identifier, at) => ({ ...unmarked[at], identifier }));
  const loaded =
    columns &&
    (await prepare(engine, { name: given.name ?? "table", columns, notes: [] }, { metric: settings.metric }));
  return loaded && tableScene(loaded, settings);
}
