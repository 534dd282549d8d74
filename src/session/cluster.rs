//! The whole method: points → neighbours → graph → eigenpairs → embedding → labels → diagnostics.

use std::rc::Rc;

use super::approximate::{nystrom, subsample};
use super::{Plan, Session};
use crate::base::Stage;
use crate::base::check::check_distinct;
use crate::base::error::Result;
use crate::data::metric::Metric;
use crate::judge::{Evidence, Finding, Notice, findings, strays_gap, suggested_k};
use crate::spectral::graph::Graph;
use crate::spectral::options::{Laplacian, Options};
use crate::spectral::{Method, labels};

/// The result of [`cluster`](crate::cluster).
#[derive(Clone, Debug, PartialEq)]
pub struct Clustering {
    /// Each point's cluster, from 0 to `k − 1`, numbered in order of first appearance.
    pub labels: Vec<u32>,
    /// The number of points in each cluster.
    pub sizes: Vec<u32>,
    /// The number of clusters.
    pub k: usize,
    /// The number of clusters that the eigenvalues suggest, if they have a clear gap.
    pub suggested_k: Option<usize>,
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
        cache.require_room(settings.solved(settings.given_k().unwrap_or(1)))?;
    }
    let Plan { recipe, k, reason, unstable, network_gap } =
        session.planner.plan(cache, &settings)?;
    if let Some(space) = cache.graph(recipe)?.geometry() {
        check_distinct(k, space.copies().count)?;
    }
    let spectrum = match (settings.method(), recipe.affinity) {
        (Method::Nystrom(landmarks), Some(affinity)) => {
            Rc::new(nystrom::spectrum(cache, affinity, k, landmarks, &settings)?)
        }
        _ => cache.spectrum(recipe, settings.laplacian, settings.solved(k))?,
    };
    cache.begin(Stage::Labels);
    let embedding = spectrum.embedding(k, settings.laplacian);
    let space = cache.graph(recipe)?.geometry();
    let labels = labels::assign(space, &spectrum.pieces, &embedding, settings.seed);
    let sizes = labels.sizes();
    let eigenvalues = spectrum.values[..settings.reported(k).min(spectrum.values.len())].to_vec();

    let chosen_k = settings.given_k().is_none().then_some(k);
    // Auto has weighed the other gaps already, and found them wanting.
    let holds = |gap: &usize| !unstable.contains(gap) && chosen_k.is_none_or(|k| k == *gap);
    let suggested_k = match recipe.affinity {
        Some(_) => suggested_k(&spectrum, eigenvalues.len(), chosen_k).filter(holds),
        None => network_gap,
    };
    let mut findings = findings(cache, recipe.affinity, &spectrum, &sizes)?;
    if suggested_k.is_none() && recipe.affinity.is_some() {
        findings.extend(strays_gap(&spectrum, eigenvalues.len()).map(|k| Finding::Strays { k }));
    }
    let weak = chosen_k.filter(|&k| k > 1 && suggested_k != Some(k));
    findings.extend(weak.map(|k| Finding::WeakEvidence { k }));
    Ok(Clustering {
        labels: labels.part_of,
        sizes,
        k,
        suggested_k,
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
