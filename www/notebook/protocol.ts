// What passes between python/ and the browser. Arrays travel as little-endian buffers.

export interface Points {
  data: DataView;
  dims: number;
}

export interface Network {
  nodes: number | string[];
  links: { source: DataView; target: DataView; weight: DataView };
}

/** From Python: one of the three kinds of data, or none. */
export interface Given {
  id: string;
  count: number;
  points?: Points;
  table?: { name: string; columns: { name: string; values: DataView | (string | null)[] }[] };
  network?: Network;
}

/** To Python: the data on screen, whenever it changes. */
export interface Shown {
  id: string;
  /** The data from Python that it follows, and whether its rows are still that data's rows. */
  of: string;
  given: boolean;
  /** The reader's own scene as a file, unless it is large, for another display or a reloaded page to open. */
  scene: string | null;
  sketch: boolean;
  dataset: string;
  count: number;
  /** Each point's row, where rows may have been dropped. */
  rows: DataView | null;
  /** Left out if Python has these very points. */
  points: Points | null;
}

/** To Python: the answer, with the question, so that a late one is never taken for a current one. */
export interface Outcome {
  shown: string;
  settings: Record<string, unknown>;
  problem: string | null;
  /** The page could not open the data, and still shows what it had. */
  refused: boolean;
  result: {
    k: number;
    labels: DataView;
    kmeans: DataView;
    eigenvalues: DataView;
    embedding: DataView;
  } | null;
}

/** There is also a trait for each attribute. */
export interface Traits extends Record<string, unknown> {
  _key: string;
  /** Those traits, with their attributes' names. */
  _attributes: Record<string, string>;
  _data: Given;
  _shown: Partial<Shown>;
  _outcome: Partial<Outcome>;
  selection: { rows: DataView };
  answers: unknown[];
}

/** A cell's outputs in JupyterLab. */
interface Outputs {
  length: number;
  get(at: number): { data: Record<string, unknown> };
  set(at: number, output: object): void;
}

/** The part of anywidget's model that is used. */
export interface Model {
  get<Name extends keyof Traits>(name: Name): Traits[Name];
  set<Name extends keyof Traits>(name: Name, value: Traits[Name]): void;
  on(event: string, listener: (message: string) => void): void;
  off(event: string, listener: (message: string) => void): void;
  save_changes(): void;
  send(message: string): void;
  /** The host's own. JupyterLab's leads to the notebook. */
  widget_manager?: { context?: { model: { cells?: Iterable<{ outputs?: Outputs }> } } };
}

/** A copy, since a message's buffers start anywhere and typed arrays must be aligned. */
const copy = (view: ArrayBufferView) =>
  new Uint8Array(view.buffer, view.byteOffset, view.byteLength).slice().buffer;

export const floats = (view: DataView) => new Float64Array(copy(view));
export const integers = (view: DataView) => new Uint32Array(copy(view));
export const written = (array: Float64Array | Uint32Array) => new DataView(copy(array));
