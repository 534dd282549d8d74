//! Gaussian weights in 4 × 4 tiles between leaves of the tree, upper triangle only.
//!
//! Narrow kernels keep few tiles and wide ones keep all, so one layout serves sparse and dense
//! graphs alike. Weights are single precision: rounding a weight by a relative 1e-5 moves each
//! eigenvalue by as little, relatively, provided that degrees sum the rounded weights.

use wide::bytemuck::{cast, cast_slice, cast_slice_mut};
use wide::{f32x4, f64x2, f64x4};

use super::coarse::Link;
use super::kernel::Kernel;
use crate::base::lanes::{GROUP, Quad, grouped};
use crate::base::{Partition, memory, progress};
use crate::neighbors::{Node, summarize};

/// A point whose exponents are all over this is an outlier, and is left out of the tiles: its
/// weakest links that matter would underflow in single precision.
pub const OUTLYING: f64 = 40.0;

/// So many leaves stand for all in an estimate.
const SAMPLED_LEAVES: usize = 64;

/// In a [rough](Plan::roughened) plan, the cutoff between points that strong links join anyway.
/// A single link may be all that joins them, and must outweigh a million that are this faint.
const BYPASSED: f64 = 19.0;

pub type Tile = [f32x4; GROUP];

pub struct Tiles {
    /// For each leaf, the later leaves it is linked to, and the weights. A leaf's tile with itself
    /// holds the upper triangle.
    rows: Vec<(Vec<u32>, Vec<Tile>)>,
}

/// Which tiles hold a weight that matters to one of its two points.
pub struct Plan<'a> {
    kernel: &'a Kernel<'a>,
    /// The greatest exponent that matters under each node; negative where every point is an outlier.
    limits: Vec<f64>,
    /// By leaf, and NaN for outliers and padding, which then fail every comparison.
    inverses: Vec<f64x4>,
    /// The solid part that holds all of a node, if one does. Empty unless the plan is rough.
    solid: Vec<Option<u32>>,
}

impl<'a> Plan<'a> {
    /// Takes the exponent of each place's strongest known link.
    pub fn new(kernel: &'a Kernel<'a>, strongest: &[f64]) -> Self {
        let limit =
            |&exponent: &f64| if exponent > OUTLYING { -1.0 } else { exponent + kernel.cutoff };
        let limits: Vec<f64> = strongest.iter().map(limit).collect();
        let masked = |(&q, &limit): (&f64, &f64)| if limit < 0.0 { f64::NAN } else { q };
        let inverses: Vec<f64> = kernel.inverses.iter().zip(&limits).map(masked).collect();
        let (limits, inverses) = (summarize(&limits, f64::max), grouped(&inverses, f64::NAN));
        Self { kernel, limits, inverses, solid: Vec::new() }
    }

    /// Leaves out the faint links within each of the `solid` parts, which strong links hold together.
    pub fn roughened(self, solid: &Partition) -> Self {
        let parts: Vec<_> = solid.part_of.iter().copied().map(Some).collect();
        Self { solid: summarize(&parts, |a, b| a.filter(|_| a == b)), ..self }
    }

    /// The greatest exponent that matters between two nodes.
    #[inline]
    fn limit(&self, leaf: Node, node: Node) -> f64 {
        let limit = self.limits[leaf.id].max(self.limits[node.id]);
        match self.solid.get(leaf.id) {
            Some(&part @ Some(_)) if part == self.solid[node.id] => {
                limit - self.kernel.cutoff + BYPASSED
            }
            _ => limit,
        }
    }

    /// How many weights [`Plan::build`] would store at most, judged from a sample of the leaves.
    pub fn weights(&self) -> f64 {
        let stride = self.inverses.len().div_ceil(SAMPLED_LEAVES);
        let mut count = 0;
        for leaf in self.kernel.tree.leaves().step_by(stride) {
            self.visit(leaf, self.kernel.tree.root(), &mut |node| count += node.len());
        }
        count as f64 * (GROUP * stride) as f64
    }

    pub fn build(&self) -> Tiles {
        let (mut columns, mut tiles) = (Vec::new(), Vec::new());
        let row = |leaf: Node| {
            let own = leaf.start / GROUP;
            // Of the upper triangle, the early rows are the long ones.
            progress::report(1.0 - (1.0 - own as f64 / self.inverses.len() as f64).powi(2));
            columns.clear();
            tiles.clear();
            self.visit(leaf, self.kernel.tree.root(), &mut |node| {
                let limit = f32x4::splat(self.limit(leaf, node) as f32);
                for other in own.max(node.start / GROUP)..node.end.div_ceil(GROUP) {
                    let exponents = self.exponents(own, other);
                    let kept = exponents.map(|exponent| exponent.simd_le(limit));
                    if (kept[0] | kept[1] | kept[2] | kept[3]).any() {
                        columns.push(other as u32);
                        tiles.push(
                            [0, 1, 2, 3].map(|row| kept[row] & decay(kept[row] & exponents[row])),
                        );
                    }
                }
            });
            if columns.first() == Some(&(own as u32)) {
                for (row, weights) in tiles[0].iter_mut().enumerate() {
                    weights.as_mut_array()[..=row].fill(0.0);
                }
            }
            (columns.clone(), tiles.clone())
        };
        Tiles { rows: self.kernel.tree.leaves().map(row).collect() }
    }

