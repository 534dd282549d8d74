// The work that the engine and scikit-learn are timed on. Points come from a seeded generator here,
// so that the engine's own generators have no say in them.

function normals(seed) {
  let state = seed;
  const uniform = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  return () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}

function rows(n, dims, row) {
  const data = new Float64Array(n * dims);
  for (let at = 0; at < n; at++) data.set(row(at), at * dims);
  return { data, dims };
}

/** As scikit-learn's make_moons. */
function moons(n, noise) {
  const normal = normals(n + 1);
  return rows(n, 2, (at) => {
    const [angle, sign] = [(Math.PI * at) / n, at % 2 ? -1 : 1];
    const [x, y] = [sign * Math.cos(angle) + (at % 2), sign * Math.sin(angle) + (at % 2) / 2];
    return [x + noise * normal(), y + noise * normal()];
  });
}

/** Unit Gaussians about `apart` from their neighbours: on a grid in the plane, else at random. */
function blobs(n, dims, k, apart) {
  const normal = normals(n + dims + k);
  const side = Math.ceil(Math.sqrt(k));
  const centers = Array.from({ length: k }, (_, at) =>
    dims === 2
      ? [at % side, Math.floor(at / side)].map((step) => apart * (step + 0.05 * normal()))
      : Array.from({ length: dims }, () => (apart * normal()) / Math.sqrt(2 * dims)),
  );
  return rows(n, dims, (at) => centers[at % k].map((center) => center + normal()));
}

const PLANE = [
  { data: "touching moons", k: 2, make: (n) => moons(n, 0.12) },
  { data: "separate blobs", k: 8, make: (n) => blobs(n, 2, 8, 12) },
  { data: "touching blobs", k: 20, make: (n) => blobs(n, 2, 20, 4.5) },
];

const space = (dims) => [
  { data: `touching blobs, ${dims}-D`, k: 3, make: (n) => blobs(n, dims, 3, 6) },
  { data: `separate blobs, ${dims}-D`, k: 10, make: (n) => blobs(n, dims, 10, 25) },
  { data: `touching blobs, ${dims}-D`, k: 20, make: (n) => blobs(n, dims, 20, 7) },
];

const each = (work, sizes, sets) => sizes.flatMap((n) => sets.map((set) => ({ ...work, ...set, n })));
const gaussian = (times) => ({ work: `Gaussian ${times}×`, times });

/** `times` is a multiple of the 7th-neighbour scale; without it the graph is kNN. */
export const CASES = [
  ...each({ work: "kNN" }, [400, 2000, 10000, 100000], PLANE),
  ...each(gaussian(1), [2000, 10000], PLANE),
  ...[2, 4, 10, 30].flatMap((times) => each(gaussian(times), [2000, 5000], PLANE)),
  ...[10, 64].flatMap((dims) => each({ work: "kNN" }, [2000, 10000], space(dims))),
].map((entry) => ({ ...entry, name: `${entry.work}, ${entry.data}, k=${entry.k}, n=${entry.n}` }));
