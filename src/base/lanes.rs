//! Points regrouped four at a time, so that one SIMD instruction measures four distances.

use std::ops::{AddAssign, Mul};

use wide::bytemuck::{Pod, cast_slice};
use wide::{f32x4, f64x2, f64x4};

/// Points in a group.
pub const GROUP: usize = 4;

/// Four numbers in single or double precision.
pub trait Quad: Pod + AddAssign + Mul<Output = Self> {
    type Entry: Pod + AddAssign + Into<f64>;
    fn entry(value: f64) -> Self::Entry;
    fn splat(entry: Self::Entry) -> Self;

    #[inline(always)]
    fn entries(&self) -> &[Self::Entry] {
        cast_slice(std::slice::from_ref(self))
    }

    /// The first two or the last two, in double precision.
    #[inline(always)]
    fn half(&self, half: usize) -> f64x2 {
        f64x2::new([self.entries()[2 * half].into(), self.entries()[2 * half + 1].into()])
    }
}

impl Quad for f32x4 {
    type Entry = f32;

    #[inline(always)]
    fn entry(value: f64) -> f32 {
        value as f32
    }

    #[inline(always)]
    fn splat(entry: f32) -> Self {
        Self::splat(entry)
    }
}

impl Quad for f64x4 {
    type Entry = f64;

    #[inline(always)]
    fn entry(value: f64) -> f64 {
        value
    }

    #[inline(always)]
    fn splat(entry: f64) -> Self {
        Self::splat(entry)
    }
}

/// Group `g` holds rows `4g..4g + 4`, one vector per column. The last row fills up the last group.
pub struct Lanes {
    values: Vec<f64x4>,
    dims: usize,
}

impl Lanes {
    pub fn new(data: &[f64], dims: usize) -> Self {
        let last = data.len() / dims - 1;
        let mut values = Vec::with_capacity((last / GROUP + 1) * dims);
        for first in (0..=last).step_by(GROUP) {
            let rows: [_; GROUP] = std::array::from_fn(|lane| (first + lane).min(last) * dims);
            values.extend((0..dims).map(|column| f64x4::new(rows.map(|row| data[row + column]))));
        }
        Self { values, dims }
    }

    #[inline]
    pub fn group(&self, group: usize) -> &[f64x4] {
        &self.values[group * self.dims..][..self.dims]
    }

    pub fn groups(&self) -> std::slice::ChunksExact<'_, f64x4> {
        self.values.chunks_exact(self.dims)
    }

    /// Writes the squared distance from `point` to every row.
    pub fn measure(&self, point: &[f64], out: &mut [f64x4]) {
        for (out, group) in out.iter_mut().zip(self.groups()) {
            *out = squared_distances(group, point);
        }
    }
}

/// From each point of a group to `point`.
#[inline(always)]
pub fn squared_distances(group: &[f64x4], point: &[f64]) -> f64x4 {
    let square = |column: &f64x4, value: &f64| {
        let difference = *column - f64x4::splat(*value);
        difference * difference
    };
    // The plane is the usual case, and loop control would be half of its cost.
    if let ([xs, ys], [x, y]) = (group, point) {
        return square(xs, x) + square(ys, y);
    }
    group.iter().zip(point).fold(f64x4::ZERO, |sum, (column, value)| sum + square(column, value))
}

/// Groups any values four at a time, filling up the last group with `padding`.
pub fn grouped(values: &[f64], padding: f64) -> Vec<f64x4> {
    let group = |chunk: &[f64]| std::array::from_fn(|lane| *chunk.get(lane).unwrap_or(&padding));
    values.chunks(GROUP).map(|chunk| f64x4::new(group(chunk))).collect()
}
