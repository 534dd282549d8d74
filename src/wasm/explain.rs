//! The steps and the experiments, for the page's workers.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::boundary::{self, JsPoints, options as read};
use super::network::{self, JsInput};
use super::record::{Answer, Array, Float64Array, Uint8Array, Uint32Array, output, records};
use super::session::Session;
use crate::{Input, Options, explain};

records! {
    Edges from explain::Edges { ends: Uint32Array, weights: Float64Array, thinned: bool }
    ClockFace from explain::ClockFace { places: Float64Array, middles: Float64Array }
    Pair from explain::Pair { distance: f64, weight: f64 }
    Probe { edges: Edges, links: usize, degree: f64, reach: f64, pair: Option<Pair> }
    HeatMaps from explain::HeatMaps {
        order: Uint32Array,
        weights: Float64Array,
        degrees: Float64Array,
        laplacian: Float64Array,
        diagonal: Float64Array,
        sampled: bool,
    }
    Pile from explain::Pile { point: usize, count: usize }
    Piles from explain::Piles { places: usize, largest: Array<Pile> }
    Round from explain::Round {
        centers: Float64Array,
        labels: Uint8Array,
        inertia: f64,
        /// The sum of squares once the centres have moved.
        moved_inertia: f64,
    }
    Run from explain::Run { rounds: Array<Round>, settled: bool }
    Moment { time: f64, shades: Uint8Array, filled: f64, leaked: f64 }
    Ink { moments: Vec<Moment>, lambda2: f64, complete: bool }
    Cut from explain::Cut { sizes: Uint32Array, normalized: f64, variance: f64 }
    /// Entry i of each curve is for the first i + 1 nodes of `order`. `sign` and `best` count nodes.
    TwoWay from explain::TwoWay {
        values: Float64Array,
        order: Uint32Array,
        cut: Float64Array,
        ratio_cut: Float64Array,
        normalized: Float64Array,
        conductance: Float64Array,
        sign: usize,
        best: usize,
        lambda2: f64,
        lower: f64,
        upper: f64,
    }
}

fn columns(vectors: &[Vec<f64>]) -> Vec<js_sys::Float64Array> {
    vectors.iter().map(|vector| vector[..].into()).collect()
}

#[wasm_bindgen]
impl Session {
    /// The graph's links, or a sample of them.
    pub fn edges(&mut self, options: Ts<Options>) -> Answer<Edges> {
        output(&self.0.edges(&read(options)?)?.into())
    }

    /// A point's links and degree, and how it stands to another.
    pub fn probe(
        &mut self,
        options: Ts<Options>,
        point: usize,
        other: Option<usize>,
    ) -> Answer<Probe> {
        let explain::Probe { edges, links, degree, reach, pair } =
            self.0.probe(&read(options)?, point, other)?;
        output(&Probe { edges: edges.into(), links, degree, reach, pair: pair.map(Pair::from) })
    }

    /// W, D and the Laplacian, in input order or sorted by the labels.
    #[wasm_bindgen(js_name = heatMaps)]
    pub fn heat_maps(
        &mut self,
        options: Ts<Options>,
        labels: Option<Vec<u32>>,
    ) -> Answer<HeatMaps> {
        output(&self.0.heat_maps(&read(options)?, labels.as_deref())?.into())
    }

    /// The lowest eigenvectors, before any scaling of rows.
    pub fn eigenvectors(
        &mut self,
        options: Ts<Options>,
    ) -> Result<Vec<js_sys::Float64Array>, JsValue> {
        Ok(columns(&self.0.eigenvectors(&read(options)?)?))
    }

    /// The same as the graph would vibrate: divided by √degree under a normalised Laplacian.
    pub fn modes(&mut self, options: Ts<Options>) -> Result<Vec<js_sys::Float64Array>, JsValue> {
        Ok(columns(&self.0.modes(&read(options)?)?))
    }

    /// Every cut along the Fiedler vector, and Cheeger's bounds.
    #[wasm_bindgen(js_name = twoWay)]
    pub fn two_way(&mut self, options: Ts<Options>) -> Answer<TwoWay> {
        output(&self.0.two_way(&read(options)?)?.into())
    }

    /// A random walk from a point, in shades from 0 to `darkest`. A byte for each point and moment
    /// is all that a page can afford to keep.
    pub fn ink(
        &mut self,
        options: Ts<Options>,
        point: usize,
        labels: &[u32],
        darkest: u8,
    ) -> Answer<Ink> {
        let explain::Ink { moments, lambda2, complete } =
            self.0.ink(&read(options)?, point, labels)?;
        let shade = |concentration: &f32| (f32::from(darkest) * concentration.sqrt()).round() as u8;
        let shaded = |explain::Moment { time, concentrations, filled, leaked }| {
            let shades: Vec<u8> = concentrations.iter().map(shade).collect();
            Moment { time, shades: shades.into(), filled, leaked }
        };
        output(&Ink { moments: moments.into_iter().map(shaded).collect(), lambda2, complete })
    }

    /// A partition's normalised cut and within-cluster variance.
    pub fn cut(&mut self, options: Ts<Options>, labels: &[u32]) -> Answer<Cut> {
        output(&self.0.cut(&read(options)?, labels)?.into())
    }
}

/// Every round of one start of k-means, with the centres where `plotted` has them.
#[wasm_bindgen(js_name = kmeansSteps)]
pub fn kmeans_steps(input: &JsInput, plotted: &JsPoints, k: usize, seed: u32) -> Answer<Run> {
    let (plotted, seed) = (boundary::points(plotted)?, seed.into());
    let run = match network::input(input)? {
        Input::Points(points) => explain::kmeans_steps(&points, &plotted, k, seed),
        Input::Network(network) => explain::network_kmeans_steps(&network, &plotted, k, seed),
    };
    output(&run?.into())
}

/// Where points in the plane coincide.
#[wasm_bindgen]
pub fn piles(points: &JsPoints) -> Answer<Piles> {
    output(&explain::piles(&boundary::points(points)?)?.into())
}

/// The embedding's rows in the plane, with each cluster at its own hour.
#[wasm_bindgen(js_name = clockFace)]
pub fn clock_face(rows: &JsPoints, labels: &[u32]) -> Answer<ClockFace> {
    output(&explain::clock_face(&boundary::points(rows)?, labels)?.into())
}
