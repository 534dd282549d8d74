//! The method from end to end, and what is built on it, over one cache of its stages.

mod approximate;
mod cluster;
pub mod explain;
mod planner;
mod predict;
mod stability;
pub mod stages;
mod sweep;

pub use stability::StabilityOptions;
pub use sweep::{SweepOptions, SweepPlan, SweepStep};

use crate::base::Stage;
use crate::base::error::Result;
use crate::data::input::Input;
use crate::data::metric::Metric;
use crate::data::points::Points;
use crate::judge::advice;
use crate::judge::{self, Clustering, SAME_PARTITION, Stability, Verdict};
use crate::spectral::graph::Graph;
use crate::spectral::options::Options;
use crate::spectral::{Cache, Method, Settings};
use planner::{Plan, Planner};
use predict::Labelled;

/// Spectral clustering of points or a network. To cluster either more than once, use a [`Session`].
pub fn cluster(input: &(impl Clone + Into<Input>), options: &Options) -> Result<Clustering> {
    Session::new(input.clone()).cluster(options)
}

/// Clusters at each of a range of scales, narrowest first.
pub fn sweep(input: &(impl Clone + Into<Input>), options: &SweepOptions) -> Result<Vec<SweepStep>> {
    Session::new(input.clone()).sweep(options, |_| ())
}

/// Clusters the same input again and again, redoing only the stages that a change affects.
///
/// A result never depends on what was asked before: it equals that of [`cluster`].
pub struct Session {
    cache: Cache,
    planner: Planner,
    last: Option<Labelled>,
}

impl Session {
    /// Computes nothing yet.
    pub fn new(input: impl Into<Input>) -> Self {
        Self { cache: Cache::new(input), planner: Planner::default(), last: None }
    }

    /// The points or the network, as given.
    pub fn input(&self) -> &Input {
        self.cache.input()
    }

    /// The points as this metric sees them. An error for a network.
    pub fn points(&mut self, metric: Metric) -> Result<&Points> {
        self.cache.measure(metric)?;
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
        self.neighbor_scale_in(Metric::Euclidean)
    }

    /// The same in any metric.
    pub fn neighbor_scale_in(&mut self, metric: Metric) -> Result<f64> {
        self.cache.measure(metric)?;
        self.cache.neighbor_scale()
    }

    /// Spectral clustering of this session's input.
    pub fn cluster(&mut self, options: &Options) -> Result<Clustering> {
        let result = cluster::run(self, options, false)?;
        self.last = Some(Labelled { labels: result.labels.clone(), metric: result.metric });
        Ok(result)
    }

    /// The `k` that [`Session::cluster`] is likely to use, where that can be told before it solves for
    /// any eigenvectors. It does only work that `cluster` then need not.
    pub fn expected_k(&mut self, options: &Options) -> Result<Option<usize>> {
        let settings = Settings::new(options, self.input())?;
        let surveys = settings.graph == Graph::Auto
            && settings.method() == Method::Exact
            && self.cache.network().is_none();
        if settings.given_k().is_some() || !surveys {
            return Ok(settings.given_k());
        }
        self.cache.require_room(settings.solved(*settings.allowed_k().start()))?;
        let k = self.planner.survey(&mut self.cache, settings.metric)?.k();
        Ok(settings.allowed_k().contains(&k).then_some(k))
    }

    /// Labels for new points, from the last result of [`Session::cluster`]. Each takes the label of
    /// the nearest point that was clustered.
    pub fn predict(&mut self, points: &Points) -> Result<Vec<u32>> {
        predict::run(&mut self.cache, self.last.as_ref(), points)
    }

    /// How well each cluster of a result of this session comes back in samples of the input. Pass
    /// it to [`Verdict::with_stability`].
    pub fn stability(
        &mut self,
        result: &Clustering,
        options: &StabilityOptions,
    ) -> Result<Stability> {
        stability::run(self, result, options)
    }

    /// What [`Session::sweep`] would try, so that its axis can be drawn before it starts.
    pub fn plan_sweep(&mut self, options: &SweepOptions) -> Result<SweepPlan> {
        sweep::plan(self, options)
    }

    /// As [`sweep`], calling `on_step` as each scale is done. Of the default scales, those too dear
    /// to compute are left out.
    pub fn sweep(
        &mut self,
        options: &SweepOptions,
        on_step: impl FnMut(&SweepStep),
    ) -> Result<Vec<SweepStep>> {
        sweep::run(self, options, on_step)
    }

    /// Judges a result of this session. `agreement` is its [`adjusted_rand`](crate::adjusted_rand)
    /// index against k-means with the same `k`.
    pub fn verdict(&mut self, result: &Clustering, agreement: f64) -> Result<Verdict> {
        let (clusters, kmeans_agrees) =
            (result.clusters(self.cache.len())?, agreement >= SAME_PARTITION);
        if self.cache.network().is_some() {
            return Ok(judge::network::verdict(result, kmeans_agrees));
        }
        let survey = self.planner.survey(&mut self.cache, result.metric)?;
        advice::verdict(&mut self.cache, result, &survey.opinion(&clusters), kmeans_agrees)
    }

    /// Checks the options, and turns the cache to their metric.
    fn settings(&mut self, options: &Options) -> Result<Settings> {
        let mut settings = Settings::new(options, self.input())?;
        // The eigenvalues past the kth are then a dense crowd, ten times as dear as the clusters.
        if settings.eigenvalues.is_none() && self.cache.is_large_and_entangled() {
            settings.eigenvalues = Some(1);
        }
        self.cache.measure(settings.metric)?;
        Ok(settings)
    }

    /// The same, and settles whatever they leave open.
    fn plan(&mut self, options: &Options) -> Result<(Settings, Plan)> {
        let settings = self.settings(options)?;
        Ok((settings, self.planner.plan(&mut self.cache, &settings)?))
    }
}
