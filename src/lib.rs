//! Exact, fast spectral clustering.

#![warn(missing_docs)]

mod error;
mod generate;
pub mod limits;
mod points;

pub use error::{Error, ErrorCode, Result};
pub use generate::{GenerateOptions, Generated, Shape, generate};
pub use points::Points;
