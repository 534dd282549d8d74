//! Clustering, for JavaScript.

use js_sys::Function;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::boundary::{self, JsLabels, JsPoints};
use super::network::{self, JsInput};
use super::record::{Answer, Float64Array, Uint32Array, output, records};
use crate::{Graph, Input, KMeansOptions, Laplacian, Metric, Notice, Options};

records! {
    /// A clustering, less the time that it took.
    Clustered from crate::Clustering {
        /// Each point's cluster, from 0 to k − 1, in input order.
        labels: Uint32Array,
        sizes: Uint32Array,
        k: usize,
        /// Null unless the evidence for some k above 1 is clear.
        suggested_k: Option<usize>,
        /// Other plausible values of k, best first.
        alternatives: Vec<usize>,
        /// Ascending.
        eigenvalues: Float64Array,
        /// The rows handed to k-means: n × k, row by row.
        embedding: Float64Array,
        /// With every default resolved. For a network it is `auto`.
        graph: Graph,
        metric: Metric,
        regularize: f64,
        laplacian: Laplacian,
        approximate: bool,
        notices: Vec<Notice>,
        /// Why Auto chose this graph, if the graph was left to it.
        reason: Option<String>,
    }

    /// The result of `cluster`.
    Clustering {
        #[serde(flatten)]
        result: Clustered,
        /// How long the call took.
        milliseconds: f64,
    }

    /// The result of `kmeans`.
    KMeans from crate::KMeans {
        labels: Uint32Array,
        sizes: Uint32Array,
        /// k × dims, row by row. Empty for a network.
        centers: Float64Array,
        inertia: f64,
    }

    /// Points row by row in one array.
    FlatPoints { data: Float64Array, dims: usize }
}

impl From<crate::Points> for FlatPoints {
    fn from(points: crate::Points) -> Self {
        Self { dims: points.dims(), data: points.into_data().into() }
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
    /// Checks and copies the points or the network. Call `free` when done with them.
    #[wasm_bindgen(constructor)]
    pub fn new(input: &JsInput) -> Result<Self, JsValue> {
        Ok(Self(crate::Session::new(network::input(input)?)))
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
        self.observe(on_stage);
        let result = self.0.cluster(&options);
        self.observe(None);
        let result = result?.into();
        let milliseconds = PERFORMANCE.with(web_sys::Performance::now) - started;
        output(&Clustering { result, milliseconds })
    }

    /// The k that `cluster` is likely to use, if that can be told before any eigenvectors are found.
    #[wasm_bindgen(js_name = expectedK)]
    pub fn expected_k(
        &mut self,
        options: Option<Ts<Options>>,
        #[wasm_bindgen(js_name = onStage)] on_stage: Option<Observer>,
    ) -> Result<Option<usize>, JsValue> {
        let options = boundary::options(options)?;
        self.observe(on_stage);
        let k = self.0.expected_k(&options);
        self.observe(None);
        Ok(k?)
    }

    /// Labels for new points, from the last result: each takes that of the nearest clustered point.
    pub fn predict(&mut self, points: &JsPoints) -> Result<Vec<u32>, JsValue> {
        Ok(self.0.predict(&boundary::points(points)?)?)
    }

    /// Plain k-means: for a network, on the rows of its adjacency matrix.
    pub fn kmeans(&self, options: Ts<KMeansOptions>) -> Answer<KMeans> {
        let options = boundary::options(options)?;
        let result = match self.0.input() {
            Input::Points(points) => crate::kmeans(points, &options),
            Input::Network(network) => crate::kmeans_of_network(network, &options),
        };
        output(&result?.into())
    }

    /// The median distance to the 7th neighbour.
    #[wasm_bindgen(js_name = neighborScale)]
    pub fn neighbor_scale(&mut self, metric: Option<Ts<Metric>>) -> Result<f64, JsValue> {
        Ok(self.0.neighbor_scale_in(read_metric(metric)?)?)
    }

    /// The mean silhouette of these labels.
    pub fn silhouette(
        &mut self,
        labels: &JsLabels,
        metric: Option<Ts<Metric>>,
    ) -> Result<f64, JsValue> {
        let points = self.0.points(read_metric(metric)?)?;
        Ok(crate::silhouette(points, &boundary::labels(labels)?)?)
    }
}

impl Session {
    fn observe(&mut self, on_stage: Option<Observer>) {
        let observer = on_stage.and_then(|observer| observer.dyn_into::<Function>().ok());
        self.0.observe_progress(move |stage, fraction| {
            let Some(observer) = &observer else { return };
            let call =
                |stage: Ts<_>| observer.call2(&JsValue::NULL, &stage.into(), &fraction.into());
            output(&stage).and_then(call).ok();
        });
    }
}

fn read_metric(metric: Option<Ts<Metric>>) -> crate::Result<Metric> {
    let name = metric.map(|metric| JsValue::from(metric).as_string().unwrap_or_default());
    let all = [("euclidean", Metric::Euclidean), ("cosine", Metric::Cosine)];
    name.map_or(Ok(Metric::Euclidean), |name| crate::base::check::look_up("metric", &name, &all))
}

/// Spectral clustering.
#[wasm_bindgen]
pub fn cluster(input: &JsInput, options: Option<Ts<Options>>) -> Result<Ts<Clustering>, JsValue> {
    Session::new(input)?.cluster(options, None)
}

/// Plain k-means: the best of 25 starts, unless told otherwise.
#[wasm_bindgen]
pub fn kmeans(input: &JsInput, options: Ts<KMeansOptions>) -> Result<Ts<KMeans>, JsValue> {
    Session::new(input)?.kmeans(options)
}

/// The mean silhouette, from −1 to 1.
#[wasm_bindgen]
pub fn silhouette(points: &JsPoints, labels: &JsLabels) -> Result<f64, JsValue> {
    Ok(crate::silhouette(&boundary::points(points)?, &boundary::labels(labels)?)?)
}

/// The adjusted Rand index: 1 for the same partition, near 0 for chance.
#[wasm_bindgen(js_name = adjustedRand)]
pub fn adjusted_rand(a: &JsLabels, b: &JsLabels) -> Result<f64, JsValue> {
    Ok(crate::adjusted_rand(&boundary::labels(a)?, &boundary::labels(b)?)?)
}

/// The points outside the true group that their cluster is matched with, under the best matching.
#[wasm_bindgen]
pub fn misplaced(labels: &JsLabels, truth: &JsLabels) -> Result<Vec<u32>, JsValue> {
    Ok(crate::misplaced(&boundary::labels(labels)?, &boundary::labels(truth)?)?)
}

/// For each label of `a`, from 0 to its largest, a label of `b` of its own, so that the most points
/// agree. Labels with no partner get new numbers, past the largest of `b`.
#[wasm_bindgen(js_name = matchLabels)]
pub fn match_labels(a: &JsLabels, b: &JsLabels) -> Result<Vec<u32>, JsValue> {
    Ok(crate::match_labels(&boundary::labels(a)?, &boundary::labels(b)?)?)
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
