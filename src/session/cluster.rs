//! The whole method: points → neighbours → graph → eigenpairs → embedding → labels → diagnostics.

use std::rc::Rc;

use super::approximate::{nystrom, subsample};
use super::planner::Basis;
use super::{Plan, Session};
use crate::base::check::check_distinct;
use crate::base::error::Result;
use crate::base::{Stage, limits};
use crate::data::metric::Metric;
use crate::judge::{Evidence, Finding, Notice, clear_gaps, findings, strays_gap, suggested_k};
use crate::spectral::graph::Graph;
use crate::spectral::options::{Laplacian, Options};
use crate::spectral::{Method, labels};

/// The most alternatives worth listing.
const ALTERNATIVES: usize = 3;

/// The result of [`cluster`](crate::cluster).
#[derive(Clone, Debug, PartialEq)]
pub struct Clustering {
    /// Each point's cluster, from 0 to `k − 1`, numbered in order of first appearance.
    pub labels: Vec<u32>,
    /// The number of points in each cluster.
    pub sizes: Vec<u32>,
    /// The number of clusters.
    pub k: usize,
    /// The number of clusters, if the evidence for one above 1 is clear: a gap in the eigenvalues,
    /// or on Auto, gaps and thin places between the points.
    pub suggested_k: Option<usize>,
    /// Other plausible values of `k`, best first.
    pub alternatives: Vec<usize>,
    /// The Laplacian's lowest eigenvalues, ascending.
    pub eigenvalues: Vec<f64>,
    /// The rows handed to k-means: `n × k`, row by row.
    pub embedding: Vec<f64>,
    /// The graph, with every default resolved. Passing it back with `k` gives the same labels.
    /// For a network it is [`Graph::Auto`].
    pub graph: Graph,
    /// How distances were measured.
    pub metric: Metric,
    /// The weight that was added between all pairs, in mean degrees.
    pub regularize: f64,
    /// The Laplacian that was used.
    pub laplacian: Laplacian,
    /// Whether `nystrom` or `subsample` left out some points.
    pub approximate: bool,
    /// What the user should know about this result.
    pub notices: Vec<Notice>,
    /// Why Auto chose this graph, in a sentence, if the graph was left to it.
    pub reason: Option<String>,
}

impl Clustering {
    pub(super) fn evidence(&self) -> Evidence {
        Evidence {
            labels: self.labels.clone(),
            laplacian: self.laplacian,
            approximate: self.approximate,
            sizes: self.sizes.clone(),
            suggested_k: self.suggested_k,
            eigenvalues: self.eigenvalues.clone(),
            graph: self.graph,
            metric: self.metric,
            regularize: self.regularize,
            notices: self.notices.clone(),
            reason: self.reason.clone(),
        }
    }
}

pub(super) fn run(session: &mut Session, options: &Options) -> Result<Clustering> {
    let settings = session.settings(options)?;
    let cache = &mut session.cache;
    if let Method::Subsample(size) = settings.method() {
        return subsample::cluster(cache.points()?, size, options);
    }
    if settings.method() == Method::Exact {
        cache.require_room(settings.solved(*settings.allowed_k().start()))?;
    }
    let Plan { recipe, k, reason, basis } = session.planner.plan(cache, &settings)?;
    if let Some(space) = cache.graph(recipe)?.geometry() {
        check_distinct(k, space.copies().count)?;
    }
    let spectrum = match (settings.method(), recipe.affinity) {
        (Method::Nystrom(landmarks), Some(affinity)) => {
            Rc::new(nystrom::spectrum(cache, affinity, k, landmarks, &settings)?)
        }
        _ => cache.spectrum(recipe, settings.laplacian, settings.solved(k))?,
    };
    let _stage = cache.begin(Stage::Labels);
    let embedding = spectrum.embedding(k, settings.laplacian);
    let space = cache.graph(recipe)?.geometry();
    let labels = labels::assign(space, &spectrum.pieces, &embedding, settings.seed);
    let sizes = labels.sizes();
    let eigenvalues = spectrum.values[..settings.reported(k).min(spectrum.values.len())].to_vec();

    let chosen_k = settings.given_k().is_none().then_some(k);
    let mut findings = findings(cache, recipe.affinity, &spectrum, &sizes)?;
    let gaps = clear_gaps(&spectrum, eigenvalues.len());
    let (suggested_k, mut alternatives) = match basis {
        Basis::Eigenvalues => {
            let suggested_k = suggested_k(&spectrum, eigenvalues.len(), chosen_k);
            let strays = strays_gap(&spectrum, eigenvalues.len()).filter(|_| suggested_k.is_none());
            findings.extend(strays.map(|k| Finding::Strays { k }));
            let others = gaps.into_iter().filter(|&gap| Some(gap) != suggested_k);
            (suggested_k, suggested_k.into_iter().chain(others).collect())
        }
        Basis::Survey { survey, fits } => {
            let groups = survey.k();
            // Fragments and small clusters are no news where Auto meant to make them.
            findings.retain(|finding| match finding {
                Finding::Fragmented { .. } => survey.pieces() > k,
                Finding::TinyCluster { .. } => !fits || k > groups,
                _ => true,
            });
            let clear =
                (survey.sure() == groups || gaps.contains(&groups)) && (fits || k != groups);
            let suggested_k = (clear && (2..=limits::CLUSTERS).contains(&groups)).then_some(groups);
            (suggested_k, [groups].into_iter().chain(survey.alternatives()).collect())
        }
        Basis::Network { gap, alternatives } => (gap, alternatives),
    };
    alternatives.retain(|&other| other != k && other <= limits::CLUSTERS);
    alternatives.truncate(ALTERNATIVES);
    let weak = chosen_k.filter(|&k| k > 1 && suggested_k != Some(k));
    findings.extend(weak.map(|k| Finding::WeakEvidence { k }));
    Ok(Clustering {
        labels: labels.part_of,
        sizes,
        k,
        suggested_k,
        alternatives,
        eigenvalues,
        embedding: embedding.into_data(),
        graph: recipe.affinity.map_or(Graph::Auto, Graph::from),
        metric: settings.metric,
        regularize: recipe.regularize,
        laplacian: settings.laplacian,
        approximate: settings.method() != Method::Exact,
        notices: findings.into_iter().map(Notice::from).collect(),
        reason,
    })
}
