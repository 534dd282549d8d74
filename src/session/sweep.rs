//! The same clustering across a range of scales, to see where its answer holds still.
//!
//! "Scale" is the graph's own parameter: the width `s`, the local factor, the neighbours or the
//! radius. For a network it is the regularisation.

use serde::Serialize;

use super::Session;
use super::approximate::subsample::sample;
use crate::base::check::{check_at_most, check_positive, check_range, require};
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::{Mistake, limits, median};
use crate::data::metric::Metric;
use crate::data::points::{Points, squared_distance};
use crate::judge::{Clustering, SAME_PARTITION, adjusted_rand, check_lengths, silhouette};
use crate::spectral::graph::{Affinity, Graph, Reach, Weight};
use crate::spectral::options::{Clusters, Laplacian, Options, Regularize, clustering_options};
use crate::spectral::{Cache, Method};

/// A plateau also ends when small changes have taken it this far from its first partition.
const DRIFTED: f64 = 0.8;
/// The median distance and the silhouette need every pair, so past these sizes they use a sample.
const MEDIAN_POINTS: usize = 2000;
const SILHOUETTE_POINTS: usize = 4000;
/// Unless asked for, a scale is left out if it has more links than this, and than the usual one.
const MOST_LINKS: f64 = 4e7;
/// The same for links that are listed one by one, and than twice the usual one. Each costs tens of
/// times what a Gaussian weight does.
const MOST_LISTED_LINKS: f64 = 1e6;
/// The middle of the amounts of regularisation that are tried.
const USUAL_REGULARIZE: f64 = 0.04;

