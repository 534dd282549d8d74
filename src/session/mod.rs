//! The method from end to end, and what is built on it, over one cache of its stages.

mod approximate;
mod cluster;
pub mod explain;
mod sweep;

pub use cluster::{Clustering, cluster};
pub use sweep::{SweepOptions, SweepPlan, SweepStep, sweep};

use crate::auto::{self, Choice};
use crate::base::Stage;
use crate::base::error::Result;
use crate::data::points::Points;
use crate::judge::{self, Findings, Verdict};
use crate::spectral::Cache;
use crate::spectral::options::{Graph, Options};

/// Clusters the same points again and again, redoing only the stages that a change affects.
///
/// A result never depends on what was asked before: it equals that of [`cluster`].
pub struct Session {
    cache: Cache,
    /// Auto's last choice of graph, by the `k` given and whether normalised.
    chosen: Option<((Option<usize>, bool), Choice)>,
}

impl Session {
    /// Computes nothing yet.
    pub fn new(points: Points) -> Self {
        Self { cache: Cache::new(points), chosen: None }
    }

    /// The points as they were given.
    pub fn points(&self) -> &Points {
        self.cache.points()
    }

    /// From now on, calls `observer` as each stage begins.
    pub fn observe(&mut self, observer: impl Fn(Stage) + 'static) {
        self.observe_progress(move |stage, fraction| {
            if fraction == 0.0 {
                observer(stage);
            }
        });
    }

    /// As [`Session::observe`], with the fraction of the stage that is done: 0 as it begins, then
    /// rising by a hundredth or more at each call. A stage may end before it reaches 1.
    pub fn observe_progress(&mut self, observer: impl Fn(Stage, f64) + 'static) {
        self.cache.observe(std::rc::Rc::new(observer));
    }

    /// The median distance to the 7th neighbour: the usual scale of a Gaussian graph.
    pub fn neighbor_scale(&mut self) -> Result<f64> {
        self.cache.neighbor_scale()
    }

    /// Judges a result of this cache. `agreement` is its [`adjusted_rand`](crate::adjusted_rand)
    /// index against k-means with the same `k`.
    pub fn verdict(&mut self, result: &Clustering, agreement: f64) -> Result<Verdict> {
        let findings = Findings {
            sizes: result.sizes.clone(),
            suggested_k: result.suggested_k,
            eigenvalues: result.eigenvalues.clone(),
            graph: result.graph,
            notices: result.notices.clone(),
            reason: result.reason.clone(),
        };
        self.judge(&findings, agreement)
    }

    pub(crate) fn judge(&mut self, findings: &Findings, agreement: f64) -> Result<Verdict> {
        judge::verdict(&mut self.cache, findings, agreement)
    }

    /// Settles whatever the options leave open.
    fn choose(&mut self, options: &Options) -> Result<Choice> {
        if options.graph != Graph::Auto {
            return auto::choose(&mut self.cache, options);
        }
        let question = (options.given_k(), options.laplacian.is_normalized());
        if let Some((_, choice)) = self.chosen.as_ref().filter(|chosen| chosen.0 == question) {
            return Ok(choice.clone());
        }
        let choice = auto::choose(&mut self.cache, options)?;
        self.chosen = Some((question, choice.clone()));
        Ok(choice)
    }
}
