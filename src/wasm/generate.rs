//! The generators, for JavaScript.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::boundary;
use super::record::{Float64Array, Uint32Array, output, records};
use crate::GenerateOptions;

records! {
    /// The result of `generate`. It can be passed as points.
    Generated {
        data: Float64Array,
        dims: usize,
        /// Each point's true group, from 0 to k − 1.
        labels: Uint32Array,
        k: usize,
    }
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
    output(&Generated {
        dims: points.dims(),
        data: points.into_data().into(),
        labels: labels.into(),
        k,
    })
}
