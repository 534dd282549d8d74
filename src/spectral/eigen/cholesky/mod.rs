//! Multifrontal Cholesky factorisation (Duff and Reid, 1983) of a Laplacian, in the form `LDLᵀ`.
//!
//! Each front of the [`Dissection`] is a small dense matrix of [`tiles`]: its own entries plus the
//! updates that its children left. Eliminating its pivots leaves an update for its parent.
//!
//! Single precision would lose small eigenvalues to cancellation, but only the diagonal cancels. If
//! each pivot is instead the sum of its node's links (Grassmann, Taksar and Heyman, 1985), the factor
//! is exactly that of a graph whose weights are off by a relative 1e-7, and so are its eigenvalues.

mod cover;
mod dissection;
mod solve;
mod tiles;

use wide::bytemuck::cast_slice_mut;
use wide::{f32x4, f64x2, f64x4};

pub use self::dissection::Dissection;
use self::tiles::{Tile, offsets, triangle};
use crate::base::lanes::Quad;
use crate::base::progress;
use crate::spectral::graph::Sparse;

/// Entries within this factor of 1 leave single precision room for their products.
const RANGE: f64 = 1e9;
/// Factoring is about this share of an eigensolver's time. Fronts this many quads high report it.
const SHARE: f64 = 0.3;
const REPORTED: usize = 32;

pub struct Cholesky<Q = f64x4> {
    /// The nodes of each front: its pivots, then its boundary, each filled up to whole quads with
    /// the number of nodes, which stands for none.
    nodes: Vec<[u32; 4]>,
    /// For each front, how many quads are pivots, and how many it has in all.
    shapes: Vec<(usize, usize)>,
    /// The panels of the pivots, and one over each pivot.
    tiles: Vec<Tile<Q>>,
    inverses: Vec<[f64; 4]>,
}

impl Cholesky {
    /// Factors the matrix with this diagonal, plus `shift` times the identity.
    pub fn new(plan: &Dissection, diagonal: &[f64], shift: f64) -> Self {
        // No true pivot is below the shift, and none can be known more finely than its entry.
        Self::factor(plan, diagonal, diagonal, |entries, column, pivot, _| {
            (pivot + shift).max(shift).max(f64::EPSILON * entries[0].as_array()[column]).recip()
        })
    }
}

impl Cholesky<f32x4> {
    /// Factors a Laplacian, given the positive vector that it takes to zero, unless its range is too
    /// wide. The last node of each component is held at zero, so that the rest can be solved for.
    pub fn grounded(plan: &Dissection, matrix: &Sparse, null: &[f64]) -> Option<Self> {
        let moderate = |value: f64| (RANGE.recip()..RANGE).contains(&value);
        if !matrix.upper.items.iter().all(|item| moderate(item.1))
            || !null.iter().all(|&value| moderate(value))
        {
            return None;
        }
        Some(Self::factor(plan, &matrix.diagonal, null, |nulls, column, _, panel| {
            let mut sums = [f64x2::ZERO; 2];
            for (nulls, tile) in nulls.iter().zip(panel) {
                sums = [0, 1].map(|half| sums[half] + tile[column].half(half) * nulls.half(half));
            }
            let links = (sums[0] + sums[1]).reduce_add();
            if links > 0.0 { nulls[0].as_array()[column] / links } else { 0.0 }
        }))
    }
}

impl<Q: Quad> Cholesky<Q> {
    /// `invert` gives one over a pivot, from the `values` of its panel's nodes and from what
    /// [`tiles::eliminate`] tells it.
    fn factor(
        plan: &Dissection,
        diagonal: &[f64],
        values: &[f64],
        invert: impl Fn(&[f64x4], usize, f64, &[Tile<Q>]) -> f64,
    ) -> Self {
        let (nodes, shapes) = plan.in_quads();
        let kept =
            |&(panels, height): &(usize, usize)| triangle(height) - triangle(height - panels);
        let fill: usize = shapes.iter().map(kept).sum();
        let (mut factor, mut inverses) = (Vec::with_capacity(fill), Vec::new());
        let mut offsets_of = vec![[0; 2]; plan.order.len()];
        let (mut dense, mut updates) = (Vec::<Tile<Q>>::new(), Vec::new());
        let (mut targets, mut own_values, mut scratch) = (Vec::new(), Vec::new(), Vec::new());
        let mut waiting: Vec<&[u32]> = Vec::new();
        let mut later = &nodes[..];
        for (front, shape @ &(panels, height)) in plan.fronts.iter().zip(&shapes) {
            let boundary = &plan.boundaries[front.boundary.clone()];
            for (at, pivot) in front.pivots.clone().enumerate() {
                offsets_of[pivot] = offsets(height, at);
            }
            for (at, &node) in boundary.iter().enumerate() {
                offsets_of[node as usize] = offsets(height, 4 * panels + at);
            }
            dense.clear();
            dense.resize(triangle(height), [Q::zeroed(); 4]);
            let entries: &mut [Q::Entry] = cast_slice_mut(&mut dense);
            for pivot in front.pivots.clone() {
                let [own, column] = offsets_of[pivot];
                entries[own + column] = Q::entry(-diagonal[plan.order[pivot] as usize]);
                for &(row, value) in plan.upper.row(pivot) {
                    entries[offsets_of[row as usize][0] + column] += Q::entry(value);
                }
            }
            for child in waiting.drain(waiting.len() - front.children..).rev() {
                targets.clear();
                targets.extend(child.iter().map(|&node| offsets_of[node as usize]));
                // The rows that fill up a quad hold zeros, which may as well go to the last node.
                let last = targets.last().copied().unwrap_or_default();
                targets.resize(child.len().next_multiple_of(4), last);
                let start = updates.len() - triangle(targets.len() / 4);
                tiles::add_update(&mut dense, targets.as_chunks().0, &updates[start..]);
                updates.truncate(start);
            }
            let value = |node: u32| *values.get(node as usize).unwrap_or(&0.0);
            own_values.clear();
            own_values.extend(later[..height].iter().map(|quad| f64x4::new(quad.map(value))));
            let first = inverses.len();
            for at in 0..height {
                let (done, rest) = dense.split_at_mut(triangle(height) - triangle(height - at));
                let panel = &mut rest[..height - at];
                if at > 0 {
                    tiles::add_outer_products(
                        panel,
                        (done, height),
                        &inverses[first..],
                        &mut scratch,
                    );
                }
                if at < panels {
                    inverses.push(tiles::eliminate(panel, |column, pivot, panel| {
                        invert(&own_values[at..], column, pivot, panel)
                    }));
                }
            }
            factor.extend_from_slice(&dense[..kept(shape)]);
            updates.extend_from_slice(&dense[kept(shape)..]);
            waiting.push(boundary);
            later = &later[height..];
            if height > REPORTED {
                progress::report(SHARE * factor.len() as f64 / fill as f64);
            }
        }
        Self { nodes, shapes, tiles: factor, inverses }
    }
}
