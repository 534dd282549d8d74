//! A wide Gaussian kernel in the plane, at a cost per point that does not depend on its width.
//!
//! A Gaussian is the overlap of two narrower ones: `exp(−|x − y|²/2s²) ∝ ∫ g(x − z) g(z − y) dz`,
//! with `g(t) = exp(−|t|²/s²)`. Summing over a grid instead of integrating is right to a relative
//! 7e-6 for *every* pair, near or far, and cutting `g` off at `6s` loses less than 1e-16. So `W` is
//! `BBᵀ` less its diagonal, where row `i` of `B` is `g` on the grid nodes around point `i`.

use wide::f64x2;

use super::coarse::Link;
use super::kernel::Kernel;
use crate::base::{Partition, Sets};

/// A point whose exponents are all over this is left out: taking away its link to itself
/// would cancel too many digits of its degree.
pub const OUTLYING: f64 = 4.0;
/// The distance between nodes, in units of `s`. The sum's error is `2·exp(−π²/2·STEP²)` per axis.
const STEP: f64 = 0.61;
/// Nodes around a point along each axis.
const WIDTH: usize = 20;
/// As many weights in tiles would cost about as much to multiply as a point does here.
pub const WEIGHTS_PER_POINT: usize = 300;
/// Cells up to this many steps apart hold links that always matter, and up to this many, any.
const NEAR: isize = 5;
const FAR: isize = 16;

pub struct Grid {
    /// Nodes in a row, and in all.
    stride: usize,
    size: usize,
    stamps: Vec<Stamp>,
}

/// One point's row of `B`, which is the product of a factor for each axis.
struct Stamp {
    place: usize,
    /// The first node that it covers, which also names the cell that the point is in.
    corner: usize,
    /// The point's position, in steps.
    at: [f64; 2],
    across: [f64x2; WIDTH / 2],
    down: [f64; WIDTH],
    /// Its entry on the diagonal of `BBᵀ`.
    own: f64,
}

/// Where the points fall on a grid.
pub struct Plan {
    positions: Vec<(usize, [f64; 2])>,
    nodes: [usize; 2],
}

impl Plan {
    /// For these places of a kernel of one width, in one or two columns, unless they lie too far apart.
    pub fn new(kernel: &Kernel, places: impl Iterator<Item = usize>) -> Option<Self> {
        let steps_per_unit = std::f64::consts::SQRT_2 * kernel.inverses[0] / STEP;
        let position = |place: usize| {
            let row = kernel.tree.points.row(place);
            (place, [row[0], *row.get(1).unwrap_or(&0.0)])
        };
        let mut positions: Vec<_> = places.map(position).collect();
        let mut nodes = [0.0; 2];
        for (axis, nodes) in nodes.iter_mut().enumerate() {
            positions.sort_by(|a, b| a.1[axis].total_cmp(&b.1[axis]));
            let mut previous = positions.first()?.1[axis];
            for (_, position) in &mut positions {
                // Nothing reaches across an empty band, however wide, so it may as well be narrow.
                let gap = (position[axis] - previous) * steps_per_unit;
                previous = position[axis];
                *nodes += gap.min(WIDTH as f64 + 1.0);
                position[axis] = *nodes;
            }
        }
        let cell = |&(_, [x, y]): &(_, [f64; 2])| y.floor() * (nodes[0] + 1.0) + x.floor();
        positions.sort_by(|a, b| cell(a).total_cmp(&cell(b)));
        let nodes = nodes.map(|last| last as usize + WIDTH);
        let affordable = nodes[0].saturating_mul(nodes[1]) <= 50 * positions.len();
        affordable.then_some(Self { positions, nodes })
    }

    pub fn build(&self) -> Grid {
        let stride = self.nodes[0];
        let stamp = |&(place, at): &(usize, [f64; 2])| {
            let [across, down] = at.map(|position| factor(position.fract()));
            let own = [across, down].map(|axis| axis.iter().map(|g| g * g).sum::<f64>());
            let across = std::array::from_fn(|pair| f64x2::new(across.as_chunks().0[pair]));
            let corner = at[1] as usize * stride + at[0] as usize;
            Stamp { place, corner, at, across, down, own: own[0] * own[1] }
        };
        Grid {
            stride,
            size: stride * self.nodes[1],
            stamps: self.positions.iter().map(stamp).collect(),
        }
    }
}

/// `g` at the nodes around a point that lies `offset` past the middle one, scaled so that the
/// squares sum to 1. Successive ratios of a Gaussian fall geometrically, which saves most `exp`s.
fn factor(offset: f64) -> [f64; WIDTH] {
    let (square, first) = (STEP * STEP, offset + (WIDTH / 2 - 1) as f64);
    let mut value =
        (-square * first * first).exp() * (STEP * std::f64::consts::FRAC_2_PI.sqrt()).sqrt();
    let (mut ratio, fall) = ((square * (2.0 * first - 1.0)).exp(), (-2.0 * square).exp());
    std::array::from_fn(|_| {
        let current = value;
        (value, ratio) = (value * ratio, ratio * fall);
        current
    })
}

