//! The limits, which the build copies into `pkg/limits.js` for code that runs before the engine.

use wasm_bindgen::prelude::*;

use super::record::{Answer, output, records};
use crate::limits;

records! {
    /// The sizes past which input is refused.
    Limits {
        points: usize,
        links: usize,
        columns: usize,
        cells: usize,
        table_bytes: usize,
        table_cells: usize,
        clusters: usize,
        eigenvalues: usize,
        regularize: f64,
    }
}

/// The sizes past which input is refused.
#[wasm_bindgen]
pub fn limits() -> Answer<Limits> {
    output(&Limits {
        points: limits::POINTS,
        links: limits::LINKS,
        columns: limits::COLUMNS,
        cells: limits::CELLS,
        table_bytes: limits::TABLE_BYTES,
        table_cells: limits::TABLE_CELLS,
        clusters: limits::CLUSTERS,
        eigenvalues: limits::EIGENVALUES,
        regularize: limits::REGULARIZE,
    })
}
