//! What every stage shares: errors, limits, partitions, SIMD lanes and progress.

pub mod check;
pub mod error;
pub mod lanes;
pub mod limits;
mod median;
mod partition;
mod progress;
mod rows;
pub mod words;

pub use median::median;
pub use partition::{Partition, Sets};
pub use progress::Stage;
pub use rows::Rows;
