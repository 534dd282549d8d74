//! Points in any number of dimensions, checked once so that no later stage has to.

use crate::error::{Result, ensure};
use crate::limits;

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
            let (row, column, value) = (at / dims + 1, at % dims + 1, data[at]);
            return Err(crate::Error::new(
                crate::ErrorCode::NotFinite,
                format!(
                    "Row {row}, column {column} is {}. Drop that row, or put a finite number there.",
                    if value.is_nan() { "NaN" } else { "infinite" }
                ),
            ));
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
        ensure!(cells > 0, NoPoints, "There are no points. Give at least one row of numbers.");
        ensure!(
            dims > 0 && cells.is_multiple_of(dims),
            Ragged,
            "{cells} values do not divide into rows of {dims}. Set dims to the number of columns."
        );
        let rows = cells / dims;
        for (count, limit, what, remedy) in [
            (rows, limits::POINTS, "points", "Use a sample of the rows"),
            (dims, limits::COLUMNS, "columns", "Choose fewer columns"),
            (cells, limits::CELLS, "cells", "Use fewer rows or columns"),
        ] {
            ensure!(
                count <= limit,
                TooLarge,
                "{count} {what} is past the limit of {limit}. {remedy}."
            );
        }
        Ok(())
    }

    pub(crate) fn check_row(index: usize, length: usize, dims: usize) -> Result<()> {
        ensure!(
            length == dims,
            Ragged,
            "Row {} has {length} values but row 1 has {dims}. Give every row the same columns.",
            index + 1
        );
        Ok(())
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

    /// One point.
    pub fn row(&self, index: usize) -> &[f64] {
        &self.data[index * self.dims..][..self.dims]
    }

    /// The points in order.
    pub fn rows(&self) -> std::slice::ChunksExact<'_, f64> {
        self.data.chunks_exact(self.dims)
    }
}
