// The page's technical words, each in a sentence or two that need no other.

interface Entry {
  /** How it may be written in running text. Everyday words have none, and are marked only on purpose. */
  pattern?: RegExp;
  meaning: string;
}

export const GLOSSARY = {
  "k-means": {
    pattern: /k-means/i,
    meaning:
      "Puts down k centres and gives each point to the nearest one. It finds round groups, and cuts through any other shape.",
  },
  spectral: {
    pattern: /spectral clustering/i,
    meaning:
      "Links each point to those near it, then cuts the network where the links are weakest. A group can have any shape, as long as it hangs together.",
  },
  clusters: {
    meaning: "How many groups each method is asked to find. This number is called k.",
  },
  scale: {
    meaning:
      "How far a point's links reach. Too short, and groups fall to pieces. Too long, and links bridge the space between groups.",
  },
  graph: {
    pattern: /graphs?/i,
    meaning: "The network of links between the points. The nearer two points are, the stronger their link.",
  },
  cut: {
    meaning:
      "A link is cut when its two ends land in different clusters. Spectral clustering tries to cut as little as it can. Links too weak to draw are not counted here.",
  },
  stability: {
    meaning:
      "How well the clusters come back when part of the data is left out, from 0 to 1. Near 1, they do not hang on a few points, though they may still not be the groups you mean. The Data tab has it for each cluster.",
  },
  eigenvalue: {
    pattern: /eigenvalues?/i,
    meaning:
      "If the links were springs, each eigenvalue would say how stiff one way of wobbling is. A separate group can drift without stretching any spring, so each one gives an eigenvalue near zero.",
  },
  eigenvector: {
    pattern: /eigenvectors?/i,
    meaning:
      "One way for the network to wobble: a number for each point, saying how far it swings. In the slowest ways, points of one group swing together.",
  },
  gap: {
    pattern: /eigengaps?/i,
    meaning:
      "A jump from one eigenvalue to the next. The number of eigenvalues before a big jump is a good guess at the number of groups.",
  },
  embedding: {
    pattern: /embedding/i,
    meaning:
      "New positions for the points, read from the eigenvectors. Well-linked points land together, so that even k-means can tell the groups apart.",
  },
  Laplacian: {
    pattern: /Laplacians?/,
    meaning:
      "The links written as a table of numbers, from which the eigenvalues come. Its three versions differ in how they allow for points with many links.",
  },
  affinity: {
    pattern: /affinit(?:y|ies)/i,
    meaning: "The strength of the link between two points, also called its weight. 0 means no link.",
  },
  degree: {
    pattern: /degrees?/i,
    meaning: "The total strength of all of one point's links.",
  },
  ARI: {
    pattern: /ARI/,
    meaning:
      "Adjusted Rand index: how well two groupings agree. It is 1 for the same groups, and about 0 for no more than chance.",
  },
  truth: {
    pattern: /true labels/i,
    meaning: "The groups that the points really came from. Neither method is told them.",
  },
  silhouette: {
    pattern: /silhouettes?/i,
    meaning:
      "How much nearer points are to their own cluster than to the next, from −1 to 1. It favours round clusters.",
  },
  "normalised cut": {
    pattern: /normali[sz]ed cut/i,
    meaning:
      "For each cluster, the share of its links' strength that leads out of it, added up. The lower, the cleaner the split.",
  },
  Gaussian: {
    pattern: /Gaussian/,
    meaning: "A rule by which a link fades smoothly with distance, along a bell curve of width s.",
  },
  s: {
    meaning: "The width of the bell curve by which links fade: 0.61 at a distance of s, and 0.01 at 3s.",
  },
  gamma: {
    pattern: /gamma/,
    meaning:
      "The scale as libraries take it. Python's scikit-learn calls it gamma and R's kernlab sigma, and both are 1/(2s²).",
  },
  factor: {
    meaning: "Each point reaches as far as one of its neighbours, times this factor.",
  },
  reach: {
    meaning: "Which neighbour, counting from the nearest, sets how far each point reaches.",
  },
  neighbours: {
    meaning: "How many of its nearest points each point chooses to link to.",
  },
  ε: {
    meaning: "Two points are linked if they are at most this far apart.",
  },
  "7th-neighbour scale": {
    pattern: /7th-neighbour (?:scale|distance)/,
    meaning: "The typical distance from a point to its seventh nearest: a good first guess at the scale.",
  },
  method: {
    meaning: "Exact uses every point. The two approximations work from a sample, and can miss thin shapes.",
  },
  Nyström: {
    pattern: /Nyström/,
    meaning: "A shortcut that finds the eigenvectors from a sample of the points, and estimates the rest.",
  },
  landmarks: {
    pattern: /landmarks/i,
    meaning: "The sample of points from which Nyström's shortcut works.",
  },
  seed: {
    meaning: "The number from which all random choices follow. The same seed gives the same result.",
  },
  noise: {
    meaning: "How far the points stray from their shape.",
  },
  regularisation: {
    pattern: /regulari[sz]ation/i,
    meaning:
      "Adds a faint link between every two nodes, so that a loose end is no longer the cheapest thing to cut off.",
  },
  mixing: {
    meaning:
      "The share of links that leave their group. Past the limit of detection, no method can find the groups of a large network.",
  },
  outlier: {
    pattern: /outliers?/i,
    meaning: "A point far from all the others. Its links are so weak that it can pass for a group.",
  },
  standardised: {
    pattern: /standardi[sz]ed/i,
    meaning: "Each column is shifted and stretched to mean 0 and spread 1, so that its units do not matter.",
  },
  "principal components": {
    pattern: /principal components?/i,
    meaning: "The directions in which the rows vary most, used to draw many columns on a flat plot.",
  },
} satisfies Record<string, Entry>;

export type TermName = keyof typeof GLOSSARY;

const PATTERNS = Object.entries<Entry>(GLOSSARY).flatMap(([name, { pattern }]) =>
  pattern ? [{ name: name as TermName, word: new RegExp(`\\b${pattern.source}\\b`, pattern.flags) }] : [],
);

/** A text in runs, of which those with a name are the first use of that term. */
export function findTerms(text: string): { text: string; name?: TermName }[] {
  const uses = PATTERNS.flatMap(({ name, word }) => {
    const match = word.exec(text);
    return match ? [{ name, start: match.index, end: match.index + match[0].length }] : [];
  });
  const runs = [];
  let done = 0;
  for (const { name, start, end } of uses.sort((a, b) => a.start - b.start)) {
    if (start < done) continue;
    runs.push({ text: text.slice(done, start) }, { text: text.slice(start, end), name });
    done = end;
  }
  return [...runs, { text: text.slice(done) }];
}
