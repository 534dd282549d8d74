// How the programs read a network: its nodes from the CSV of the result, and its links from another.

import type { Job, Line } from "./job.js";

export const LINKS_FILE = "links.csv";

export const networkInPython = ({ file, labels }: Job): Line => [
  `with open("${file}", encoding="utf-8-sig", newline="") as file:`,
  "    rows = list(csv.reader(file))[1:]",
  `page = [int(row[${labels}]) for row in rows]  # the playground's spectral labels`,
  "place = {row[0]: at for at, row in enumerate(rows)}",
  "",
  "n = len(rows)",
  "W = np.zeros((n, n))",
  `with open("${LINKS_FILE}", encoding="utf-8-sig", newline="") as file:`,
  "    for source, target, weight in list(csv.reader(file))[1:]:",
  "        W[place[source], place[target]] = float(weight)",
  "W = W + W.T  # each link is listed once",
];

export const networkInR = ({ file, labels }: Job): Line => [
  'read <- function(file) read.csv(file, colClasses = "character", na.strings = NULL)',
  `nodes <- read("${file}")`,
  `page <- as.integer(nodes[[${labels + 1}]])  # the playground's spectral labels`,
  `links <- read("${LINKS_FILE}")`,
  "",
  "n <- nrow(nodes)",
  "W <- matrix(0, n, n)",
  "W[cbind(match(links[[1]], nodes[[1]]), match(links[[2]], nodes[[1]]))] <- as.numeric(links[[3]])",
  "W <- W + t(W)  # each link is listed once",
];
