// The points that the engine and scikit-learn are timed on. They come from a seeded generator here,
// so that the engine's own generators have no say in them. Row `i` belongs to group `i % k`.

function uniforms(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

function normals(seed) {
  const uniform = uniforms(seed);
  return () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}

function rows(n, dims, row) {
  const data = new Float64Array(n * dims);
  for (let at = 0; at < n; at++) data.set(row(at), at * dims);
  return { data, dims };
}

const list = (length, value) => Array.from({ length }, (_, at) => value(at));
const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);

/** `count` random orthonormal vectors. */
function axes(count, dims, normal) {
  const found = [];
  while (found.length < count) {
    let axis = list(dims, normal);
    for (const other of found) {
      const along = dot(axis, other);
      axis = axis.map((value, at) => value - along * other[at]);
    }
    const length = Math.hypot(...axis);
    found.push(axis.map((value) => value / length));
  }
  return found;
}

/** A centre for each group, `apart` from its nearest: on a square grid, or else all from each other. */
function centers(k, dims, apart) {
  const side = Math.ceil(Math.sqrt(k));
  if (dims === 2) return list(k, (at) => [apart * (at % side), apart * Math.floor(at / side)]);
  // The corners of a simplex lie on the axes, but for one that fits in as a last.
  const last = (1 - Math.sqrt(dims + 1)) / dims;
  const corner = (at) => list(dims, (axis) => (at === dims ? last : Number(axis === at)));
  return list(k, (at) => corner(at).map((value) => value * apart * Math.SQRT1_2));
}

const SHAPES = {
  /** As scikit-learn's make_moons. */
  moons({ n }) {
    const normal = normals(n + 1);
    return rows(n, 2, (at) => {
      const [angle, sign] = [(Math.PI * at) / n, at % 2 ? -1 : 1];
      const [x, y] = [sign * Math.cos(angle) + (at % 2), sign * Math.sin(angle) + (at % 2) / 2];
      return [x + 0.12 * normal(), y + 0.12 * normal()];
    });
  },

  /** Unit Gaussians in `rank` directions, turned into the columns with a little noise in each. */
  groups({ n, dims, k, rank = Math.min(dims, 12), apart = 6.5 }) {
    const normal = normals(n + dims + k);
    const means = centers(k, rank, apart);
    const draw = (at) => means[at % k].map((mean) => mean + normal());
    if (rank === dims) return rows(n, dims, draw);
    const turned = axes(rank, dims, normal);
    const columns = list(dims, (column) => turned.map((axis) => axis[column]));
    return rows(n, dims, (at) => {
      const point = draw(at);
      return columns.map((weights) => dot(point, weights) + 0.05 * normal());
    });
  },

  /** Numbers from a file, which come with their own `truth`. */
  given: ({ numbers, dims }) => ({ data: Float64Array.from(JSON.parse(numbers)), dims }),

  uniform({ n, dims }) {
    const uniform = uniforms(n + dims);
    return rows(n, dims, () => list(dims, uniform));
  },
};

export const makeCase = (work) => SHAPES[work.shape](work);

export const truthOf = ({ truth, n, k }) => truth ?? list(n, (row) => row % k);

export const counted = (count) => count.toLocaleString("en");

/** A table of touching groups: four in up to three columns, and five in more. */
export function table(n, dims, note = "", more = {}) {
  const name = `${counted(n)} × ${counted(dims)}${note && `, ${note}`}`;
  return { name, shape: "groups", n, dims, k: dims > 3 ? 5 : 4, ...more };
}
