// From a file, an address or a built-in table to a scene's data.

import { type Choices, checkTableSize, type Metric, type Table } from "../../../pkg/spectral_playground.js";
import { fetchOrExplain } from "../../base/fetch.js";
import type { Engine } from "../../engine/client.js";
import { startWasm } from "../../engine/wasm.js";
import { columnProjection, mapProjection } from "../../model/projection.js";
import { type Data, type Scene, sceneOf } from "../../model/scene.js";
import { ownSettings, type Settings } from "../../model/settings.js";
import { bare, featuresOf, type RawTable, type SourceTable } from "../../model/table.js";
import { networkScene } from "./network/load.js";
import { type Upload, upload } from "./upload.js";

export const PASTED = "Pasted cells";

/** A table's points, and the metric that suits them. */
interface Loaded {
  data: Data;
  metric: Metric;
}

/** Keeps the separator for the export. Without one that a CSV may have, the decimal mark decides. */
export function rawTable(name: string, { columns, notices, separator: own, decimal }: Table): RawTable {
  const usable = own !== null && ",;\t|".includes(own) && !(name === PASTED && own === "\t");
  const separator = usable ? own : { ".": ",", ",": ";" }[decimal];
  return { name, columns, notes: notices.map(({ message }) => message), separator, decimal };
}

/** Gives `undefined` if the job was cancelled, as the other functions here do. */
export async function prepare(engine: Engine, raw: RawTable, choices: Choices): Promise<Loaded | undefined> {
  const { name, columns, notes, credit, separator, decimal, runs } = raw;
  const prepared = await engine.run("prepareColumns", { columns: bare(columns), choices });
  if (!prepared) return;
  const { points, rows, names, features, truth, log1p, standardize, yesNo, categoryDistance, map } = prepared;
  const coded = featuresOf({ columns, features }).some(({ kind }) => kind !== "number");
  const table: SourceTable = {
    ...{ name, columns, notes, credit, separator, decimal, runs, rows, features, truth, log1p, standardize },
    ...(coded && { names, categoryDistance }),
    ...(standardize && yesNo.length > 0 && { yesNo }),
    ...(map && { map }),
  };
  const projection =
    prepared.projection ?? (map ? mapProjection(table, map) : columnProjection(points, names, [0, 1]));
  return { data: { points, truth: prepared.groups, projection, table }, metric: prepared.metric };
}

/** Reads and prepares a file without asking: with the default choices, and then these. */
export async function loadFile(
  engine: Engine,
  file: Upload,
  about: Pick<RawTable, "name" | "credit" | "runs">,
  change: Choices = {},
): Promise<Loaded | undefined> {
  const read = await engine.run("readFile", { file, options: {} });
  if (read?.refusal) throw new Error(read.refusal.message);
  if (!read?.table) return;
  return prepare(
    engine,
    { ...rawTable(about.name, read.table), runs: read.preview.runs, ...about },
    { ...read.defaults, ...change },
  );
}

/** The scene of the user's own table, with these settings. */
export const tableScene = ({ data, metric }: Loaded, settings: Partial<Settings>): Scene =>
  sceneOf(data, ownSettings({ metric, ...settings }), "table");

/** The scene of the table or network at an address, with the default columns. */
export async function sceneAt(engine: Engine, src: string, settings: Partial<Settings>) {
  try {
    const file = await upload(await fetchFile(src));
    const found = await engine.run("findNetwork", { files: [file] });
    if (found === undefined) return undefined;
    if (found === 0) {
      const read = await engine.run("readNetworkFiles", { links: file });
      return read && (await networkScene(engine, read.network, settings));
    }
    const loaded = await loadFile(engine, file, { name: file.name }, { metric: settings.metric });
    return loaded && tableScene(loaded, settings);
  } catch (error) {
    throw new Error(`“${src.slice(0, 80)}” was not loaded. ${(error as Error).message}`);
  }
}

/** Any other JSON may be a table of records. */
export async function isSceneFile(file: File): Promise<boolean> {
  return file.name.endsWith(".json") && /"format"\s*:\s*"spectral-playground"/.test(await file.text());
}

/** Fetches a table, giving up as soon as it proves too large. */
async function fetchFile(address: string): Promise<File> {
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
  return new File(chunks, nameAt(new URL(response.url || address, location.href)) || "table");
}

/** A table that is packed into a tour has its name among the parameters of its `data:` address. */
function nameAt({ protocol, pathname }: URL): string | undefined {
  const name = protocol.startsWith("http")
    ? pathname.split("/").at(-1)
    : pathname.match(/^[^,]*;name=([^;,]+)/)?.[1];
  // Unlike decodeURIComponent, this lets a stray percent sign pass.
  return (
    (name && new URLSearchParams(`name=${name.replace(/[+&]/g, encodeURIComponent)}`).get("name")) ||
    undefined
  );
}
