//! Exact, fast spectral clustering.

#![warn(missing_docs)]

mod error;
pub mod limits;
mod points;

pub use error::{Error, ErrorCode, Result};
pub use points::Points;
