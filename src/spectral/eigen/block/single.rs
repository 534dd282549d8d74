//! A sparse Laplacian in single precision, laid out for products with [`panel`](super::panel)s.

use std::ops::Range;

use wide::f32x4;

use super::filter::{Filter, Kind};
use super::panel::{Panel, Row, add, add_outer, weighted_sum};
use crate::base::Rows;
use crate::base::linalg::columns::Column;
use crate::spectral::eigen::problem::Problem;

/// Rows are sorted by length within stretches of this many, so that the loops' ends are predictable.
const WINDOW: usize = 256;
/// Known eigenvectors creep back in by rounding, and are removed before they have grown this much.
const CREEP: f64 = 1e3;

/// Unit vectors that do not overlap, as in a [`Subspace`](crate::base::linalg::Subspace).
#[derive(Clone)]
pub struct Known {
    pub values: Vec<f32>,
    count: usize,
    runs: Vec<(usize, Range<usize>)>,
}

impl Known {
    pub fn one(values: Vec<f32>) -> Self {
        Self { count: 1, runs: vec![(0, 0..values.len())], values }
    }

    /// Removes from a panel what lies along any of the `known` vectors.
    pub fn deflate<const Q: usize>(known: &[Self], panel: &mut [Row<Q>]) {
        for Self { values, count, runs } in known {
            let mut along = vec![[f32x4::ZERO; Q]; *count];
            for (part, run) in runs {
                add(
                    &mut along[*part],
                    -1.0,
                    &weighted_sum(&panel[run.clone()], &values[run.clone()]),
                );
            }
            for (part, run) in runs {
                add_outer(&mut panel[run.clone()], &values[run.clone()], along[*part]);
            }
        }
    }
}

/// A symmetric matrix.
pub struct Entries {
    pub diagonal: Vec<f32>,
    /// The columns and negated entries of both triangles.
    pub others: Rows<(u32, f32)>,
}

impl Entries {
    /// One row of `right − (L + shift) x`.
    #[inline(always)]
    pub fn residual<const Q: usize>(
        &self,
        row: usize,
        right: &[Row<Q>],
        x: &[Row<Q>],
        shift: f32,
    ) -> Row<Q> {
        let mut sum = right[row];
        add(&mut sum, -(self.diagonal[row] + shift), &x[row]);
        self.others
            .row(row)
            .iter()
            .for_each(|&(other, value)| add(&mut sum, value, &x[other as usize]));
        sum
    }

    /// One Gauss-Seidel sweep towards `(L + shift) x = right`, with each move times `factor`.
    #[inline(never)]
    pub fn relax<const Q: usize>(
        &self,
        rows: impl Iterator<Item = usize>,
        right: &[Row<Q>],
        x: &mut [Row<Q>],
        shift: f32,
        factor: f32,
    ) {
        for row in rows {
            let residual = self.residual(row, right, x, shift);
            add(&mut x[row], factor / (self.diagonal[row] + shift), &residual);
        }
    }
}

pub struct Single {
    /// The unit of the entries, which keeps the eigenvalues from 0 to 1.
    pub unit: f64,
    /// The row of each place of the matrix.
    row_of: Vec<u32>,
    pub entries: Entries,
    rank_one: Option<Vec<f32>>,
    pub nulls: Known,
}

