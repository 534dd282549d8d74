//! The verdict, for JavaScript, with the words for each remedy's button.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::record::{Answer, Array, output, records};
use super::session::{Clustering, Session};
use crate::{Error, Graph, Mistake, Regularize, VerdictCode};

records! {
    /// What a result means.
    Verdict from crate::Verdict {
        code: VerdictCode,
        /// One or two plain sentences.
        message: String,
        /// The likeliest first.
        remedies: Array<Remedy>,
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
    /// What a result of this session means. `agreement` is its `adjustedRand` against k-means.
    pub fn verdict(&mut self, result: Ts<Clustering>, agreement: f64) -> Answer<Verdict> {
        let evidence = serde_wasm_bindgen::from_value(result.into());
        let evidence = evidence.map_err(|_| Error::from(Mistake::NotAClustering))?;
        output(&self.0.judge(&evidence, agreement)?.into())
    }
}