clustering_options! {
    /// The settings of [`sweep`](crate::sweep). If `k` is left open, it is chosen once, for `graph`
    /// as given.
    pub struct SweepOptions {
        /// The graph whose parameter is varied: rbf by default.
        pub graph: Option<Graph>,
        /// The values to try. By default they lie on both sides of the usual one.
        pub scales: Option<Vec<f64>>,
        /// Approximates: solves a Gaussian graph of over 2,000 points only as well as a chart needs.
        pub rough: bool,
        /// The true labels, to score each partition against.
        #[cfg_attr(target_arch = "wasm32", tsify(type = "ArrayLike<number>"))]
        pub truth: Option<Vec<u32>>,
    }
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

/// What stays the same from one scale to the next.
struct Family {
    /// With `k` settled.
    options: Options,
    /// None for a network.
    affinity: Option<Affinity>,
    exact: bool,
}

impl Family {
    fn new(session: &mut Session, options: &SweepOptions) -> Result<Self> {
        let is_network = session.cache.network().is_some();
        if let Some(scales) = &options.scales {
            check_at_most("The number of scales", scales.len(), limits::SCALES)?;
            require(!scales.is_empty(), Mistake::NoScales)?;
            for &scale in scales {
                if is_network {
                    check_range("regularize", scale, limits::REGULARIZE)?;
                } else {
                    check_positive("scale", Some(scale))?;
                }
            }
        }
        let usual = if is_network { Graph::Auto } else { Graph::Rbf { scale: None, gamma: None } };
        let options = options.on(options.graph.unwrap_or(usual));
        let (settings, plan) = session.plan(&options)?;
        Ok(Self {
            options: Options { k: Clusters::Exactly(plan.k), ..options },
            affinity: plan.recipe.affinity,
            exact: settings.method() == Method::Exact,
        })
    }

    fn at(&self, scale: f64) -> Options {
        match self.affinity {
            Some(affinity) => self.options.on((affinity.describe().at)(scale)),
            None => Options { regularize: Regularize::Exactly(scale), ..self.options },
        }
    }

    fn plan(&self, cache: &mut Cache, given: Option<&Vec<f64>>) -> Result<SweepPlan> {
        let mut plan = match self.affinity {
            Some(affinity) => usual_plan(cache, affinity)?,
            None => {
                let scales = (-5..=6).map(|step| USUAL_REGULARIZE * f64::from(step).exp2());
                SweepPlan {
                    scales: scales.collect(),
                    usual: USUAL_REGULARIZE,
                    median_distance: None,
                }
            }
        };
        plan.scales = given.cloned().unwrap_or(plan.scales);
        plan.scales.sort_unstable_by(f64::total_cmp);
        plan.scales.dedup();
        Ok(plan)
    }

    /// Whether this scale has too many links to be tried unasked.
    fn too_dear(&self, cache: &mut Cache, scale: f64) -> Result<bool> {
        let Some(usual) = self.affinity.filter(|_| self.exact) else { return Ok(false) };
        let affinity = cache.resolve(self.at(scale).graph)?;
        let space = cache.space(usual.neighbors_needed())?;
        let most = match usual.describe().weight {
            Weight::Gaussian => MOST_LINKS.max(space.links(usual)),
            Weight::Step { .. } => MOST_LISTED_LINKS.max(2.0 * space.links(usual)),
        };
        Ok(space.links(affinity) > most)
    }
}

/// Scales √2 apart.
fn usual_plan(cache: &mut Cache, affinity: Affinity) -> Result<SweepPlan> {
    let descriptor = affinity.describe();
    let usual = cache.resolve(descriptor.usual)?.scale();
    let ladder = |widest: i32| (-7..=widest).map(|step| usual * (f64::from(step) / 2.0).exp2());
    let (scales, median_distance) = match descriptor.reach {
        Reach::Fixed(_) => {
            let middle = median_distance(cache.points()?);
            let widest = (2.0 * (middle / usual).log2()).ceil().clamp(10.0, 18.0);
            (ladder(widest as i32).collect(), (middle > 0.0).then_some(middle))
        }
        _ if affinity.chosen_neighbors().is_some() => {
            let most = (cache.len() - 1).max(1) as f64;
            (ladder(9).map(|count| count.round().clamp(1.0, most)).collect(), None)
        }
        _ => (ladder(7).collect(), None),
    };
    Ok(SweepPlan { scales, usual, median_distance })
}

pub(super) fn plan(session: &mut Session, options: &SweepOptions) -> Result<SweepPlan> {
    Family::new(session, options)?.plan(&mut session.cache, options.scales.as_ref())
}

pub(super) fn run(
    session: &mut Session,
    options: &SweepOptions,
    mut on_step: impl FnMut(&SweepStep),
) -> Result<Vec<SweepStep>> {
    let n = session.cache.len();
    check_lengths(options.truth.as_ref().map_or(n, Vec::len), n, "points")?;
    let family = Family::new(session, options)?;
    let optional = options.scales.is_none();
    let infeasible =
        |error: &Error| matches!(error.code, ErrorCode::OutOfMemory | ErrorCode::NotConverged);
    let rows = sample(n, n.min(SILHOUETTE_POINTS), 0);
    let sampled = session.cache.points().ok().map(|points| points.select(&rows));
    let mut steps: Vec<SweepStep> = Vec::new();
    let mut plateau_start = 0;
    for scale in family.plan(&mut session.cache, options.scales.as_ref())?.scales {
        if optional && family.too_dear(&mut session.cache, scale)? {
            break;
        }
        let result = match super::cluster::run(session, &family.at(scale), options.rough) {
            Err(error) if optional && infeasible(&error) => continue,
            result => Clustering { embedding: Vec::new(), ..result? },
        };
        let against = |step: Option<&SweepStep>| {
            step.map_or(Ok(1.0), |step| adjusted_rand(&step.result.labels, &result.labels))
        };
        let agreement = against(steps.last())?;
        let changed = agreement < SAME_PARTITION || against(steps.get(plateau_start))? < DRIFTED;
        if changed {
            plateau_start = steps.len();
        }
        let silhouette = match steps.last().filter(|last| last.result.labels == result.labels) {
            Some(same) => same.silhouette,
            None => {
                let labels: Vec<u32> =
                    rows.iter().map(|&row| result.labels[row as usize]).collect();
                sampled.as_ref().and_then(|sampled| silhouette(sampled, &labels).ok())
            }
        };
        let ari = options.truth.as_ref().map(|truth| adjusted_rand(truth, &result.labels));
        let plateau = steps.last().map_or(0, |last| last.plateau) + usize::from(changed);
        let step =
            SweepStep { scale, agreement, plateau, ari: ari.transpose()?, silhouette, result };
        on_step(&step);
        steps.push(step);
    }
    Ok(steps)
}

fn median_distance(points: &Points) -> f64 {
    let rows = sample(points.len(), points.len().min(MEDIAN_POINTS), 0);
    let (points, unit) = points.select(&rows).in_own_unit();
    let pairs = (0..points.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let mut distances: Vec<f64> =
        pairs.map(|(a, b)| squared_distance(points.row(a), points.row(b)).sqrt()).collect();
    if distances.is_empty() { 0.0 } else { median(&mut distances) * unit }
}
