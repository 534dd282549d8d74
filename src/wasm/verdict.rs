//! The verdict, for JavaScript, with the words for each remedy's button.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::boundary;
use super::record::{Answer, Array, Float64Array, output, records};
use super::session::{Clustering, Session};
use crate::{Confidence, Error, Graph, Mistake, Regularize, StabilityOptions, VerdictCode};

records! {
    /// What a result means.
    Verdict from crate::Verdict {
        code: VerdictCode,
        /// One or two plain sentences.
        message: String,
        /// How far to trust the clusters.
        confidence: Confidence,
        /// The likeliest first.
        remedies: Array<Remedy>,
    }

    /// How well the clusters come back in samples of the input.
    Stability from crate::Stability {
        /// The mean of `clusters` over the points.
        overall: f64,
        /// For each cluster, from 0 to 1: its mean overlap with the most similar one in a sample.
        clusters: Float64Array,
        rounds: usize,
    }

    /// A change of options that may help.
    Remedy {
        /// The words for its button.
        label: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        k: Option<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        graph: Option<Graph>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[tsify(type = "number | \"auto\"")]
        regularize: Option<Regularize>,
    }
}

impl From<crate::Remedy> for Remedy {
    fn from(remedy: crate::Remedy) -> Self {
        let label = match remedy {
            crate::Remedy::Clusters(k) => format!("Use k = {k}"),
            crate::Remedy::Widen(_) => "Widen the scale".into(),
            crate::Remedy::Narrow(_) => "Narrow the scale".into(),
            crate::Remedy::Search => "Find a scale for me".into(),
            crate::Remedy::Regularize(_) => "Regularise for me".into(),
        };
        Self { label, k: remedy.k(), graph: remedy.graph(), regularize: remedy.regularize() }
    }
}

#[wasm_bindgen]
impl Session {
    /// What a result of this session means. `agreement` is its `adjustedRand` against k-means. With
    /// its `stability`, the verdict weighs that too.
    pub fn verdict(
        &mut self,
        result: Ts<Clustering>,
        agreement: f64,
        stability: Option<Ts<Stability>>,
    ) -> Answer<Verdict> {
        let mut verdict = self.0.verdict(&returned(result.into())?, agreement)?;
        if let Some(stability) = stability {
            verdict = verdict.with_stability(&returned(stability.into())?);
        }
        output(&verdict.into())
    }

    /// How well each cluster of a result of this session comes back when part of the input is left
    /// out. It takes about ten more runs.
    pub fn stability(
        &mut self,
        result: Ts<Clustering>,
        options: Option<Ts<StabilityOptions>>,
    ) -> Answer<Stability> {
        output(&self.0.stability(&returned(result.into())?, &boundary::options(options)?)?.into())
    }
}

/// Reads back what an earlier call returned.
fn returned<T: serde::de::DeserializeOwned>(value: JsValue) -> crate::Result<T> {
    serde_wasm_bindgen::from_value(value).map_err(|_| Error::from(Mistake::NotAClustering))
}
