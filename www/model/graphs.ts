// Everything that the page knows about each kind of graph. Adding a kind is adding an entry here.

import type { Graph } from "../../pkg/spectral_playground.js";

export type GraphName = Exclude<Graph["kind"], "auto">;

/** What a parameter's range may depend on. */
interface Measures {
  count: number;
  /** The median distance to the 7th neighbour. */
  neighborScale: number | undefined;
}

/** A parameter's usual value, and the ends of its slider. */
export interface Span {
  usual: number;
  low: number;
  high: number;
}

export interface GraphKind {
  label: string;
  /** The one number that the Scale slider drives, and that the `scale` setting holds. */
  parameter: {
    /** Its field in the engine's options. */
    field: string;
    name: string;
    axisTitle: string;
    /** What its usual value is called. */
    usualName: string;
    whole?: boolean;
    span(measures: Measures): Span | undefined;
  };
  /** Whether the `neighbors` setting says how far each point reaches. */
  hasReach?: boolean;
  /** Whether the parameter is a Gaussian's width, which libraries take as gamma or sigma. */
  hasGamma?: boolean;
  /** Whether it links by the order of distances, so that ties matter, and can leave a point unlinked. */
  byRank?: boolean;
  mayIsolate?: boolean;
  /** The weight as a formula, and in words. */
  formula: string;
  rule: string;
  /** The circles drawn about a point, as multiples of its reach. */
  circles: Record<string, number>;
  /** Lines that make the weights W from the points X, of which some may be `copies`, and their distances d. */
  python(scale: number, neighbors: number | null, copies: boolean): (string | false)[];
  r(scale: number, neighbors: number | null, copies: boolean): (string | false)[];
  /** How scikit-learn builds this graph itself, if it can. */
  scikitLearn?(scale: number): { setUp: string[]; affinity: string; sparse?: boolean };
}

const lengthSpan =
  (least: number) =>
  ({ neighborScale: usual }: Measures) =>
    usual ? { usual, low: usual * least, high: usual * 30 } : undefined;

const neighborCount = (usual: number): GraphKind["parameter"] => ({
  field: "neighbors",
  name: "neighbours",
  axisTitle: "Neighbours",
  usualName: "default",
  whole: true,
  span: ({ count }) => ({ usual, low: 1, high: Math.max(2, Math.min(200, count - 1)) }),
});

const nearInPython = (count: number) => [
  "np.fill_diagonal(d, np.inf)  # a point is not its own neighbour",
  `near = np.argsort(d, axis=1, kind="stable").argsort(axis=1) < ${count}`,
];

const nearInR = (count: number) => [
  "diag(d) <- Inf  # a point is not its own neighbour",
  `near <- t(apply(d, 1, rank, ties.method = "first")) <= ${count}`,
];

