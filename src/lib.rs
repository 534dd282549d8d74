//! Exact, fast spectral clustering.

#![warn(missing_docs)]

mod error;
mod generate;
pub mod limits;
mod points;
mod prepare;
mod table;

pub use error::{Error, ErrorCode, Result};
pub use generate::{GenerateOptions, Generated, Shape, generate};
pub use points::Points;
pub use prepare::{Components, log1p, medians, principal_components, spreads_differ, standardize};
pub use table::{BadCells, Column, Decimal, Table, TableNotice, TableOptions, Values, read_table};
