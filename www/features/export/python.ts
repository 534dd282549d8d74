// The result in Python: step by step with NumPy, and with scikit-learn.

import { CSV_NAME, isRun, type Job, type Line, program } from "./job.js";

function readInPython({ features, labels, names, log1p, standardize }: Job, imports: Line): Line {
  const columns = isRun(features)
    ? `range(${features[0]}, ${features[0] + features.length})`
    : `[${features.join(", ")}]`;
  return [
    "import csv",
    "",
    "import numpy as np",
    imports,
    "",
    `with open("${CSV_NAME}", encoding="utf-8-sig", newline="") as file:`,
    `    rows = [row for row in csv.reader(file) if row[${labels}]][1:]  # those that were clustered`,
    `page = [int(row[${labels}]) for row in rows]  # the playground's spectral labels`,
    `columns = ${columns}  # ${names}`,
    "X = np.array([[float(row[column]) for column in columns] for row in rows])",
    log1p && "X = np.log1p(X)",
    standardize && ["X = X[:, np.ptp(X, axis=0) > 0]", "X = (X - X.mean(axis=0)) / X.std(axis=0, ddof=1)"],
    "",
  ];
}

const weightsInPython = ({ graph, scale, neighbors }: Job): Line => [
  "d = np.array([np.linalg.norm(X - point, axis=1) for point in X])",
  graph.python(scale, neighbors),
];

const ARI_IMPORT = "from sklearn.metrics import adjusted_rand_score";
const COMPARE_IN_PYTHON = 'print("ARI against the playground:", adjusted_rand_score(page, labels))';

export function numpy(job: Job): string {
  const { k, laplacian } = job;
  return program(
    readInPython(job, ["from sklearn.cluster import KMeans", ARI_IMPORT]),
    weightsInPython(job),
    "",
    `k = ${k}`,
    "degree = W.sum(axis=1)",
    laplacian === "unnormalized"
      ? "L = np.diag(degree) - W"
      : "L = np.eye(len(W)) - W / np.outer(np.sqrt(degree), np.sqrt(degree))",
    "U = np.linalg.eigh(L)[1][:, :k]  # the eigenvectors of the k lowest eigenvalues",
    laplacian === "symmetric" && "U /= np.linalg.norm(U, axis=1, keepdims=True)",
    laplacian === "random-walk" && "U /= np.sqrt(degree)[:, None]",
    "",
    "labels = KMeans(k, n_init=50, tol=0, random_state=0).fit_predict(U)",
    COMPARE_IN_PYTHON,
  );
}

export function scikitLearn(job: Job): string {
  const { k, graph, scale } = job;
  const own = graph.scikitLearn?.(scale);
  const { setUp, affinity } = own ?? {
    setUp: [
      "# SpectralClustering does not build this graph itself, but takes its weights.",
      weightsInPython(job),
    ],
    affinity: '"precomputed"',
  };
  return program(
    readInPython(job, ["from sklearn.cluster import SpectralClustering", ARI_IMPORT]),
    setUp,
    `model = SpectralClustering(${k}, affinity=${affinity}, n_init=50, random_state=0)`,
    `labels = model.fit_predict(${own ? "X" : "W"})`,
    COMPARE_IN_PYTHON,
  );
}