export const GRAPHS: Record<GraphName, GraphKind> = {
  rbf: {
    label: "Gaussian",
    parameter: {
      field: "scale",
      name: "s",
      axisTitle: "Scale s",
      usualName: "7th-neighbour scale",
      span: lengthSpan(1 / 10),
    },
    hasGamma: true,
    formula: "w_ij = exp ( − ‖ x_i − x_j ‖^2 / ( 2 s^2 ) )",
    rule: "Every two points are linked, with a weight that is 0.61 at a distance of s and only 0.01 at 3s.",
    circles: { s: 1, "3s": 3 },
    python: (s) => [`s = ${s}`, "W = np.exp(-(d**2) / (2 * s**2))", "np.fill_diagonal(W, 0)"],
    r: (s) => [`s <- ${s}`, "W <- exp(-d^2 / (2 * s^2))", "diag(W) <- 0"],
    scikitLearn: (s) => ({ setUp: [`s = ${s}`, "gamma = 1 / (2 * s**2)"], affinity: '"rbf", gamma=gamma' }),
  },
  local: {
    label: "Local scaling",
    parameter: {
      field: "factor",
      name: "factor",
      axisTitle: "Factor",
      usualName: "default",
      span: () => ({ usual: 1, low: 0.1, high: 10 }),
    },
    hasReach: true,
    formula: "w_ij = exp ( − ‖ x_i − x_j ‖^2 / ( r_i r_j ) )",
    rule: "Every two points are linked, with a weight that fades over each one's own reach r, which is short in a crowd.",
    circles: { r: 1, "2r": 2 },
    python: (factor, neighbors, copies) => [
      `# Each point's reach is set by its neighbour number ${neighbors}; place 0 of a sorted row is itself.`,
      `r = ${factor} * np.sort(d, axis=1)[:, ${neighbors}]`,
      copies &&
        "distinct = np.unique(X, axis=0, return_index=True)[1]  # where copies make that 0, they count once",
      copies &&
        `r = np.where(r > 0, r, ${factor} * np.sort(d[:, distinct], axis=1)[:, : ${neighbors} + 1].max(axis=1))`,
      "W = np.exp(-(d**2) / np.outer(r, r))",
      "np.fill_diagonal(W, 0)",
    ],
    r: (factor, neighbors, copies) => [
      `# Each point's reach is set by its neighbour number ${neighbors}; the first of a sorted row is itself.`,
      `r <- ${factor} * apply(d, 1, function(row) sort(row)[${neighbors} + 1])`,
      copies && "distinct <- !duplicated(X)  # where copies make that 0, they count once",
      copies &&
        `r <- ifelse(r > 0, r, ${factor} * apply(d[, distinct], 1, function(row) max(head(sort(row), ${neighbors} + 1))))`,
      "W <- exp(-d^2 / outer(r, r))",
      "diag(W) <- 0",
    ],
  },
  knn: {
    label: "Nearest neighbours",
    parameter: neighborCount(10),
    byRank: true,
    formula: "w_ij = {[ i → j ] + [ j → i ] over 2}",
    rule: "Each point chooses its nearest neighbours, and a link weighs 1 if the choice is mutual and ½ if it is not.",
    circles: { "last neighbour": 1 },
    python: (count) => [
      ...nearInPython(count),
      "W = near / 2 + near.T / 2  # 1 for mutual neighbours, 1/2 for one-way",
    ],
    r: (count) => [
      ...nearInR(count),
      "W <- (near + t(near)) / 2  # 1 for mutual neighbours, 1/2 for one-way",
    ],
    scikitLearn: (count) => ({
      setUp: [`count = ${count} + 1  # scikit-learn counts the point itself`],
      affinity: '"nearest_neighbors", n_neighbors=count',
      sparse: true,
    }),
  },
  mutual: {
    label: "Mutual neighbours",
    parameter: neighborCount(15),
    byRank: true,
    mayIsolate: true,
    formula: "w_ij = [ i → j ] · [ j → i ]",
    rule: "Each point chooses its nearest neighbours, and two points are linked only if each chose the other.",
    circles: { "last neighbour": 1 },
    python: (count) => [...nearInPython(count), "W = (near & near.T) * 1.0  # 1 for mutual neighbours only"],
    r: (count) => [...nearInR(count), "W <- near * t(near)  # 1 for mutual neighbours only"],
  },
  epsilon: {
    label: "ε-neighbourhood",
    parameter: {
      field: "radius",
      name: "ε",
      axisTitle: "Radius ε",
      usualName: "7th-neighbour scale",
      span: lengthSpan(1 / 4),
    },
    mayIsolate: true,
    formula: "w_ij = [ ‖ x_i − x_j ‖ ≤ ε ]",
    rule: "Two points are linked, with a weight of 1, if they are at most ε apart.",
    circles: { ε: 1 },
    python: (radius) => [`W = (d <= ${radius}) * 1.0`, "np.fill_diagonal(W, 0)"],
    r: (radius) => [`W <- (d <= ${radius}) * 1`, "diag(W) <- 0"],
  },
};

/** The ends of the Regularisation slider, apart from 0. */
export const REGULARIZATION: Span = { usual: 0.04, low: 0.001, high: 10 };

/** A network is its own graph. What is left to choose is the regularisation. */
export const NETWORK_GRAPH: GraphKind = {
  label: "The network's links",
  parameter: {
    field: "regularize",
    name: "t",
    axisTitle: "Regularisation t",
    usualName: "usual",
    span: () => REGULARIZATION,
  },
  formula: "w_ij = a_ij + t {mean ( degree ) over n − 1}",
  rule: "A network comes with its links, of weights a, and where its nodes are drawn plays no part. Regularising adds a faint link between every two, so that a loose end is no longer the cheapest thing to cut off.",
  circles: {},
  mayIsolate: true,
  python: (t) => [`W += ${t} * W.sum() / (n * max(n - 1, 1))  # regularise`, "np.fill_diagonal(W, 0)"],
  r: (t) => [`W <- W + ${t} * sum(W) / (n * max(n - 1, 1))  # regularise`, "diag(W) <- 0"],
};

export const GRAPH_NAMES = Object.keys(GRAPHS) as GraphName[];

/** A graph as the settings hold it. `null` leaves a value to the engine. */
export interface GraphSettings {
  graph: GraphName | "auto";
  scale: number | null;
  neighbors: number | null;
}

/** The kind of a graph that the engine reported, which is Auto only for a network. */
export const kindOf = ({ kind }: Graph): GraphKind => (kind === "auto" ? NETWORK_GRAPH : GRAPHS[kind]);

/** The graph as the engine takes it. */
export function graphOption({ graph: kind, scale, neighbors }: GraphSettings): Graph {
  if (kind === "auto") return { kind };
  const { parameter, hasReach } = GRAPHS[kind];
  const given = parameter.field === "neighbors" ? (scale ?? neighbors) : scale;
  const value = given && parameter.whole ? Math.max(1, Math.round(given)) : given;
  return { kind, ...(value && { [parameter.field]: value }), ...(hasReach && neighbors && { neighbors }) };
}

/** The settings that ask for exactly the graph that the engine reported. */
export function settingsOfGraph(graph: Graph): GraphSettings {
  if (graph.kind === "auto") return { graph: "auto", scale: null, neighbors: null };
  const { parameter, hasReach } = kindOf(graph);
  const read = (field: string): number | null => Reflect.get(graph, field) ?? null;
  return { graph: graph.kind, scale: read(parameter.field), neighbors: hasReach ? read("neighbors") : null };
}
