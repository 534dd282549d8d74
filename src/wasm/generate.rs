//! The generators, for JavaScript.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::boundary::{self, floats, integers, output};
use crate::GenerateOptions;

/// The result of `generate`. It can be passed as points.
#[derive(Serialize, Tsify)]
pub struct Generated {
    #[serde(serialize_with = "floats")]
    #[tsify(type = "Float64Array")]
    data: Vec<f64>,
    dims: usize,
    /// Each point's true group, from 0 to k − 1.
    #[serde(serialize_with = "integers")]
    #[tsify(type = "Uint32Array")]
    labels: Vec<u32>,
    k: usize,
}

/// Seeded points with true labels: rings, moons, spirals, blobs, stretched, densities, bridge,
/// smiley or noise.
#[wasm_bindgen]
pub fn generate(
    #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
    options: Option<Ts<GenerateOptions>>,
) -> Result<Ts<Generated>, JsValue> {
    let shape = name.as_string().unwrap_or_default().parse()?;
    let options = boundary::options(options)?;
    let crate::Generated { points, labels, k } = crate::generate(shape, &options)?;
    output(&Generated { dims: points.dims(), data: points.into_data(), labels, k })
}