impl Single {
    pub fn new(problem: &Problem) -> Self {
        let (sparse, space) = (&problem.matrix.sparse, &problem.space);
        // No Laplacian has an eigenvalue over twice its greatest diagonal entry.
        let unit = 2.0 * sparse.diagonal.iter().copied().fold(0.0, f64::max);
        let mut keys: Vec<u64> = (0..sparse.diagonal.len() as u64).collect();
        sparse
            .entries()
            .for_each(|(ends, _)| ends.iter().for_each(|&end| keys[end as usize] += 1 << 32));
        for (_, run) in &space.runs {
            keys[run.clone()].chunks_mut(WINDOW).for_each(<[u64]>::sort_unstable);
        }
        let mut row_of = vec![0; keys.len()];
        (0..).zip(&keys).for_each(|(row, &key)| row_of[key as u32 as usize] = row);
        let by_row = |values: &[f64], unit: f64| -> Vec<f32> {
            keys.iter().map(|&key| (values[key as u32 as usize] / unit) as f32).collect()
        };
        let both = sparse.entries().flat_map(|(ends, value)| {
            let ([a, b], value) = (ends.map(|end| row_of[end as usize]), (value / unit) as f32);
            [(a, (b, value)), (b, (a, value))]
        });
        let nulls = Known {
            values: by_row(&space.known, 1.0),
            count: space.known_count,
            runs: space.runs.clone(),
        };
        Self {
            unit,
            entries: Entries {
                diagonal: by_row(&sparse.diagonal, unit),
                others: Rows::collect(keys.len(), both),
            },
            rank_one: problem.matrix.rank_one.as_ref().map(|u| by_row(u, unit.sqrt())),
            nulls,
            row_of,
        }
    }

    pub fn len(&self) -> usize {
        self.row_of.len()
    }

    /// A vector in the order of the matrix that this was made from.
    pub fn by_place(&self, vector: &[f32]) -> Column {
        self.row_of.iter().map(|&row| f64::from(vector[row as usize])).collect()
    }

    /// `images = L · panel`.
    pub fn multiply<const Q: usize>(&self, panel: &[Row<Q>], images: &mut [Row<Q>]) {
        images.fill([f32x4::ZERO; Q]);
        self.step(panel, images, 0.0, -1.0);
    }

    /// Applies a filter to a panel that is orthogonal to the `known` vectors, and keeps it so.
    /// Calls `on_step` after each product.
    pub fn apply<const Q: usize>(
        &self,
        filter: Filter,
        known: &[Known],
        (panel, before): (&mut Panel<Q>, &mut Panel<Q>),
        on_step: &mut dyn FnMut(),
    ) {
        // Both kinds obey `pₙ₊₁ = 2t·pₙ − pₙ₋₁`, and differ in `p₁`: `t`, or `2t + 1`.
        let (first_scale, carried) =
            if filter.kind == Kind::First { (0.5, 0.0) } else { (1.0, -1.0) };
        let (middle, scale) = (filter.cutoff.midpoint(1.0), 4.0 / (1.0 - filter.cutoff));
        let stride = (CREEP.ln() / filter.rate(0.0)).ceil() as usize;
        before.iter_mut().zip(&*panel).for_each(|(before, row)| *before = row.map(|x| x * carried));
        for degree in 1..=filter.degree {
            let scale = if degree == 1 { first_scale * scale } else { scale };
            self.step(panel, before, middle as f32, scale as f32);
            std::mem::swap(panel, before);
            if degree % stride == 0 && degree < filter.degree {
                Known::deflate(known, panel);
                Known::deflate(known, before);
            }
            on_step();
        }
        Known::deflate(known, panel);
    }

    /// `y = scale · (middle − L) x − y`.
    #[inline(never)]
    fn step<const Q: usize>(&self, x: &[Row<Q>], y: &mut [Row<Q>], middle: f32, scale: f32) {
        let rows = self.entries.diagonal.iter().zip(self.entries.others.iter());
        for ((own, out), (diagonal, entries)) in x.iter().zip(&mut *y).zip(rows) {
            let mut sum = own.map(|quad| quad * (middle - diagonal));
            entries.iter().for_each(|&(other, value)| add(&mut sum, value, &x[other as usize]));
            *out = std::array::from_fn(|quad| sum[quad] * scale - out[quad]);
        }
        if let Some(u) = &self.rank_one {
            add_outer(y, u, weighted_sum(x, u).map(|quad| quad * scale));
        }
    }
}
