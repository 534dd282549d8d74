//! Points in any number of dimensions, checked once so that no later stage has to.

use std::cmp::Ordering;

use crate::base::Mistake;
use crate::base::Partition;
use crate::base::check::{check_size, require};
use crate::base::error::Result;
use crate::base::limits;

/// At least one row of finite numbers, stored row by row, within the [`limits`].
#[derive(Clone, Debug, PartialEq)]
pub struct Points {
    data: Vec<f64>,
    dims: usize,
}

impl Points {
    /// Takes row-major `data` with `dims` values in each row.
    pub fn new(data: Vec<f64>, dims: usize) -> Result<Self> {
        Self::check_shape(data.len(), dims)?;
        if let Some(at) = data.iter().position(|value| !value.is_finite()) {
            let (row, column, value) = (at / dims, at % dims, data[at]);
            return Err(Mistake::NotFinite { row, column, value }.into());
        }
        Ok(Self { data, dims })
    }

    /// Copies rows of equal length.
    pub fn from_rows<Row: AsRef<[f64]>>(rows: &[Row]) -> Result<Self> {
        let dims = rows.first().map_or(0, |row| row.as_ref().len());
        Self::check_shape(rows.len().saturating_mul(dims), dims)?;
        for (index, row) in rows.iter().enumerate() {
            Self::check_row(index, row.as_ref().len(), dims)?;
        }
        Self::new(rows.iter().flat_map(AsRef::as_ref).copied().collect(), dims)
    }

    /// Refuses a shape before anything is allocated for it.
    pub(crate) fn check_shape(cells: usize, dims: usize) -> Result<()> {
        require(cells > 0, Mistake::NoPoints)?;
        require(dims > 0 && cells.is_multiple_of(dims), Mistake::Indivisible { cells, dims })?;
        check_size(cells / dims, "points", limits::POINTS, "Use a sample of the rows")?;
        check_size(dims, "columns", limits::COLUMNS, "Choose fewer columns")?;
        check_size(cells, "cells", limits::CELLS, "Use fewer rows or columns")
    }

    pub(crate) fn check_row(row: usize, length: usize, dims: usize) -> Result<()> {
        require(length == dims, Mistake::UnevenRow { row, length, dims })
    }

    /// The number of points, never zero.
    #[expect(clippy::len_without_is_empty, reason = "there is always a point")]
    pub fn len(&self) -> usize {
        self.data.len() / self.dims
    }

    /// The number of columns.
    pub fn dims(&self) -> usize {
        self.dims
    }

    /// Every value, row by row.
    pub fn data(&self) -> &[f64] {
        &self.data
    }

    /// The values, row by row.
    pub fn into_data(self) -> Vec<f64> {
        self.data
    }

    /// One point.
    #[inline]
    pub fn row(&self, index: usize) -> &[f64] {
        &self.data[index * self.dims..][..self.dims]
    }

    /// The points in order.
    pub fn rows(&self) -> std::slice::ChunksExact<'_, f64> {
        self.data.chunks_exact(self.dims)
    }

    /// For values that the crate has computed itself.
    pub(crate) fn unchecked(data: Vec<f64>, dims: usize) -> Self {
        Self { data, dims }
    }

    /// Groups identical rows, in order of first appearance.
    pub(crate) fn copies(&self) -> Partition {
        let mut order: Vec<u32> = (0..self.len() as u32).collect();
        let row = |index: &u32| self.row(*index as usize);
        order.sort_unstable_by(|a, b| row(a).partial_cmp(row(b)).unwrap_or(Ordering::Equal));
        let mut group_of = vec![0; self.len()];
        for same in order.chunk_by(|a, b| row(a) == row(b)) {
            same.iter().for_each(|&index| group_of[index as usize] = same[0]);
        }
        Partition::renumbered(group_of.into_iter(), self.len())
    }

    /// The given rows, in the given order.
    pub(crate) fn select(&self, rows: &[u32]) -> Self {
        let mut data = Vec::with_capacity(rows.len() * self.dims);
        for &row in rows {
            data.extend(self.row(row as usize).iter().copied());
        }
        Self { data, dims: self.dims }
    }

    /// The points in a unit near their own extent, and that unit, so that squared distances neither
    /// overflow nor underflow. The unit is a power of two: ties between distances stay ties.
    pub(crate) fn in_own_unit(&self) -> (Self, f64) {
        let (mut low, mut high) = (self.row(0).to_vec(), self.row(0).to_vec());
        self.rows().for_each(|row| widen(&mut low, &mut high, row));
        let extent = low.iter().zip(&high).map(|(low, high)| high - low).fold(0.0, f64::max);
        let exponent_bits = f64::INFINITY.to_bits();
        let unit = f64::from_bits(extent.clamp(1e-307, 1e307).to_bits() & exponent_bits);
        // A constant column adds nothing to any distance, and could overflow in the new unit.
        let factors: Vec<f64> =
            low.iter().zip(&high).map(|(l, h)| if l == h { 0.0 } else { 1.0 / unit }).collect();
        let data = self.data.iter().zip(factors.iter().cycle()).map(|(x, by)| x * by).collect();
        (Self { data, dims: self.dims }, unit)
    }
}

/// Grows the box from `low` to `high` until it holds `point`.
#[inline]
pub(crate) fn widen(low: &mut [f64], high: &mut [f64], point: &[f64]) {
    for ((low, high), &value) in low.iter_mut().zip(high).zip(point) {
        *low = if value < *low { value } else { *low };
        *high = if value > *high { value } else { *high };
    }
}

/// Sums the columns in order, as R and SciPy do, so that the same distances tie.
#[inline]
pub(crate) fn squared_distance(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).fold(0.0, |sum, (a, b)| sum + (a - b) * (a - b))
}
