//! Clustering, for JavaScript.

use js_sys::Function;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::boundary::{self, JsLabels, JsPoints, floats, integers, output};
use crate::{Graph, KMeansOptions, Laplacian, Notice, Options};

/// The result of `cluster`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Clustering {
    /// Each point's cluster, from 0 to k − 1, in input order.
    #[serde(serialize_with = "integers")]
    #[tsify(type = "Uint32Array")]
    labels: Vec<u32>,
    #[serde(serialize_with = "integers")]
    #[tsify(type = "Uint32Array")]
    sizes: Vec<u32>,
    k: usize,
    /// Null when the eigenvalues have no clear gap.
    #[tsify(type = "number | null")]
    suggested_k: Option<usize>,
    /// Ascending.
    #[serde(serialize_with = "floats")]
    #[tsify(type = "Float64Array")]
    eigenvalues: Vec<f64>,
    /// The rows handed to k-means: n × k, row by row.
    #[serde(serialize_with = "floats")]
    #[tsify(type = "Float64Array")]
    embedding: Vec<f64>,
    /// With every default resolved.
    graph: Graph,
    laplacian: Laplacian,
    approximate: bool,
    notices: Vec<Notice>,
    /// Why Auto chose this graph, if the graph was left to it.
    #[tsify(type = "string | null")]
    reason: Option<String>,
    /// How long the call took.
    milliseconds: f64,
}

/// The result of `kmeans`.
#[derive(Serialize, Tsify)]
pub struct KMeans {
    #[serde(serialize_with = "integers")]
    #[tsify(type = "Uint32Array")]
    labels: Vec<u32>,
    #[serde(serialize_with = "integers")]
    #[tsify(type = "Uint32Array")]
    sizes: Vec<u32>,
    /// k × dims, row by row.
    #[serde(serialize_with = "floats")]
    #[tsify(type = "Float64Array")]
    centers: Vec<f64>,
    inertia: f64,
}

/// Points row by row in one array.
#[derive(Serialize, Tsify)]
pub struct FlatPoints {
    #[serde(serialize_with = "floats")]
    #[tsify(type = "Float64Array")]
    data: Vec<f64>,
    dims: usize,
}

impl From<crate::Points> for FlatPoints {
    fn from(points: crate::Points) -> Self {
        Self { dims: points.dims(), data: points.into_data() }
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "(stage: Stage, fraction: number) => void")]
    pub type Observer;
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

/// Clusters the same points again and again, redoing only the stages that a change affects.
#[wasm_bindgen]
pub struct Session(pub(super) crate::Session);

#[wasm_bindgen]
impl Session {
    /// Checks and copies the points. Call `free` when done with them.
    #[wasm_bindgen(constructor)]
    pub fn new(points: &JsPoints) -> Result<Self, JsValue> {
        Ok(Self(crate::Session::new(boundary::points(points)?)))
    }

    /// Spectral clustering. `onStage` is called with 0 as each stage begins, and then with the
    /// fraction of it that is done.
    pub fn cluster(
        &mut self,
        options: Option<Ts<Options>>,
        #[wasm_bindgen(js_name = onStage)] on_stage: Option<Observer>,
    ) -> Result<Ts<Clustering>, JsValue> {
        let started = PERFORMANCE.with(web_sys::Performance::now);
        let options = boundary::options(options)?;
        if let Some(observer) = on_stage.and_then(|observer| observer.dyn_into::<Function>().ok()) {
            self.0.observe_progress(move |stage, fraction| {
                let call =
                    |stage: Ts<_>| observer.call2(&JsValue::NULL, &stage.into(), &fraction.into());
                output(&stage).and_then(call).ok();
            });
        }
        let result = self.0.cluster(&options);
        self.0.observe(|_| ());
        let result = result?;
        output(&Clustering {
            labels: result.labels,
            sizes: result.sizes,
            k: result.k,
            suggested_k: result.suggested_k,
            eigenvalues: result.eigenvalues,
            embedding: result.embedding,
            graph: result.graph,
            laplacian: result.laplacian,
            approximate: result.approximate,
            notices: result.notices,
            reason: result.reason,
            milliseconds: PERFORMANCE.with(web_sys::Performance::now) - started,
        })
    }

    /// Plain k-means.
    pub fn kmeans(&self, options: Ts<KMeansOptions>) -> Result<Ts<KMeans>, JsValue> {
        let options = boundary::options(options)?;
        let crate::KMeans { labels, sizes, centers, inertia } =
            crate::kmeans(self.0.points(), &options)?;
        output(&KMeans { labels, sizes, centers, inertia })
    }

    /// The median distance to the 7th neighbour.
    #[wasm_bindgen(js_name = neighborScale)]
    pub fn neighbor_scale(&mut self) -> Result<f64, JsValue> {
        Ok(self.0.neighbor_scale()?)
    }

    /// The mean silhouette of these labels.
    pub fn silhouette(&self, labels: &JsLabels) -> Result<f64, JsValue> {
        Ok(crate::silhouette(self.0.points(), &boundary::labels(labels)?)?)
    }
}

/// Spectral clustering.
#[wasm_bindgen]
pub fn cluster(points: &JsPoints, options: Option<Ts<Options>>) -> Result<Ts<Clustering>, JsValue> {
    Session::new(points)?.cluster(options, None)
}

/// Plain k-means: the best of 25 starts, unless told otherwise.
#[wasm_bindgen]
pub fn kmeans(points: &JsPoints, options: Ts<KMeansOptions>) -> Result<Ts<KMeans>, JsValue> {
    Session::new(points)?.kmeans(options)
}

/// The mean silhouette, from −1 to 1.
#[wasm_bindgen]
pub fn silhouette(points: &JsPoints, labels: &JsLabels) -> Result<f64, JsValue> {
    Session::new(points)?.silhouette(labels)
}

/// The adjusted Rand index: 1 for the same partition, near 0 for chance.
#[wasm_bindgen(js_name = adjustedRand)]
pub fn adjusted_rand(a: &JsLabels, b: &JsLabels) -> Result<f64, JsValue> {
    Ok(crate::adjusted_rand(&boundary::labels(a)?, &boundary::labels(b)?)?)
}

/// A checked copy of the points, in one array.
#[wasm_bindgen(js_name = checkPoints)]
pub fn check_points(points: &JsPoints) -> Result<Ts<FlatPoints>, JsValue> {
    output(&boundary::points(points)?.into())
}

/// scikit-learn's gamma, which is kernlab's sigma, for a Gaussian of this width.
#[wasm_bindgen(js_name = gammaOfScale)]
pub fn gamma_of_scale(scale: f64) -> f64 {
    crate::gamma_of_scale(scale)
}

/// The width of a Gaussian with this gamma.
#[wasm_bindgen(js_name = scaleOfGamma)]
pub fn scale_of_gamma(gamma: f64) -> f64 {
    crate::scale_of_gamma(gamma)
}

/// A random seed, short enough to write down.
#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> Result<u32, JsError> {
    Ok(getrandom::u32().map_err(|error| JsError::new(&error.to_string()))? % 100_000)
}
