//! Points rounded to a grid, as rows of 16-bit integers. Lengths here are in steps of the grid.
//!
//! A pair is measured by its *half square* `⌈|x|²/2⌉ + ⌈|y|²/2⌉ − x·y`, which lies between `d²/2`
//! and `d²/2 + 1`, and fits in 31 bits while every row is within [`RADIUS`] of the origin.

use wide::bytemuck::{cast, cast_slice};
use wide::{i16x8, i32x4};

use crate::data::points::Points;

/// The length of the longest row, before rounding.
pub const RADIUS: f64 = 32_000.0;
/// Columns in a vector.
pub const WIDTH: usize = 8;
/// The centre is the mean of about this many rows. Any centre would be right, if coarser.
const CENTER_ROWS: usize = 64;
/// Below this radius, squared distances lose digits by underflow, so the grid gets no finer.
const LEAST_RADIUS: f64 = 1e-145;

/// How well a grid fits its points.
pub struct Grid {
    /// The farthest that rounding has moved a point.
    pub error: f64,
    /// Within this distance rounding can hide the order of neighbours, and a finer grid would help.
    /// It is at most a fifth of [`RADIUS`], so that the finer grid's region is smaller.
    pub blur: f64,
}

pub struct Rounded {
    pub dims: usize,
    /// Row by row, each filled up with zeros to whole vectors.
    cells: Vec<i16x8>,
    /// `⌈|x|²/2⌉` for each row.
    pub halves: Vec<i32>,
}

impl Rounded {
    /// Takes rows that are filled up to whole vectors.
    pub fn new(cells: Vec<i16x8>, dims: usize) -> Self {
        let half = |row: &[i16x8]| (dots(row, [row; 4])[0] + 1) / 2;
        Self { dims, halves: cells.chunks_exact(dims.div_ceil(WIDTH)).map(half).collect(), cells }
    }

    /// Rounds the points at `places` to the finest grid that holds them.
    pub fn of(points: &Points, places: &[u32]) -> (Self, Grid) {
        let dims = points.dims();
        let rows = places.iter().map(|&place| points.row(place as usize));
        let center = mean(rows.clone().step_by(places.len().div_ceil(CENTER_ROWS)));
        let mut offsets = vec![0.0; dims.next_multiple_of(WIDTH)];
        let mut radius = LEAST_RADIUS;
        for row in rows.clone() {
            subtract(row, &center, &mut offsets);
            radius = radius.max(length(&offsets));
        }
        let mut cells = Vec::with_capacity(places.len() * dims.div_ceil(WIDTH));
        let mut error = 0.0f64;
        for row in rows {
            subtract(row, &center, &mut offsets);
            round(&mut offsets, RADIUS / radius, &mut cells);
            error = error.max(length(&offsets));
        }
        // Distances in d columns spread by about 1/√d of themselves, and the error grows as √d.
        let most = if radius > LEAST_RADIUS { RADIUS / 5.0 } else { 0.0 };
        let blur = most.min(6.0 * dims as f64);
        // The hundredth covers the rounding of floats, here and in the exact distances.
        (Self::new(cells, dims), Grid { error: error + 0.01, blur })
    }

    pub fn len(&self) -> usize {
        self.halves.len()
    }

    #[inline(always)]
    pub fn row(&self, at: usize) -> &[i16x8] {
        let stride = self.dims.div_ceil(WIDTH);
        &self.cells[at * stride..][..stride]
    }

    /// A row's columns one by one.
    #[inline(always)]
    pub fn values(&self, at: usize) -> &[i16] {
        &cast_slice(self.row(at))[..self.dims]
    }

    /// The given rows, in the given order.
    pub fn select(self, order: &[u32]) -> Self {
        let mut cells = Vec::with_capacity(self.cells.len());
        order.iter().for_each(|&at| cells.extend(self.row(at as usize).iter().copied()));
        let halves = order.iter().map(|&at| self.halves[at as usize]).collect();
        Self { dims: self.dims, cells, halves }
    }

    /// From one row to four others.
    #[inline(always)]
    pub fn half_squares(&self, at: usize, others: [usize; 4]) -> [i32; 4] {
        let dots = dots(self.row(at), others.map(|other| self.row(other)));
        [0, 1, 2, 3].map(|lane| self.halves[at] + self.halves[others[lane]] - dots[lane])
    }

    /// From one row to all.
    pub fn half_squares_from(&self, at: usize) -> Vec<i32> {
        let four = |first: usize| [0, 1, 2, 3].map(|lane| (first + lane).min(self.len() - 1));
        let fours = (0..self.len()).step_by(4).map(|first| self.half_squares(at, four(first)));
        fours.flatten().take(self.len()).collect()
    }
}

/// At least the distance that has this half square, and under 1.5 more.
pub fn distance(half_square: i32) -> f64 {
    (2.0 * f64::from(half_square)).sqrt()
}

/// At least the half square of any pair within `distance`.
pub fn half_square(distance: f64) -> i32 {
    (0.5 * distance * distance + 2.0) as i32
}

/// The dot products of one row with four others.
#[inline(always)]
pub fn dots(row: &[i16x8], others: [&[i16x8]; 4]) -> [i32; 4] {
    let others = others.map(|other| &other[..row.len()]);
    let mut sums = [i32x4::ZERO; 4];
    for (at, own) in row.iter().enumerate() {
        for (sum, other) in sums.iter_mut().zip(others) {
            *sum += own.dot(other[at]);
        }
    }
    let [a, b, c, d] = i32x4::transpose(sums);
    ((a + b) + (c + d)).to_array()
}

/// Appends `values × scale`, rounded, to `cells`, and leaves in `values` what rounding took off.
pub fn round(values: &mut [f64], scale: f64, cells: &mut Vec<i16x8>) {
    // Adding this rounds to a whole number, and leaves that number in the lowest bits.
    const SHIFT: f64 = (3u64 << 51) as f64;
    cells.extend(values.as_chunks_mut::<WIDTH>().0.iter_mut().map(|values| {
        cast::<_, i16x8>(values.each_mut().map(|value| {
            let shifted = *value * scale + SHIFT;
            *value = *value * scale - (shifted - SHIFT);
            shifted.to_bits() as i16
        }))
    }));
}

fn mean<'a>(mut rows: impl ExactSizeIterator<Item = &'a [f64]>) -> Vec<f64> {
    let count = rows.len() as f64;
    // Offsets from one row keep their precision however far the rows are from the origin.
    let origin = rows.next().unwrap_or_default();
    let mut sums = vec![0.0; origin.len()];
    for row in rows {
        sums.iter_mut().zip(row.iter().zip(origin)).for_each(|(sum, (x, from))| *sum += x - from);
    }
    sums.iter().zip(origin).map(|(sum, from)| from + sum / count).collect()
}

fn subtract(row: &[f64], center: &[f64], offsets: &mut [f64]) {
    offsets.iter_mut().zip(row.iter().zip(center)).for_each(|(offset, (x, c))| *offset = x - c);
}

/// Of whole vectors of values.
fn length(values: &[f64]) -> f64 {
    let mut sums = [0.0; WIDTH];
    for values in values.as_chunks::<WIDTH>().0 {
        sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value * value);
    }
    sums.iter().sum::<f64>().sqrt()
}
