//! Linear algebra that knows nothing of graphs: long vectors, and symmetric eigenproblems.

pub mod columns;
pub mod dense;
pub mod lanczos;
mod subspace;

pub use subspace::Subspace;

use self::columns::Column;

/// Eigenvalues, with their orthonormal eigenvectors.
#[derive(Default)]
pub struct Pairs {
    pub values: Vec<f64>,
    pub vectors: Vec<Column>,
}