impl Grid {
    pub fn len(&self) -> usize {
        self.stamps.len()
    }

    /// `W x`.
    pub fn multiply(&self, x: &[f64]) -> Vec<f64> {
        let mut nodes = vec![0.0; self.size + self.stride];
        // Points of one cell share their nodes, and taking them two at a time halves the traffic.
        let together = |a: &Stamp, b: &Stamp| a.corner == b.corner;
        for pair in self.stamps.chunk_by(together).flat_map(|cell| cell.chunks(2)) {
            match pair {
                [a, b] => self.spread([a, b], x, &mut nodes),
                _ => self.spread([&pair[0]], x, &mut nodes),
            }
        }
        let mut y = vec![0.0; x.len()];
        for stamp in &self.stamps {
            let mut sums = [f64x2::ZERO; WIDTH / 2];
            for (row, &down) in nodes[stamp.corner..].chunks_exact(self.stride).zip(&stamp.down) {
                for (sum, &pair) in sums.iter_mut().zip(row[..WIDTH].as_chunks().0) {
                    *sum += f64x2::new(pair) * down;
                }
            }
            let total =
                sums.iter().zip(stamp.across).fold(f64x2::ZERO, |total, (&sum, g)| total + sum * g);
            y[stamp.place] = total.reduce_add() - stamp.own * x[stamp.place];
        }
        y
    }

    #[inline(always)]
    fn spread<const N: usize>(&self, stamps: [&Stamp; N], x: &[f64], nodes: &mut [f64]) {
        let values = stamps.map(|stamp| x[stamp.place]);
        let rows = nodes[stamps[0].corner..].chunks_exact_mut(self.stride);
        for (at, row) in (0..WIDTH).zip(rows) {
            let heights: [_; N] =
                std::array::from_fn(|own| f64x2::splat(stamps[own].down[at] * values[own]));
            for (column, pair) in row[..WIDTH].as_chunks_mut().0.iter_mut().enumerate() {
                let added = (0..N).map(|own| stamps[own].across[column] * heights[own]);
                *pair = added.fold(f64x2::new(*pair), |sum, next| sum + next).to_array();
            }
        }
    }

    /// Groups `count` places by cell, with a group of its own for each place not on the grid, and
    /// estimates the links between groups from their means.
    pub fn coarsen(&self, count: usize) -> (Partition, Vec<Link>) {
        let mut sets = Sets::new(count);
        let mut cell_at = vec![u32::MAX; self.size];
        let mut cells = Vec::new();
        for members in self.stamps.chunk_by(|a, b| a.corner == b.corner) {
            for member in members {
                sets.join(members[0].place as u32, member.place as u32);
            }
            cell_at[members[0].corner] = cells.len() as u32;
            cells.push(Cell::of(members));
        }
        let groups = sets.into_partition();
        let mut links = Vec::new();
        let mut strong = Sets::new(cells.len());
        for reach in [NEAR, FAR] {
            // Distant cells matter only where no chain of near ones joins them.
            let apart = strong.clone().into_partition();
            if apart.count == 1 {
                break;
            }
            let span = |down: isize| ((reach * reach - down * down).isqrt(), down);
            let spans: Vec<(isize, isize)> = (0..=reach).map(span).collect();
            for (own, cell) in (0..).zip(&cells) {
                for &(half, down) in &spans {
                    let middle = cell.first.corner + down as usize * self.stride;
                    let start = if down == 0 { middle + 1 } else { middle - half as usize };
                    let others = cell_at.iter().take(middle + half as usize + 1).skip(start);
                    for &other in others.filter(|&&other| other != u32::MAX) {
                        if apart.part_of[own as usize] != apart.part_of[other as usize] {
                            strong.join(own, other);
                            links.push(cell.link(&cells[other as usize], &groups));
                        }
                    }
                }
            }
        }
        (groups, links)
    }
}

struct Cell<'a> {
    first: &'a Stamp,
    mean: [f64; 2],
    log_size: f64,
}

impl<'a> Cell<'a> {
    fn of(members: &'a [Stamp]) -> Self {
        let size = members.len() as f64;
        let mean =
            [0, 1].map(|axis| members.iter().map(|stamp| stamp.at[axis]).sum::<f64>() / size);
        Self { first: &members[0], mean, log_size: size.ln() }
    }

    fn link(&self, other: &Self, groups: &Partition) -> Link {
        let steps = crate::data::points::squared_distance(&self.mean, &other.mean);
        Link {
            ends: [self, other].map(|cell| groups.part_of[cell.first.place]),
            log_weight: self.log_size + other.log_size - 0.5 * STEP * STEP * steps,
        }
    }
}
