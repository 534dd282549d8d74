// The names that the user gives to clusters.
//
// A name is pinned to a typical point, and belongs to whichever spectral cluster holds that point.
// So it follows its group when the settings change, and the same scene always shows the same names.

export interface ClusterName {
  point: number;
  name: string;
}

export const LONGEST_NAME = 40;

/** The name of each label, or "". Where two named clusters have merged, both names show. */
export function namesByLabel(names: ClusterName[] = [], labels: Uint32Array): string[] {
  const byLabel: string[] = [];
  for (const { point, name } of names.filter(({ point }) => point < labels.length)) {
    byLabel[labels[point]] = [byLabel[labels[point]], name].filter(Boolean).join(" + ");
  }
  return Array.from(byLabel, (name) => name ?? "");
}

/** Names the cluster of `point`. An empty name takes its name away. */
export function renamed(names: ClusterName[] = [], labels: Uint32Array, point: number, text: string) {
  const others = names.filter((other) => labels[other.point] !== labels[point]);
  const name = text.trim().slice(0, LONGEST_NAME);
  return name === "" ? others : [...others, { point, name }];
}

/**
 * The names after the points have gone to these `places`, or to −1. The name of a point that has gone passes
 * to the middle one of those that are left of its cluster, if the `labels` of the old points are known.
 */
export function movedNames(
  names: ClusterName[],
  places: Int32Array,
  labels?: ArrayLike<number>,
): ClusterName[] {
  const heirOf = (old: number) => {
    const left = labels ? places.filter((place, at) => place >= 0 && labels[at] === labels[old]) : [];
    return left[left.length >> 1] ?? -1;
  };
  return names
    .map(({ point, name }) => ({ point: places[point] >= 0 ? places[point] : heirOf(point), name }))
    .filter(({ point }) => point >= 0);
}

/** The `names` attribute: each name after its point's number from 1, as in "12:Gentoo;200:Adelie". */
export const writeNames = (names: ClusterName[]): string =>
  names.map(({ point, name }) => `${point + 1}:${name.replace(/[%;]/g, encodeURIComponent)}`).join(";");

export const parseNames = (text: string): ClusterName[] =>
  Array.from(text.matchAll(/([1-9]\d*):([^;]+)/g), ([, number, name]) => ({
    point: Number(number) - 1,
    name: name.replace(/%25|%3B/g, decodeURIComponent).slice(0, LONGEST_NAME),
  }));
