// The element as a host page sees it. These are the types of `spectral-playground/element`.

import type { Clustering, KMeans, LinkColumns, Network } from "../pkg/spectral_playground.js";

export type { AnswerDetail } from "./model/answer-detail.js";

/** Columns of equal length. A missing number is NaN, and missing text is null. */
export interface GivenTable {
  name?: string;
  columns: { name: string; values: Float64Array | (string | null)[] }[];
}

/** Each link once. Its ends are places in `nodes`, counted from 0. */
export interface NumberedNetwork {
  nodes: number | string[];
  links: Required<LinkColumns>;
}

export interface PlaygroundElement extends HTMLElement {
  /** The points that are clustered, row-major. Bad points are refused with a message, and the old ones stay. */
  get points(): { data: Float64Array; dims: number };
  set points(points: number[][] | { data: Float64Array; dims: number });
  /** Opens a table without asking, with the choices that a file of it would get. */
  set table(table: GivenTable);
  /** The network that is clustered, or null for points. Results follow its nodes, and `points` is its layout. */
  get network(): NumberedNetwork | null;
  set network(network: Network | null);
  /** The clusters of the current scene, or null until there are some. The `result` event says when they come. */
  readonly result: { spectral: Clustering; kmeans: KMeans } | null;
  /** By their attributes' names; null stands for a default. The `change` event says when these or the points change. */
  readonly settings: Record<string, string | number | boolean | null>;
  /** Where the points came from. */
  readonly origin: "dataset" | "drawn" | "table";
  /** Each point's row in its table, counted from 0, or null without a table. */
  readonly rows: Uint32Array | null;
  /** The message on screen about something that was refused, or about why there is no result. */
  readonly problem: string | null;
  /** The selected points, counted from 0. The `selection` event says when they change. */
  get selection(): Uint32Array | null;
  set selection(points: ArrayLike<number> | null);
  /** The `tour` attribute. A tour can also be given as an object. */
  get tour(): string | null;
  set tour(tour: string | object | null);
}

declare global {
  interface HTMLElementTagNameMap {
    "spectral-playground": PlaygroundElement;
  }
}
