// The result in R: step by step, and with kernlab.

import { isRun, type Job, LEAST_DEGREE, type Line, program } from "./job.js";
import { networkInR } from "./network.js";

function listOf(columns: number[]): string {
  const places = columns.map((at) => at + 1);
  return isRun(places) ? `${places[0]}:${places.at(-1)}` : `c(${places.join(", ")})`;
}

const readInR = (job: Job): Line => (job.network ? networkInR(job) : pointsInR(job));

function pointsInR(job: Job): Line {
  const { numbers, vectors, yesNo, categories, log1p } = job;
  const labels = `data[[${job.labels + 1}]]`;
  const separator = job.separator === "," ? "" : `, sep = ${JSON.stringify(job.separator)}`;
  const convert = job.decimalComma ? 'function(x) as.numeric(chartr(",", ".", x))' : "as.numeric";
  const matrix = (columns: number[]) => `sapply(data[${listOf(columns)}], ${convert})`;
  const measured = numbers.length + vectors.length > 0;
  return [
    `data <- read.csv("${job.file}"${separator}, colClasses = "character", na.strings = NULL, check.names = FALSE)`,
    `data <- data[${labels} != "", ]  # the rows that were clustered`,
    `page <- as.integer(${labels})  # the playground's spectral labels`,
    `X <- ${numbers.length > 0 ? matrix(numbers) : "NULL"}  # ${job.names}`,
    vectors.length > 0 && [
      `for (cells in data[${listOf(vectors)}]) {  # vectors`,
      '  X <- cbind(X, matrix(scan(text = gsub("[][,]", " ", cells), quiet = TRUE), nrow(data), byrow = TRUE))',
      "}",
    ],
    measured && log1p && "X <- log1p(X)",
    measured && job.standardize && "X <- scale(X[, apply(X, 2, sd) > 0, drop = FALSE])",
    yesNo.length > 0 && [
      `yes_no <- ${matrix(yesNo)}`,
      `X <- cbind(X, ${log1p ? "log1p(yes_no)" : "yes_no"})  # standardised, a rare answer would outweigh the rest`,
    ],
    categories.length > 0 && [
      `step <- ${job.categoryDistance}  # the distance between two values of a category`,
      `for (cells in data[${listOf(categories)}]) {`,
      '  indicators <- outer(cells, sort(unique(cells)), "==")',
      "  X <- cbind(X, step * if (ncol(indicators) == 2) indicators[, 2] else indicators / sqrt(2))",
      "}",
    ],
    job.cosine && "X <- X / sqrt(rowSums(X^2))  # the cosine compares directions",
    "",
  ];
}

const weightsInR = ({ graph, scale, neighbors, copies, strays, network }: Job): Line => [
  !network && "d <- as.matrix(dist(X))",
  graph.r(scale, neighbors, copies),
  strays && [
    `linked <- rowSums(W) > ${LEAST_DEGREE}  # the others are set aside, or their degree would divide by zero`,
    "W <- W[linked, linked]",
  ],
];

const finishInR = ({ strays }: Job): Line => [
  strays && [
    "diag(d) <- 0",
    "labels <- labels[apply(d[, linked], 1, which.min)]  # a point that was set aside follows its nearest",
  ],
  "print(table(labels, page))  # the same groups, perhaps numbered differently",
];

export function baseR(job: Job): string {
  const { k, laplacian, graph } = job;
  return program(
    readInR(job),
    weightsInR(job),
    "",
    `k <- ${k}`,
    "degree <- rowSums(W)",
    "L <- diag(degree) - W",
    laplacian !== "unnormalized" && [
      graph.mayIsolate && "degree[degree == 0] <- 1  # a point with no links is a piece of its own",
      "L <- L / outer(sqrt(degree), sqrt(degree))",
    ],
    "lowest <- nrow(L) + 1 - 1:k  # eigen() puts the largest first",
    "U <- eigen(L, symmetric = TRUE)$vectors[, lowest, drop = FALSE]",
    laplacian === "symmetric" &&
      `U <- U / sqrt(${job.fragmented ? "pmax(rowSums(U^2), 1e-300)" : "rowSums(U^2)"})`,
    laplacian === "random-walk" && "U <- U / sqrt(degree)",
    job.copies &&
      graph.byRank && [
        `same <- apply(${job.strays ? "d[linked, linked]" : "d"} == 0 | diag(nrow(U)), 1, which.max)  # identical rows share a label`,
        "U <- apply(U, 2, ave, same)",
      ],
    "",
    "U <- round(U / max(abs(U)), 10)  # kmeans() fails on starts that differ by rounding alone",
    "set.seed(1)",
    `labels <- kmeans(U, k, nstart = ${Math.max(100, 40 * k)}, iter.max = 100)$cluster`,
    finishInR(job),
  );
}

export function kernlab(job: Job): string {
  const { k, scale } = job;
  const own = job.graph.hasGamma && !job.strays;
  const fit = own
    ? `specc(X, centers = ${k}, kernel = "rbfdot", kpar = list(sigma = sigma))`
    : `specc(as.kernelMatrix(W), centers = ${k})`;
  return program(
    "library(kernlab)",
    "",
    readInR(job),
    own
      ? [`s <- ${scale}`, "sigma <- 1 / (2 * s^2)  # not a width: a larger sigma is narrower"]
      : [
          !job.network && "# specc() does not build this graph itself, but takes its weights.",
          weightsInR(job),
        ],
    "",
    "set.seed(1)",
    k === 2 && own
      ? `labels <- ${fit}@.Data`
      : [
          "# specc() starts k-means only once, so keep the run with the lowest normalised cut.",
          own && "W <- kernelMatrix(rbfdot(sigma), X)@.Data - diag(nrow(X))",
          "# A start can also fail, where the graph is in pieces.",
          `run <- function(i) tryCatch(${fit}@.Data, error = function(e) NULL)`,
          `runs <- do.call(cbind, lapply(1:${5 * k}, run))`,
          "ncut <- function(g) sum(1 - diag(rowsum(t(rowsum(W, g)), g)) / rowsum(rowSums(W), g))",
          "labels <- runs[, which.min(apply(runs, 2, ncut))]",
        ],
    finishInR(job),
  );
}
