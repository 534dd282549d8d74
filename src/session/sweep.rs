//! The same clustering across a range of scales, to see where its answer holds still.
//!
//! "Scale" is the graph's own parameter: the width `s`, the local factor, or the neighbours.

use serde::{Deserialize, Serialize};

use crate::auto;
use crate::base::check::check_at_most;
use crate::base::error::{ErrorCode, Result, ensure};
use crate::base::limits;
use crate::base::median;
use crate::data::points::{Points, squared_distance};
use crate::judge::{SAME_PARTITION, adjusted_rand, check_lengths, silhouette};
use crate::session::Clustering;
use crate::session::Session;
use crate::session::approximate::subsample::sample;
use crate::spectral::graph::Affinity;
use crate::spectral::options::{Clusters, Graph, KNN_NEIGHBORS, Laplacian, Options};

/// A plateau also ends when small changes have taken it this far from its first partition.
const DRIFTED: f64 = 0.8;
/// The median distance and the silhouette need every pair, so past these sizes they use a sample.
const MEDIAN_POINTS: usize = 2000;
const SILHOUETTE_POINTS: usize = 4000;
/// Unless asked for, a scale is left out if it has more links than this, and than the usual one.
const MOST_LINKS: f64 = 4e7;

/// The settings of [`sweep`]. Most are those of [`Options`].
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct SweepOptions {
    /// The same at every scale. If left open, it is chosen once, for `graph` as given.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | \"auto\""))]
    pub k: Clusters,
    /// The graph whose parameter is varied: rbf by default.
    pub graph: Option<Graph>,
    /// The values to try. By default they are √2 apart, on both sides of the usual one.
    pub scales: Option<Vec<f64>>,
    /// The true labels, to score each partition against.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ArrayLike<number>"))]
    pub truth: Option<Vec<u32>>,
    /// Which matrix supplies the eigenvectors.
    pub laplacian: Laplacian,
    /// How many eigenvalues to report.
    pub eigenvalues: Option<usize>,
    /// Seeds k-means' starts and any sampling.
    pub seed: u64,
    /// Approximates with this many landmarks.
    pub nystrom: Option<usize>,
    /// Approximates with this many rows.
    pub subsample: Option<usize>,
}

/// The scales that a sweep will try, and two rules of thumb to set beside them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SweepPlan {
    /// Ascending.
    pub scales: Vec<f64>,
    /// The default: for an rbf graph, the median distance to the 7th neighbour.
    pub usual: f64,
    /// For an rbf graph, the median of all distances.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub median_distance: Option<f64>,
}

/// The clustering at one scale.
#[derive(Clone, Debug, PartialEq)]
pub struct SweepStep {
    /// The graph's own parameter.
    pub scale: f64,
    /// What [`cluster`](crate::cluster) gives here, less the embedding.
    pub result: Clustering,
    /// The adjusted Rand index against the step before; 1 for the first.
    pub agreement: f64,
    /// Counts the changes of partition so far, so steps on one plateau share a number.
    pub plateau: usize,
    /// The adjusted Rand index against the truth, if that was given.
    pub ari: Option<f64>,
    /// The mean silhouette in the original space, where it is defined.
    pub silhouette: Option<f64>,
}

/// Clusters at each of a range of scales, narrowest first.
pub fn sweep(points: &Points, options: &SweepOptions) -> Result<Vec<SweepStep>> {
    Session::new(points.clone()).sweep(options, |_| ())
}

impl SweepOptions {
    fn checked(&self) -> Result<Options> {
        let &Self { k, laplacian, eigenvalues, seed, nystrom, subsample, .. } = self;
        let graph = self.graph.unwrap_or(Graph::Rbf { scale: None, gamma: None });
        let options = Options { k, graph, laplacian, eigenvalues, seed, nystrom, subsample };
        options.check()?;
        if let Some(scales) = &self.scales {
            check_at_most("The number of scales", scales.len(), limits::SCALES)?;
            ensure!(!scales.is_empty(), BadOption, "scales is empty. Give some, or leave it out.");
            for &scale in scales {
                Graph::rbf(scale).check()?;
            }
        }
        Ok(options)
    }
}

fn at_scale(family: Affinity, scale: f64) -> Graph {
    match family {
        Affinity::Rbf { .. } => Graph::rbf(scale),
        Affinity::Local { neighbors, .. } => Graph::local(neighbors.max(1), scale),
        Affinity::Knn { .. } => Graph::knn((scale.round() as usize).max(1)),
    }
}

