// The result in Python: step by step with NumPy, and with scikit-learn.

import { isRun, type Job, LEAST_DEGREE, type Line, program } from "./job.js";
import { networkInPython } from "./network.js";

const listOf = (places: number[]) =>
  isRun(places) ? `range(${places[0]}, ${places[0] + places.length})` : `[${places.join(", ")}]`;

const readInPython = (job: Job, imports: Line): Line => [
  "import csv",
  "",
  "import numpy as np",
  imports,
  "",
  job.network ? networkInPython(job) : pointsInPython(job),
];

function pointsInPython(job: Job): Line {
  const { labels, numbers, vectors, yesNo, categories, log1p } = job;
  const delimiter = job.separator === "," ? "" : `, delimiter=${JSON.stringify(job.separator)}`;
  const cell = job.decimalComma ? 'row[column].replace(",", ".")' : "row[column]";
  const matrix = (columns: string) => `np.array([[float(${cell}) for column in ${columns}] for row in rows])`;
  return [
    vectors.length > 0 && "csv.field_size_limit(10**8)",
    `with open("${job.file}", encoding="utf-8-sig", newline="") as file:`,
    `    rows = [row for row in csv.reader(file${delimiter}) if row[${labels}]][1:]  # those that were clustered`,
    `page = [int(row[${labels}]) for row in rows]  # the playground's spectral labels`,
    `columns = ${listOf(numbers)}  # ${job.names}`,
    `X = ${matrix("columns")}`,
    vectors.length > 0 && [
      `for column in ${listOf(vectors)}:  # vectors`,
      '    cells = [row[column].strip("[]").replace(",", " ").split() for row in rows]',
      "    X = np.hstack([X, np.array(cells, dtype=float)])",
    ],
    log1p && "X = np.log1p(X)",
    job.standardize && [
      "X = X[:, np.ptp(X, axis=0) > 0]",
      "X = (X - X.mean(axis=0)) / X.std(axis=0, ddof=1)",
    ],
    yesNo.length > 0 && [
      `yes_no = ${matrix(listOf(yesNo))}`,
      `X = np.hstack([X, ${log1p ? "np.log1p(yes_no)" : "yes_no"}])  # standardised, a rare answer would outweigh the rest`,
    ],
    categories.length > 0 && [
      `step = ${job.categoryDistance}  # the distance between two values of a category`,
      `for column in ${listOf(categories)}:`,
      "    values, codes = np.unique([row[column] for row in rows], return_inverse=True)",
      "    indicators = codes[:, None] if len(values) == 2 else np.eye(len(values))[codes] / np.sqrt(2)",
      "    X = np.hstack([X, step * indicators])",
    ],
    job.cosine && "X /= np.linalg.norm(X, axis=1, keepdims=True)  # the cosine compares directions",
    "",
  ];
}

const weightsInPython = ({ graph, scale, neighbors, copies, strays, network }: Job): Line => [
  !network && "d = np.array([np.linalg.norm(X - point, axis=1) for point in X])",
  graph.python(scale, neighbors, copies),
  strays && [
    `linked = W.sum(axis=1) > ${LEAST_DEGREE}  # the others are set aside, or their degree would divide by zero`,
    "W = W[linked][:, linked]",
  ],
];

const ARI_IMPORT = "from sklearn.metrics import adjusted_rand_score";

const finishInPython = ({ strays }: Job): Line => [
  strays && [
    "np.fill_diagonal(d, 0)",
    "labels = labels[d[:, linked].argmin(axis=1)]  # a point that was set aside follows its nearest",
  ],
  'print("ARI against the playground:", adjusted_rand_score(page, labels))',
];

export function numpy(job: Job): string {
  const { k, laplacian, graph } = job;
  return program(
    readInPython(job, ["from sklearn.cluster import KMeans", ARI_IMPORT]),
    weightsInPython(job),
    "",
    `k = ${k}`,
    "degree = W.sum(axis=1)",
    "L = np.diag(degree) - W",
    laplacian !== "unnormalized" && [
      graph.mayIsolate && "degree[degree == 0] = 1  # a point with no links is a piece of its own",
      "L /= np.outer(np.sqrt(degree), np.sqrt(degree))",
    ],
    "U = np.linalg.eigh(L)[1][:, :k]  # the eigenvectors of the k lowest eigenvalues",
    laplacian === "symmetric" &&
      `U /= np.linalg.norm(U, axis=1, keepdims=True)${job.fragmented ? ".clip(1e-300)" : ""}`,
    laplacian === "random-walk" && "U /= np.sqrt(degree)[:, None]",
    job.copies &&
      graph.byRank && [
        `same = np.unique(${job.strays ? "X[linked]" : "X"}, axis=0, return_inverse=True)[1].ravel()  # identical rows share a label`,
        "U = np.array([U[same == row].mean(axis=0) for row in same])",
      ],
    "",
    "labels = KMeans(k, n_init=50, tol=0, random_state=0).fit_predict(U)",
    finishInPython(job),
  );
}

/** SpectralClustering's own graph, where that is the playground's. It breaks ties in another way. */
export const ownAffinity = ({ graph, scale, strays, ties }: Job) =>
  strays || (ties && graph.byRank) ? undefined : graph.scikitLearn?.(scale);

export function scikitLearn(job: Job): string {
  const own = ownAffinity(job);
  const weights = [
    !job.network && "# SpectralClustering does not build this graph, but takes its weights.",
    weightsInPython(job),
  ];
  return program(
    readInPython(job, ["from sklearn.cluster import SpectralClustering", ARI_IMPORT]),
    own?.setUp ?? weights,
    `model = SpectralClustering(${job.k}, affinity=${own?.affinity ?? '"precomputed"'}, n_init=50, random_state=0)`,
    `labels = model.fit_predict(${own ? "X" : "W"})`,
    finishInPython(job),
  );
}
