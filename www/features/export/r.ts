// The result in R: step by step, and with kernlab.

import { CSV_NAME, isRun, type Job, type Line, program } from "./job.js";

function readInR({ features, labels, names, log1p, standardize }: Job): Line {
  const places = features.map((at) => at + 1);
  const columns = isRun(places) ? `${places[0]}:${places.at(-1)}` : `c(${places.join(", ")})`;
  return [
    `data <- read.csv("${CSV_NAME}", check.names = FALSE)`,
    `data <- data[!is.na(data[[${labels + 1}]]), ]  # the rows that were clustered`,
    `page <- data[[${labels + 1}]]  # the playground's spectral labels`,
    `X <- sapply(data[${columns}], as.numeric)  # ${names}`,
    log1p && "X <- log1p(X)",
    standardize && "X <- scale(X[, apply(X, 2, sd) > 0, drop = FALSE])",
    "",
  ];
}

const weightsInR = ({ graph, scale, neighbors }: Job): Line => [
  "d <- as.matrix(dist(X))",
  graph.r(scale, neighbors),
];

const COMPARE_IN_R = "print(table(labels, page))  # the same groups, perhaps numbered differently";

export function baseR(job: Job): string {
  const { k, laplacian } = job;
  return program(
    readInR(job),
    weightsInR(job),
    "",
    `k <- ${k}`,
    "degree <- rowSums(W)",
    laplacian === "unnormalized"
      ? "L <- diag(degree) - W"
      : "L <- diag(nrow(W)) - W / outer(sqrt(degree), sqrt(degree))",
    "lowest <- nrow(L) + 1 - 1:k  # eigen() puts the largest first",
    "U <- eigen(L, symmetric = TRUE)$vectors[, lowest, drop = FALSE]",
    laplacian === "symmetric" && "U <- U / sqrt(rowSums(U^2))",
    laplacian === "random-walk" && "U <- U / sqrt(degree)",
    "",
    "set.seed(1)",
    `labels <- kmeans(U, k, nstart = ${Math.max(100, 40 * k)}, iter.max = 100)$cluster`,
    COMPARE_IN_R,
  );
}

export function kernlab(job: Job): string {
  const { k, graph, scale } = job;
  const fit = graph.hasGamma
    ? `specc(X, centers = ${k}, kernel = "rbfdot", kpar = list(sigma = sigma))`
    : `specc(as.kernelMatrix(W), centers = ${k})`;
  return program(
    "library(kernlab)",
    "",
    readInR(job),
    graph.hasGamma
      ? [`s <- ${scale}`, "sigma <- 1 / (2 * s^2)  # not a width: a larger sigma is narrower"]
      : ["# specc() does not build this graph itself, but takes its weights.", weightsInR(job)],
    "",
    "set.seed(1)",
    k === 2
      ? `labels <- ${fit}@.Data`
      : [
          "# specc() starts k-means only once, so keep the run with the lowest normalised cut.",
          graph.hasGamma && "W <- kernelMatrix(rbfdot(sigma), X)@.Data - diag(nrow(X))",
          `runs <- replicate(${5 * k}, ${fit}@.Data)`,
          "ncut <- function(g) sum(1 - diag(rowsum(t(rowsum(W, g)), g)) / rowsum(rowSums(W), g))",
          "labels <- runs[, which.min(apply(runs, 2, ncut))]",
        ],
    COMPARE_IN_R,
  );
}