impl Session {
    /// What [`Session::sweep`] would try, so that its axis can be drawn before it starts.
    pub fn plan_sweep(&mut self, options: &SweepOptions) -> Result<SweepPlan> {
        let family = self.choose(&options.checked()?)?.affinity;
        let ladder = |usual: f64, steps: std::ops::RangeInclusive<i32>| -> Vec<f64> {
            steps.map(|step| usual * (f64::from(step) / 2.0).exp2()).collect()
        };
        let (scales, usual, median_distance) = match family {
            Affinity::Rbf { .. } => {
                let (usual, middle) = (self.neighbor_scale()?, median_distance(self.points()));
                let widest = (2.0 * (middle / usual).log2()).ceil().clamp(8.0, 18.0);
                (ladder(usual, -6..=widest as i32), usual, (middle > 0.0).then_some(middle))
            }
            Affinity::Local { .. } => (ladder(1.0, -6..=6), 1.0, None),
            Affinity::Knn { .. } => {
                let (usual, most) = (KNN_NEIGHBORS as f64, (self.points().len() - 1).max(1) as f64);
                let whole = ladder(usual, -6..=8).into_iter().map(|count| count.round().min(most));
                (whole.collect(), usual.min(most), None)
            }
        };
        let mut scales = options.scales.clone().unwrap_or(scales);
        scales.sort_by(f64::total_cmp);
        scales.dedup();
        Ok(SweepPlan { scales, usual, median_distance })
    }

    /// As [`sweep`], calling `on_step` as each scale is done. Of the default scales, those too dear
    /// to compute are left out.
    pub fn sweep(
        &mut self,
        options: &SweepOptions,
        mut on_step: impl FnMut(&SweepStep),
    ) -> Result<Vec<SweepStep>> {
        let base = options.checked()?;
        let n = self.points().len();
        check_lengths(options.truth.as_ref().map_or(n, Vec::len), n, "points")?;
        let auto::Choice { affinity: family, k, .. } = self.choose(&base)?;
        let plan = self.plan_sweep(options)?;
        let optional = options.scales.is_none();
        let budgeted = optional && base.nystrom.or(base.subsample).is_none();
        let budget = MOST_LINKS.max(self.cache.space(family.neighbors_needed())?.links(family));
        let rows = sample(n, n.min(SILHOUETTE_POINTS), 0);
        let sampled = self.points().select(&rows);
        let mut steps: Vec<SweepStep> = Vec::new();
        let mut plateau_start = 0;
        for scale in plan.scales {
            let graph = at_scale(family, scale);
            let affinity = self.cache.resolve(graph)?;
            if budgeted && self.cache.space(0)?.links(affinity) > budget {
                break;
            }
            let result = match self.cluster(&Options { k: Clusters::Exactly(k), graph, ..base }) {
                Err(error)
                    if optional
                        && matches!(
                            error.code,
                            ErrorCode::OutOfMemory | ErrorCode::NotConverged
                        ) =>
                {
                    continue;
                }
                result => Clustering { embedding: Vec::new(), ..result? },
            };
            let against = |step: Option<&SweepStep>| {
                step.map_or(Ok(1.0), |step| adjusted_rand(&step.result.labels, &result.labels))
            };
            let agreement = against(steps.last())?;
            let changed =
                agreement < SAME_PARTITION || against(steps.get(plateau_start))? < DRIFTED;
            if changed {
                plateau_start = steps.len();
            }
            let silhouette = match steps.last().filter(|last| last.result.labels == result.labels) {
                Some(same) => same.silhouette,
                None => {
                    let labels: Vec<u32> =
                        rows.iter().map(|&row| result.labels[row as usize]).collect();
                    silhouette(&sampled, &labels).ok()
                }
            };
            let step = SweepStep {
                scale,
                agreement,
                plateau: steps.last().map_or(0, |last| last.plateau) + usize::from(changed),
                ari: options
                    .truth
                    .as_ref()
                    .map(|truth| adjusted_rand(truth, &result.labels))
                    .transpose()?,
                silhouette,
                result,
            };
            on_step(&step);
            steps.push(step);
        }
        Ok(steps)
    }
}

fn median_distance(points: &Points) -> f64 {
    let rows = sample(points.len(), points.len().min(MEDIAN_POINTS), 0);
    let (points, unit) = points.select(&rows).in_own_unit();
    let pairs = (0..points.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let mut distances: Vec<f64> =
        pairs.map(|(a, b)| squared_distance(points.row(a), points.row(b)).sqrt()).collect();
    if distances.is_empty() { 0.0 } else { median(&mut distances) * unit }
}
