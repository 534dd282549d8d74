//! Settles whatever the options leave open, and remembers Auto's survey and its last answer.

use std::rc::Rc;

use crate::auto::{self, Choice, Survey};
use crate::base::error::Result;
use crate::data::metric::Metric;
use crate::data::network::Network;
use crate::spectral::graph::Graph;
use crate::spectral::options::{Clusters, Laplacian};
use crate::spectral::{Cache, Recipe, Settings};

/// An explicit setting.
#[derive(Clone)]
pub struct Plan {
    pub recipe: Recipe,
    pub k: usize,
    /// Why this graph, if the options left it open.
    pub reason: Option<String>,
    pub basis: Basis,
}

/// What says how many groups there are.
#[derive(Clone)]
pub enum Basis {
    /// Those of the graph that was given.
    Eigenvalues,
    /// Auto's survey, and whether the graph that it chose finds the survey's groups.
    Survey { survey: Rc<Survey>, fits: bool },
    /// Where a network's eigenvalues have a clear gap, and other values of `k`, best first.
    Network { gap: Option<usize>, alternatives: Vec<usize> },
}

/// All that Auto's answer depends on.
#[derive(PartialEq)]
struct Question {
    k: Clusters,
    metric: Metric,
    regularize: Option<f64>,
    laplacian: Laplacian,
    /// A network is judged by the eigenvalues that will be reported.
    eigenvalues: Option<usize>,
}

#[derive(Default)]
pub struct Planner {
    last: Option<(Question, Plan)>,
    survey: Option<(Metric, Rc<Survey>)>,
}

impl Planner {
    pub fn plan(&mut self, cache: &mut Cache, settings: &Settings) -> Result<Plan> {
        if settings.graph != Graph::Auto {
            return for_graph(cache, settings);
        }
        let &Settings { k, metric, regularize, laplacian, .. } = settings;
        let eigenvalues = cache.network().and(settings.eigenvalues);
        let question = Question { k, metric, regularize, laplacian, eigenvalues };
        if let Some((_, plan)) = self.last.as_ref().filter(|last| last.0 == question) {
            return Ok(plan.clone());
        }
        let plan = match cache.network().cloned() {
            Some(network) => for_network(cache, &network, settings)?,
            None => self.for_points(cache, settings)?,
        };
        self.last = Some((question, plan.clone()));
        Ok(plan)
    }

    /// Also turns the cache to this metric.
    pub fn survey(&mut self, cache: &mut Cache, metric: Metric) -> Result<Rc<Survey>> {
        cache.measure(metric)?;
        let survey = match self.survey.take().filter(|known| known.0 == metric) {
            Some((_, survey)) => survey,
            None => Rc::new(auto::survey(cache)?),
        };
        self.survey = Some((metric, Rc::clone(&survey)));
        Ok(survey)
    }

    fn for_points(&mut self, cache: &mut Cache, settings: &Settings) -> Result<Plan> {
        let survey = self.survey(cache, settings.metric)?;
        let Choice { affinity, k, fits, reason } = auto::choose(cache, settings, &survey)?;
        let (recipe, basis) = (settings.recipe(affinity), Basis::Survey { survey, fits });
        Ok(Plan { recipe, k, reason: Some(reason), basis })
    }
}

fn for_graph(cache: &mut Cache, settings: &Settings) -> Result<Plan> {
    let recipe = settings.recipe(cache.resolve(settings.graph)?);
    let k = settings.given_k().map_or_else(|| auto::k_of_graph(cache, recipe, settings), Ok)?;
    Ok(Plan { recipe, k, reason: None, basis: Basis::Eigenvalues })
}

fn for_network(cache: &mut Cache, network: &Network, settings: &Settings) -> Result<Plan> {
    let mut choice = auto::network::choose(cache, network, settings)?;
    let allowed = settings.allowed_k();
    if !allowed.contains(&choice.k) {
        let next_best = choice.alternatives.iter().copied().find(|k| allowed.contains(k));
        let k = next_best.unwrap_or(choice.k.clamp(*allowed.start(), *allowed.end()));
        let mut alternatives = choice.alternatives;
        alternatives.retain(|&other| other != choice.k);
        alternatives.insert(0, choice.k);
        choice = auto::network::choose(cache, network, &settings.with_k(k))?;
        choice.alternatives = alternatives;
    }
    let auto::network::Choice { regularize, k, gap, alternatives, reason } = choice;
    let recipe = Recipe { affinity: None, regularize };
    Ok(Plan { recipe, k, reason, basis: Basis::Network { gap, alternatives } })
}
