//! Each row's leading principal components.
//!
//! Projecting on any orthonormal axes can only shorten a distance, so the axes need not be accurate:
//! a few steps of subspace iteration on a sample of the rows find them.

use super::blocks::BOX_COLUMNS;
use super::rounded::{RADIUS, Rounded, WIDTH, distance, dots, half_square, round};
use crate::base::linalg::columns::{Column, inner, orthonormalize, product};

const MOST_AXES: usize = 64;
/// With this many rows for each axis, finding the axes costs a few percent of comparing every pair.
const ROWS_PER_AXIS: usize = 96;
const ITERATIONS: usize = 2;
/// How many rows try out the sketch, and on how many others each.
const PROBES: (usize, usize) = (8, 512);

pub struct Sketch {
    pub rows: Rounded,
    /// The most by which rounding can have lengthened a distance.
    pub error: f64,
    /// Whether comparing sketches first saves time.
    pub screens: bool,
}

impl Sketch {
    /// For a search for `count` neighbours among rows that rounding has moved by up to `error`.
    pub fn of(rows: &Rounded, count: usize, error: f64) -> Self {
        let most = (rows.len() / ROWS_PER_AXIS).clamp(BOX_COLUMNS, MOST_AXES).min(rows.dims);
        let axes = Axes::of(rows, most);
        let useful =
            if rows.dims <= BOX_COLUMNS { Some(most) } else { axes.useful(rows, count, error) };
        let length = useful.unwrap_or(BOX_COLUMNS);
        Self {
            rows: axes.project(rows, 0..rows.len(), length),
            error: (length as f64).sqrt(),
            screens: useful.is_some(),
        }
    }
}

struct Axes {
    /// Filled up with zeros to a multiple of four rows.
    rows: Rounded,
    count: usize,
    /// At least the factor by which the rounded axes can lengthen a vector.
    gain: f64,
}

impl Axes {
    fn of(rows: &Rounded, count: usize) -> Self {
        let floats = |at| rows.values(at).iter().copied().map(f64::from).collect();
        let sample: Vec<Column> = evenly(rows.len(), 64 + 3 * count).map(floats).collect();
        let mut axes: Vec<Column> =
            evenly(sample.len(), count).map(|at| sample[at].clone()).collect();
        for _ in 0..ITERATIONS {
            axes = orthonormalize(&[], product(&sample, &inner(&sample, &axes)), |_| ());
        }
        axes.resize(count.next_multiple_of(4), Vec::new());
        let mut cells = Vec::new();
        for axis in &mut axes {
            axis.resize(rows.dims.next_multiple_of(WIDTH), 0.0);
            round(axis, RADIUS, &mut cells);
        }
        let mut axes = Self { rows: Rounded::new(cells, rows.dims), count, gain: 1.0 };
        // Gershgorin's bound on the greatest eigenvalue of the axes' Gram matrix.
        let row_sum = |at| axes.dots(axes.rows.row(at), count).map(f64::abs).sum::<f64>();
        axes.gain = (0..count).map(row_sum).fold(1.0, f64::max).sqrt();
        axes
    }

    /// A row's dot products with the first `length` axes.
    #[inline(always)]
    fn dots(&self, row: &[wide::i16x8], length: usize) -> impl Iterator<Item = f64> {
        let four = move |first: usize| dots(row, [0, 1, 2, 3].map(|at| self.rows.row(first + at)));
        (0..length).step_by(4).flat_map(four).take(length).map(f64::from)
    }

    fn project(
        &self,
        rows: &Rounded,
        chosen: impl Iterator<Item = usize>,
        length: usize,
    ) -> Rounded {
        let (mut cells, mut values) = (Vec::new(), vec![0.0; length.next_multiple_of(WIDTH)]);
        for at in chosen {
            values.iter_mut().zip(self.dots(rows.row(at), length)).for_each(|(to, dot)| *to = dot);
            round(&mut values, self.gain.recip(), &mut cells);
        }
        Rounded::new(cells, length)
    }

    /// The length of sketch that makes a search quickest, if any beats comparing whole rows.
    fn useful(&self, rows: &Rounded, count: usize, error: f64) -> Option<usize> {
        let sample: Vec<usize> = evenly(rows.len(), PROBES.1).collect();
        let sketches = self.project(rows, sample.iter().copied(), self.count);
        // For each length, the pairs that it lets through; and those that no box would rule out.
        let (mut passed, mut near) = (vec![0.0; self.count], 0.0);
        for probe in evenly(sample.len(), PROBES.0) {
            let mut squares = rows.half_squares_from(sample[probe]);
            let reach = distance(*squares.select_nth_unstable(count).1) + 4.0 * error;
            let limit = 2.0 * f64::from(half_square(reach));
            for other in (0..sample.len()).filter(|&other| other != probe) {
                let columns = sketches.values(probe).iter().zip(sketches.values(other));
                let mut square = 0.0;
                for (passed, (&a, &b)) in passed.iter_mut().zip(columns) {
                    square += (f64::from(a) - f64::from(b)).powi(2);
                    *passed += f64::from(square <= limit);
                }
                near += f64::from(square <= 9.0 * limit);
            }
        }
        // In columns compared in bulk. A pair on its own costs more for each, and more to set up.
        let cost = |length: usize| {
            near * length as f64 + passed[length - 1] * (2 * rows.dims + 400) as f64
        };
        let best = (2..=self.count).step_by(2).min_by(|&a, &b| cost(a).total_cmp(&cost(b)))?;
        (cost(best) < near * rows.dims as f64).then_some(best)
    }
}

/// Up to `count` indices below `length`, evenly spaced, and away from both ends.
fn evenly(length: usize, count: usize) -> impl Iterator<Item = usize> {
    let count = count.min(length);
    (0..count).map(move |at| (2 * at + 1) * length / (2 * count))
}