    /// Reports the small nodes from `leaf` onwards that may be linked to it.
    fn visit(&self, leaf: Node, node: Node, report: &mut impl FnMut(Node)) {
        let Kernel { tree, least_inverses, .. } = self.kernel;
        let (own, other) = (self.limits[leaf.id], self.limits[node.id]);
        if node.end <= leaf.start || own < 0.0 || other < 0.0 {
            return;
        }
        let gap = tree.squared_gap(node, tree.corners(leaf));
        if gap * (least_inverses[leaf.id] * least_inverses[node.id]) > self.limit(leaf, node) {
            return;
        }
        if node.len() <= 8 * GROUP {
            return report(node);
        }
        node.children().into_iter().for_each(|child| self.visit(leaf, child, report));
    }

    #[inline(always)]
    fn exponents(&self, own: usize, other: usize) -> Tile {
        let lanes = self.kernel.tree.lanes();
        let mut squares = [f64x4::ZERO; GROUP];
        for (rows, &columns) in lanes.group(own).iter().zip(lanes.group(other)) {
            for (square, &value) in squares.iter_mut().zip(rows.as_array()) {
                let difference = columns - f64x4::splat(value);
                *square += difference * difference;
            }
        }
        let (rows, columns) = (self.inverses[own].as_array(), self.inverses[other]);
        [0, 1, 2, 3].map(|row| {
            let exponents = squares[row] * (columns * f64x4::splat(rows[row]));
            f32x4::new(exponents.to_array().map(|exponent| exponent as f32))
        })
    }
}

/// `exp(−exponent)` for exponents from 0 to 87, with a relative error of a few roundings of the exponent.
/// It is written out because a general `exp` spends half its time on ranges that cannot occur here.
#[inline(always)]
fn decay(exponent: f32x4) -> f32x4 {
    // Adding this rounds to a whole number, and leaves that number plus 127 in the lowest bits.
    let round = f32x4::splat(8_388_608.0 + 127.0);
    let power = exponent * f32x4::splat(-std::f32::consts::LOG2_E);
    let whole = power + round;
    let rest = (power - (whole - round)) * f32x4::splat(std::f32::consts::LN_2);
    let taylor = [1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0];
    let series =
        taylor.iter().fold(f32x4::splat(1.0 / 720.0), |sum, &c| sum * rest + f32x4::splat(c));
    series * f32x4::from_bits(whole.to_bits() << 23)
}

impl Tiles {
    /// How many weights are stored.
    pub fn weights(&self) -> usize {
        self.rows.iter().map(|(columns, _)| columns.len() * GROUP * GROUP).sum()
    }

    /// Sums the weights between each two groups, where each place stands for so many `copies`.
    pub fn links_between(&self, groups: &Partition, copies: &[u32]) -> Vec<Link> {
        let mut copies: Vec<f32> = copies.iter().map(|&count| count as f32).collect();
        copies.resize(copies.len().next_multiple_of(GROUP), 0.0);
        let mut links = Vec::new();
        let mut group_of = groups.part_of.clone();
        group_of.resize(group_of.len().next_multiple_of(GROUP), 0);
        let leaves: &[[u32; GROUP]] = group_of.as_chunks().0;
        let members = groups.members();
        let mut sums = vec![0.0f32; groups.count];
        let mut met = vec![0; groups.count + 1];
        for (group, members) in (0u32..).zip(members.iter()) {
            let mut count = 0;
            for together in members.chunk_by(|a, b| *a as usize / GROUP == *b as usize / GROUP) {
                let (columns, weights) = &self.rows[together[0] as usize / GROUP];
                let mut masks = [f32x4::ZERO; GROUP];
                for &place in together {
                    masks[place as usize % GROUP] = f32x4::splat(copies[place as usize]);
                }
                for (&column, tile) in columns.iter().zip(weights) {
                    let row = (tile[0] * masks[0] + tile[1] * masks[1])
                        + (tile[2] * masks[2] + tile[3] * masks[3]);
                    let row = row * f32x4::new(copies.as_chunks().0[column as usize]);
                    for (&other, weight) in leaves[column as usize].iter().zip(row.to_array()) {
                        let sum = &mut sums[other as usize];
                        met[count] = other;
                        count += usize::from((*sum == 0.0) & (weight > 0.0));
                        *sum += weight;
                    }
                }
            }
            for &other in &met[..count] {
                let sum = std::mem::take(&mut sums[other as usize]);
                links.push(Link { ends: [group, other], log_weight: sum.ln().into() });
            }
        }
        links
    }

