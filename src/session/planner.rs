//! Settles whatever the options leave open, and remembers Auto's last answer.

use crate::auto::{self, Choice};
use crate::base::error::Result;
use crate::data::metric::Metric;
use crate::spectral::graph::Graph;
use crate::spectral::options::Clusters;
use crate::spectral::{Cache, Recipe, Settings};

/// An explicit setting.
#[derive(Clone)]
pub struct Plan {
    pub recipe: Recipe,
    pub k: usize,
    /// Why this graph, if the options left it open.
    pub reason: Option<String>,
    /// The values of `k` whose gap did not hold across the graphs compared.
    pub unstable: Vec<usize>,
}

/// All that Auto's answer depends on.
#[derive(PartialEq)]
struct Question {
    k: Clusters,
    metric: Metric,
    regularize: Option<f64>,
    normalized: bool,
}

#[derive(Default)]
pub struct Planner {
    last: Option<(Question, Plan)>,
}

impl Planner {
    pub fn plan(&mut self, cache: &mut Cache, settings: &Settings) -> Result<Plan> {
        if settings.graph != Graph::Auto {
            return choose(cache, settings);
        }
        let &Settings { k, metric, regularize, .. } = settings;
        let question =
            Question { k, metric, regularize, normalized: settings.laplacian.is_normalized() };
        if let Some((_, plan)) = self.last.as_ref().filter(|last| last.0 == question) {
            return Ok(plan.clone());
        }
        let plan = choose(cache, settings)?;
        self.last = Some((question, plan.clone()));
        Ok(plan)
    }
}

fn choose(cache: &mut Cache, settings: &Settings) -> Result<Plan> {
    let regularize = settings.regularize.unwrap_or(0.0);
    if cache.network().is_some() {
        let recipe = Recipe { affinity: None, regularize };
        let k = match settings.given_k() {
            Some(k) => k,
            None => crate::judge::likeliest_k(&*cache.spectrum(recipe, settings.laplacian, 10)?),
        };
        return Ok(Plan { recipe, k, reason: None, unstable: Vec::new() });
    }
    let Choice { affinity, k, reason, fleeting } = auto::choose(cache, settings)?;
    Ok(Plan {
        recipe: Recipe { affinity: Some(affinity), regularize },
        k,
        reason,
        unstable: fleeting,
    })
}
