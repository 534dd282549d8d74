//! Preparing columns and profiling clusters, for JavaScript.

use js_sys::Uint32Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::boundary::{self, JsPoints, floats, integers, output};
use super::session::FlatPoints;
use crate::base::error::ensure;

/// The result of `principalComponents`.
#[derive(Serialize, Tsify)]
pub struct Components {
    /// Each point's place along the first two components: n × 2, row by row.
    #[serde(serialize_with = "floats")]
    #[tsify(type = "Float64Array")]
    scores: Vec<f64>,
    /// The share of the total variance along each, from 0 to 1.
    shares: [f64; 2],
}

/// The result of `crossTable`.
#[derive(Serialize, Tsify)]
pub struct CrossTable {
    /// The labels that occur in the first labelling, and in the second, ascending.
    rows: Vec<u32>,
    columns: Vec<u32>,
    /// How many points have each pair, row by row.
    #[serde(serialize_with = "integers")]
    #[tsify(type = "Uint32Array")]
    counts: Vec<u32>,
}

/// Where the answer is laid out by label, labels cannot be renumbered as they are elsewhere.
fn numbered(labels: &Uint32Array) -> crate::Result<Vec<u32>> {
    ensure!(
        labels.is_instance_of::<Uint32Array>(),
        BadLabels,
        "Give the labels as a Uint32Array, as `cluster` returns them."
    );
    Ok(labels.to_vec())
}

/// ln(1 + x) of every value.
// Under its own name, the export would clash with the C library's `log1p`.
#[wasm_bindgen(js_name = logOnePlus)]
pub fn log1p(points: &JsPoints) -> Result<Ts<FlatPoints>, JsValue> {
    output(&crate::log1p(&boundary::points(points)?)?.into())
}

/// Gives each column mean 0 and deviation 1, dividing by n − 1. A constant column becomes zeros.
#[wasm_bindgen]
pub fn standardize(points: &JsPoints) -> Result<Ts<FlatPoints>, JsValue> {
    output(&crate::standardize(&boundary::points(points)?).into())
}

/// Whether one column's deviation is over three times another's.
#[wasm_bindgen(js_name = spreadsDiffer)]
pub fn spreads_differ(points: &JsPoints) -> Result<bool, JsValue> {
    Ok(crate::spreads_differ(&boundary::points(points)?))
}

/// The points on their first two principal components.
#[wasm_bindgen(js_name = principalComponents)]
pub fn principal_components(points: &JsPoints) -> Result<Ts<Components>, JsValue> {
    let crate::Components { scores, shares } =
        crate::principal_components(&boundary::points(points)?);
    output(&Components { scores, shares })
}

/// Each cluster's median of each column: k × dims, row by row.
#[wasm_bindgen]
pub fn medians(points: &JsPoints, labels: &Uint32Array) -> Result<Vec<f64>, JsValue> {
    Ok(crate::medians(&boundary::points(points)?, &numbered(labels)?)?)
}

/// Counts the points with each pair of labels.
#[wasm_bindgen(js_name = crossTable)]
pub fn cross_table(a: &Uint32Array, b: &Uint32Array) -> Result<Ts<CrossTable>, JsValue> {
    let crate::CrossTable { rows, columns, counts } =
        crate::cross_table(&numbered(a)?, &numbered(b)?)?;
    output(&CrossTable { rows, columns, counts })
}
