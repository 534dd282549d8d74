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
    /// Where a network's eigenvalues have a clear gap.
    pub network_gap: Option<usize>,
}

/// All that Auto's answer depends on.
#[derive(PartialEq)]
struct Question {
    k: Clusters,
    metric: Metric,
    regularize: Option<f64>,
    normalized: bool,
    /// A network is judged by the eigenvalues that will be reported.
    eigenvalues: Option<usize>,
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
        let eigenvalues = cache.network().and(settings.eigenvalues);
        let question = Question {
            k,
            metric,
            regularize,
            eigenvalues,
            normalized: settings.laplacian.is_normalized(),
        };
        if let Some((_, plan)) = self.last.as_ref().filter(|last| last.0 == question) {
            return Ok(plan.clone());
        }
        let plan = choose(cache, settings)?;
        self.last = Some((question, plan.clone()));
        Ok(plan)
    }
}

fn choose(cache: &mut Cache, settings: &Settings) -> Result<Plan> {
    if let Some(network) = cache.network().cloned() {
        let auto::network::Choice { regularize, k, gap, reason } =
            auto::network::choose(cache, &network, settings)?;
        let recipe = Recipe { affinity: None, regularize };
        return Ok(Plan { recipe, k, reason, unstable: Vec::new(), network_gap: gap });
    }
    let regularize = settings.regularize.unwrap_or(0.0);
    let Choice { affinity, k, reason, fleeting } = auto::choose(cache, settings)?;
    Ok(Plan {
        recipe: Recipe { affinity: Some(affinity), regularize },
        k,
        reason,
        unstable: fleeting,
        network_gap: None,
    })
}
