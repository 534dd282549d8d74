//! Judging a scale, for JavaScript: the sweep and the verdict.

use js_sys::{Array, Function};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::boundary::{self, JsPoints, floats, integers, output};
use super::session::{Clustering, Session};
use crate::{Error, ErrorCode, Graph, SweepOptions, SweepPlan, Verdict};

/// The clustering at one scale.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SweepStep {
    /// The graph's own parameter: s, the factor, or the neighbours.
    scale: f64,
    graph: Graph,
    k: usize,
    #[tsify(type = "number | null")]
    suggested_k: Option<usize>,
    #[serde(serialize_with = "floats")]
    #[tsify(type = "Float64Array")]
    eigenvalues: Vec<f64>,
    #[serde(serialize_with = "integers")]
    #[tsify(type = "Uint32Array")]
    labels: Vec<u32>,
    #[serde(serialize_with = "integers")]
    #[tsify(type = "Uint32Array")]
    sizes: Vec<u32>,
    /// The adjusted Rand index against the step before; 1 for the first.
    agreement: f64,
    /// Steps that share a partition share this number, which counts up from 0.
    plateau: usize,
    /// The adjusted Rand index against the truth, if that was given.
    #[tsify(type = "number | null")]
    ari: Option<f64>,
    #[tsify(type = "number | null")]
    silhouette: Option<f64>,
}

fn step_output(step: &crate::SweepStep) -> Result<JsValue, JsValue> {
    let crate::SweepStep { scale, result, agreement, plateau, ari, silhouette } = step.clone();
    let crate::Clustering { graph, k, suggested_k, eigenvalues, labels, sizes, .. } = result;
    let step = SweepStep {
        scale,
        graph,
        k,
        suggested_k,
        eigenvalues,
        labels,
        sizes,
        agreement,
        plateau,
        ari,
        silhouette,
    };
    output(&step).map(JsValue::from)
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "(step: SweepStep) => void")]
    pub type StepObserver;
}

#[wasm_bindgen]
impl Session {
    /// The scales that `sweep` would try, and the rules of thumb to set beside them.
    #[wasm_bindgen(js_name = planSweep)]
    pub fn plan_sweep(
        &mut self,
        options: Option<Ts<SweepOptions>>,
    ) -> Result<Ts<SweepPlan>, JsValue> {
        let options = boundary::options(options)?;
        output(&self.0.plan_sweep(&options)?)
    }

    /// Clusters at each of a range of scales, narrowest first. `onStep` is called as each is done.
    #[wasm_bindgen(unchecked_return_type = "SweepStep[]")]
    pub fn sweep(
        &mut self,
        options: Option<Ts<SweepOptions>>,
        #[wasm_bindgen(js_name = onStep)] on_step: Option<StepObserver>,
    ) -> Result<Array, JsValue> {
        let options = boundary::options(options)?;
        let observer = on_step.and_then(|observer| observer.dyn_into::<Function>().ok());
        let steps = self.0.sweep(&options, |step| {
            if let Some(observer) = &observer {
                step_output(step).and_then(|step| observer.call1(&JsValue::NULL, &step)).ok();
            }
        })?;
        steps.iter().map(step_output).collect()
    }

    /// What a result of this session means. `agreement` is its `adjustedRand` against k-means.
    pub fn verdict(
        &mut self,
        result: Ts<Clustering>,
        agreement: f64,
    ) -> Result<Ts<Verdict>, JsValue> {
        let findings = serde_wasm_bindgen::from_value(result.into()).map_err(|_| {
            Error::new(
                ErrorCode::BadOption,
                "This is not a clustering. Pass what cluster returned.",
            )
        })?;
        output(&self.0.judge(&findings, agreement)?)
    }
}

/// Clusters at each of a range of scales, narrowest first.
#[wasm_bindgen(unchecked_return_type = "SweepStep[]")]
pub fn sweep(points: &JsPoints, options: Option<Ts<SweepOptions>>) -> Result<Array, JsValue> {
    Session::new(points)?.sweep(options, None)
}