    /// `W x` for each `x`.
    pub fn multiply(&self, mut vectors: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
        let length = vectors.first().map_or(0, Vec::len);
        for x in &mut vectors {
            x.reserve_exact(GROUP * self.rows.len() - length);
            x.resize(GROUP * self.rows.len(), 0.0);
        }
        let mut products: Vec<_> = vectors.iter().map(|x| vec![0.0; x.len()]).collect();
        // Vectors take turns within a row of tiles, which is then read from memory only once.
        let mut widened = Vec::new();
        for (own, (columns, tiles)) in self.rows.iter().enumerate() {
            if let ([x], [y]) = (&vectors[..], &mut products[..]) {
                multiply_row(own, columns, tiles, x, y);
                continue;
            }
            // Turning a weight to double precision costs half as much as using it.
            widened.resize(widened.len().max(tiles.len()), [f64x4::ZERO; GROUP]);
            for (wide, row) in widened.as_flattened_mut().iter_mut().zip(tiles.as_flattened()) {
                *wide = cast([row.half(0), row.half(1)]);
            }
            for (x, y) in vectors.iter().zip(&mut products) {
                multiply_row(own, columns, &widened, x, y);
            }
        }
        products.iter_mut().for_each(|y| y.truncate(length));
        products
    }

    /// `W x` in single precision, which is over twice as quick.
    pub fn multiply_roughly(&self, x: &[f32]) -> Vec<f32> {
        let (length, mut padded) = (x.len(), vec![f32x4::ZERO; self.rows.len()]);
        cast_slice_mut(&mut padded)[..length].copy_from_slice(x);
        let (x, mut y) = (padded, vec![f32x4::ZERO; self.rows.len()]);
        for (own, (columns, tiles)) in self.rows.iter().enumerate() {
            let [a, b, c, d] = x[own].to_array().map(f32x4::splat);
            let mut sums = [f32x4::ZERO; GROUP];
            for (&other, tile) in columns.iter().zip(tiles) {
                let other_x = x[other as usize];
                sums.iter_mut().zip(tile).for_each(|(sum, &row)| *sum += row * other_x);
                y[other as usize] += (tile[0] * a + tile[1] * b) + (tile[2] * c + tile[3] * d);
            }
            y[own] += f32x4::new(sums.map(f32x4::reduce_add));
        }
        cast_slice(&y)[..length].to_vec()
    }

    /// Only the tiles that `keeps` accepts, given their two leaves and the sum of their weights.
    /// Gives up if they are over the share `most`, or if there is no memory for them.
    pub fn filter(&self, most: f64, keeps: impl Fn(usize, usize, f32) -> bool) -> Option<Self> {
        let kept = |own: usize, kept: &mut Vec<usize>| {
            let ((columns, tiles), mut count) = (&self.rows[own], 0);
            kept.resize(columns.len(), 0);
            for (at, (&other, tile)) in columns.iter().zip(tiles).enumerate() {
                let weight = ((tile[0] + tile[1]) + (tile[2] + tile[3])).reduce_add();
                kept[count] = at;
                count += usize::from(keeps(own, other as usize, weight));
            }
            kept.truncate(count);
        };
        let (mut chosen, mut counts) = (Vec::new(), [0, 0]);
        for own in (0..self.rows.len()).step_by(self.rows.len().div_ceil(SAMPLED_LEAVES)) {
            kept(own, &mut chosen);
            counts = [counts[0] + chosen.len(), counts[1] + self.rows[own].0.len()];
        }
        let row = |(own, (columns, tiles)): (usize, &(Vec<u32>, Vec<Tile>))| {
            kept(own, &mut chosen);
            chosen.iter().map(|&at| (columns[at], tiles[at])).unzip()
        };
        let pays = (counts[0] as f64) < most * counts[1] as f64
            && memory::fits(4.0 * self.weights() as f64);
        pays.then(|| Self { rows: self.rows.iter().enumerate().map(row).collect() })
    }
}

#[inline(never)]
fn multiply_row<Q: Quad>(own: usize, columns: &[u32], tiles: &[[Q; 4]], x: &[f64], y: &mut [f64]) {
    let x: &[[f64; 4]] = x.as_chunks().0;
    let y = &mut y.as_chunks_mut().0[..x.len()];
    let halves = |[a, b, c, d]: [f64; 4]| [f64x2::new([a, b]), f64x2::new([c, d])];
    let own_x = x[own].map(f64x2::splat);
    let mut sums = [f64x2::ZERO; GROUP];
    for (&other, tile) in columns.iter().zip(tiles) {
        let (other_x, mut other_y) = (halves(x[other as usize]), halves(y[other as usize]));
        for row in 0..GROUP {
            let (low, high) = (tile[row].half(0), tile[row].half(1));
            sums[row] += low * other_x[0] + high * other_x[1];
            other_y = [other_y[0] + low * own_x[row], other_y[1] + high * own_x[row]];
        }
        let ([a, b], [c, d]) = (other_y[0].to_array(), other_y[1].to_array());
        y[other as usize] = [a, b, c, d];
    }
    y[own].iter_mut().zip(sums).for_each(|(y, sum)| *y += sum.reduce_add());
}
