// From a file, an address or a built-in table to a scene's data.

import { checkTableSize } from "../../../pkg/spectral_playground.js";
import { fetchOrExplain } from "../../base/fetch.js";
import type { Engine } from "../../engine/client.js";
import { startWasm } from "../../engine/wasm.js";
import { columnProjection } from "../../model/projection.js";
import { type Data, type Scene, sceneOf } from "../../model/scene.js";
import type { Settings } from "../../model/settings.js";
import { featuresOf, type SourceTable, type Wishes } from "../../model/table.js";

/** A table before any choice of columns. */
export type RawTable = Pick<SourceTable, "name" | "columns" | "notes" | "credit">;

/** Gives `undefined` if the job was cancelled, as the other functions here do. */
export async function prepare(engine: Engine, raw: RawTable, wishes: Wishes): Promise<Data | undefined> {
  const { name, columns, notes, credit } = raw;
  const features = featuresOf({ columns, ...wishes });
  const truth = wishes.truth === null ? undefined : columns[wishes.truth];
  const prepared = await engine.run("prepareColumns", { ...wishes, features, truth });
  if (!prepared) return;
  const { points, rows, standardize } = prepared;
  const names = features.map((column) => column.name);
  return {
    points,
    truth: prepared.truth,
    projection: prepared.projection ?? columnProjection(points, names, [0, 1]),
    table: { name, columns, notes, ...(credit && { credit }), ...wishes, standardize, rows },
  };
}

/** Reads and prepares a file without asking: with the default choices, and then these. */
export async function loadFile(
  engine: Engine,
  file: Blob,
  about: Pick<RawTable, "name" | "credit">,
  change: Partial<Wishes> = {},
): Promise<Data | undefined> {
  const table = await engine.run("readFile", { file, options: {} });
  if (!table) return;
  const notes = table.notices.map(({ message }) => message);
  return prepare(engine, { ...about, columns: table.columns, notes }, { ...table.wishes, ...change });
}

/** Fetches a table, giving up as soon as it proves too large. */
export async function fetchFile(address: string): Promise<File> {
  const response = await fetchOrExplain(address);
  await startWasm();
  const reader = (response.body ?? new Blob().stream()).getReader();
  const chunks: BlobPart[] = [];
  try {
    checkTableSize(Number(response.headers.get("content-length")));
    let size = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      size += part.value.length;
      checkTableSize(size);
      chunks.push(part.value);
    }
  } finally {
    reader.cancel().catch(() => {});
  }
  const { protocol, pathname } = new URL(response.url || address, location.href);
  return new File(chunks, (protocol.startsWith("http") && pathname.split("/").at(-1)) || "table");
}

/** The table at an address, with the default columns. */
export async function sceneAt(engine: Engine, src: string, settings: Settings): Promise<Scene | undefined> {
  try {
    const file = await fetchFile(src);
    const data = await loadFile(engine, file, { name: file.name });
    return data && sceneOf(data, settings, "table");
  } catch (error) {
    throw new Error(`“${src.slice(0, 80)}” was not loaded. ${(error as Error).message}`);
  }
}
