//! Options that have been checked against the input, so that no later stage has to.

use std::ops::RangeInclusive;

use super::Recipe;
use super::graph::{Affinity, Graph};
use super::options::{Clusters, Laplacian, Options, Regularize};
use crate::base::check::{check_at_most, check_clusters, check_nodes, check_range, require};
use crate::base::error::Result;
use crate::base::{Mistake, limits};
use crate::data::input::Input;
use crate::data::metric::Metric;

/// Whether some points are left out. An approximation's size is under the number of points.
#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    Exact,
    Nystrom(usize),
    Subsample(usize),
}

/// Valid [`Options`]. Only [`Settings::new`] makes one.
#[derive(Clone, Copy, PartialEq)]
pub struct Settings {
    pub k: Clusters,
    pub graph: Graph,
    pub metric: Metric,
    /// Left open only for a network.
    pub regularize: Option<f64>,
    pub laplacian: Laplacian,
    pub eigenvalues: Option<usize>,
    pub seed: u64,
    method: Method,
}

impl Settings {
    pub fn new(options: &Options, input: &Input) -> Result<Self> {
        let &Options { k, graph, metric, laplacian, eigenvalues, seed, .. } = options;
        let regularize = match (options.regularize, input) {
            (Regularize::Exactly(amount), _) => Some(amount),
            (Regularize::Auto, Input::Points(_)) => Some(0.0),
            (Regularize::Auto, Input::Network(_)) => None,
        };
        let method = Method::Exact;
        let mut settings =
            Self { k, graph, metric, regularize, laplacian, eigenvalues, seed, method };
        let (min, max) = settings.allowed_k().into_inner();
        check_clusters(min).and(check_clusters(max))?;
        require(min <= max, Mistake::EmptyRange { min, max })?;
        check_at_most("eigenvalues", eigenvalues.unwrap_or(0), limits::EIGENVALUES)?;
        check_range("regularize", regularize.unwrap_or(0.0), limits::REGULARIZE)?;
        if let Input::Network(network) = input {
            check_for_network(options)?;
            check_nodes(min, network.len())?;
        }
        settings.method = settings.approximation(options, input.len())?;
        graph.check()?;
        Ok(settings)
    }

    fn approximation(&self, options: &Options, points: usize) -> Result<Method> {
        let (name, size, method) = match (options.nystrom, options.subsample) {
            (None, None) => return Ok(Method::Exact),
            (Some(size), None) => {
                require(self.regularize == Some(0.0), Mistake::RegularizedLandmarks)?;
                ("nystrom", size, Method::Nystrom(size))
            }
            (None, Some(size)) => ("subsample", size, Method::Subsample(size)),
            (Some(_), Some(_)) => return Err(Mistake::TwoApproximations.into()),
        };
        let needed = self.allowed_k().into_inner().0.max(2);
        require(size >= needed, Mistake::SampleTooSmall { name, size, needed })?;
        Ok(if size < points { method } else { Method::Exact })
    }

    pub fn method(&self) -> Method {
        self.method
    }

    pub fn given_k(&self) -> Option<usize> {
        match self.k {
            Clusters::Exactly(k) => Some(k),
            _ => None,
        }
    }

    pub fn allowed_k(&self) -> RangeInclusive<usize> {
        match self.k {
            Clusters::Auto => 1..=limits::CLUSTERS,
            Clusters::Exactly(k) => k..=k,
            Clusters::Between { min, max } => min..=max,
        }
    }

    /// The same with one of the [allowed](Self::allowed_k) values of `k`.
    pub fn with_k(&self, k: usize) -> Self {
        Self { k: Clusters::Exactly(k), ..*self }
    }

    /// The same with the default number of eigenvalues.
    pub fn with_usual_eigenvalues(&self) -> Self {
        Self { eigenvalues: None, ..*self }
    }

    /// For points that are linked this way.
    pub fn recipe(&self, affinity: Affinity) -> Recipe {
        Recipe { affinity: Some(affinity), regularize: self.regularize.unwrap_or(0.0) }
    }

    /// How many eigenvalues to report.
    pub fn reported(&self, k: usize) -> usize {
        self.eigenvalues.map_or((k + 1).max(10), |count| count.max(k))
    }

    /// How many to compute. Rounding up lets neighbouring values of `k` share one spectrum.
    pub fn solved(&self, k: usize) -> usize {
        self.reported(k).next_multiple_of(if self.eigenvalues.is_some() { 1 } else { 5 })
    }
}

fn check_for_network(options: &Options) -> Result<()> {
    let for_points = [
        ("A choice of graph", options.graph != Graph::Auto),
        ("The cosine metric", options.metric != Metric::Euclidean),
        ("nystrom", options.nystrom.is_some()),
        ("subsample", options.subsample.is_some()),
    ];
    for_points
        .into_iter()
        .try_for_each(|(what, given)| require(!given, Mistake::NeedsPoints { what }))
}
