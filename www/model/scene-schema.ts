// The shape of a scene's JSON, as docs/formats.md describes it. Each message ends "This file is damaged: …".

import * as v from "valibot";
import { isConsistent } from "./network.js";
import { lengthOf } from "./table.js";
import { NO_GROUP } from "./truth.js";

export const BAD_TRUTH = "its true labels do not match its points.";
export const BAD_PLOT = "its plot does not match its points.";
export const BAD_NETWORK = "its links do not match its nodes.";
export const BAD_TABLE = "its table does not match its points.";

/** One check for a whole list, since a schema for each of millions of entries would be slow. */
const listOf = <T>(fits: (entry: unknown) => boolean) =>
  v.custom<T[]>((list) => Array.isArray(list) && list.every(fits));

const isIndex = (entry: unknown) => typeof entry === "number" && entry === entry >>> 0;
const Index = v.custom<number>(isIndex);
const Texts = listOf<string>((entry) => typeof entry === "string");
const Floats = v.pipe(
  listOf<number>(Number.isFinite),
  v.transform((list) => Float64Array.from(list)),
);
const Indices = v.pipe(
  listOf<number>(isIndex),
  v.transform((list) => Uint32Array.from(list)),
);

/** JSON has no typed arrays, and writes NaN as null. */
const Cells = v.pipe(
  v.object({
    $type: v.literal("Float64Array"),
    values: listOf<number | null>((entry) => entry === null || typeof entry === "number"),
  }),
  v.transform(({ values }) => Float64Array.from(values, (entry) => entry ?? Number.NaN)),
);
const Rows = v.pipe(
  v.object({ $type: v.literal("Uint32Array"), values: Indices }),
  v.transform(({ values }) => values),
);

const heading = {
  name: v.string(),
  heading: v.optional(v.string()),
  identifier: v.optional(v.boolean(), false),
  written: v.optional(Texts),
  digits: v.optional(v.string()),
};
const Column = v.variant("kind", [
  v.object({ ...heading, kind: v.literal("number"), values: Cells }),
  v.object({ ...heading, kind: v.literal("text"), values: Texts }),
  v.object({ ...heading, kind: v.literal("vector"), values: Cells, dims: Index }),
]);

const Table = v.pipe(
  v.object({
    name: v.string(),
    notes: Texts,
    credit: v.optional(v.string()),
    separator: v.optional(v.picklist([",", ";", "\t", "|"])),
    decimal: v.optional(v.picklist([".", ","])),
    runs: v.optional(v.array(v.tuple([Index, Index]))),
    columns: v.pipe(v.array(Column), v.nonEmpty()),
    rows: Rows,
    features: v.array(Index),
    truth: v.nullable(Index),
    log1p: v.optional(v.boolean(), false),
    standardize: v.optional(v.boolean(), false),
    names: v.optional(Texts),
    yesNo: v.optional(v.array(Index)),
    categoryDistance: v.optional(v.pipe(v.number(), v.finite())),
    map: v.optional(v.tuple([Index, Index])),
  }),
  v.check(({ columns, rows, features, truth, map = [] }) => {
    const count = columns[0] && lengthOf(columns[0]);
    return (
      Number.isInteger(count) &&
      columns.every((column) => lengthOf(column) === count && (column.written?.length ?? count) === count) &&
      features.every((at) => at in columns) &&
      map.every((at) => columns[at]?.kind === "number") &&
      (truth === null || truth in columns) &&
      rows.every((row, at) => row < count && (at === 0 || row > rows[at - 1]))
    );
  }),
);

const Network = v.pipe(
  v.object({
    count: Index,
    links: v.object({ source: Indices, target: Indices, weight: Floats }),
    names: v.optional(Texts),
    attributes: v.optional(v.array(v.object({ name: v.string(), values: Texts }))),
    title: v.optional(v.string()),
    credit: v.optional(v.string()),
    notes: v.optional(Texts),
  }),
  v.check((network) => isConsistent(network)),
);

const Side = v.pipe(v.number(), v.finite());
const Bounds = v.pipe(
  v.strictTuple([Side, Side, Side, Side]),
  v.check(
    ([left, bottom, right, top]) => left <= right && bottom <= top && (left < right || bottom < top),
    "its bounds enclose nothing.",
  ),
);

const Groups = v.pipe(
  listOf<number | null>((entry) => entry === null || isIndex(entry)),
  v.transform((list) => Uint32Array.from(list, (label) => label ?? NO_GROUP)),
  v.check((labels) => labels.length === 0 || labels.some((label) => label !== NO_GROUP)),
);
const Truth = v.object({ labels: Groups, names: v.optional(Texts) });
const Projection = v.object({
  data: Floats,
  axes: v.tuple([v.string(), v.string()]),
  columns: v.fallback(v.optional(v.tuple([Index, Index])), undefined),
});

/** A part that may be left out, and what to say if it is wrong. */
const optional = <Schema extends v.GenericSchema>(schema: Schema, fault: string) =>
  v.pipe(
    v.nullish(v.message(schema, fault)),
    v.transform((part) => part ?? undefined),
  );

export const SavedScene = v.object(
  {
    origin: v.picklist(["dataset", "drawn", "table"], "it does not say where its points came from."),
    points: v.message(v.object({ data: Floats, dims: v.number() }), "its points are not all numbers."),
    settings: optional(v.record(v.string(), v.unknown()), "its settings are unreadable."),
    bounds: optional(Bounds, "its bounds are not four numbers."),
    names: optional(v.array(v.object({ point: Index, name: v.string() })), "its names are unreadable."),
    colors: optional(v.array(Index), "its colours are not points' numbers."),
    truth: optional(Truth, BAD_TRUTH),
    projection: optional(Projection, BAD_PLOT),
    table: optional(Table, BAD_TABLE),
    network: optional(Network, BAD_NETWORK),
  },
  ({ expected }) => `it has no ${expected}.`,
);
