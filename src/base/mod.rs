//! What every stage shares: errors, limits, partitions, SIMD lanes and progress.

pub mod check;
pub mod error;
pub mod lanes;
pub mod limits;
pub mod linalg;
mod median;
pub mod memory;
pub mod mistake;
mod partition;
pub mod progress;
mod rows;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod testing;
pub mod words;

pub use median::median;
pub use mistake::Mistake;
pub use partition::{Partition, Sets};
pub use progress::Stage;
pub use rows::Rows;
