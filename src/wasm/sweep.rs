//! The sweep, for JavaScript.

use js_sys::{Array, Function};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::boundary;
use super::network::JsInput;
use super::record::{Float64Array, Uint32Array, output, records};
use super::session::Session;
use crate::{Graph, SweepOptions, SweepPlan};

records! {
    /// The parts of a clustering that a sweep keeps.
    SweepResult from crate::Clustering {
        graph: Graph,
        k: usize,
        suggested_k: Option<usize>,
        eigenvalues: Float64Array,
        labels: Uint32Array,
        sizes: Uint32Array,
    }

    /// The clustering at one scale.
    SweepStep from crate::SweepStep {
        /// The graph's own parameter, or a network's regularisation.
        scale: f64,
        #[serde(flatten)]
        result: SweepResult,
        /// The adjusted Rand index against the step before; 1 for the first.
        agreement: f64,
        /// Steps that share a partition share this number, which counts up from 0.
        plateau: usize,
        /// The adjusted Rand index against the truth, if that was given.
        ari: Option<f64>,
        silhouette: Option<f64>,
    }
}

fn step_output(step: &crate::SweepStep) -> Result<JsValue, JsValue> {
    output(&SweepStep::from(step.clone())).map(JsValue::from)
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
}

/// Clusters at each of a range of scales, narrowest first.
#[wasm_bindgen(unchecked_return_type = "SweepStep[]")]
pub fn sweep(input: &JsInput, options: Option<Ts<SweepOptions>>) -> Result<Array, JsValue> {
    Session::new(input)?.sweep(options, None)
}
