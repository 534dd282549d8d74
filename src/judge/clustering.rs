//! A finished clustering: what a session gives, and what a verdict is about.

use serde::Deserialize;

use super::Notice;
use crate::base::check::require;
use crate::base::error::Result;
use crate::base::{Mistake, Partition, limits};
use crate::data::metric::Metric;
use crate::spectral::graph::Graph;
use crate::spectral::options::Laplacian;

/// The result of [`cluster`](crate::cluster).
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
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
    // No verdict looks at it, and it is most of a result that comes back from JavaScript.
    #[serde(skip)]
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
    /// The labels, once they are known to be a clustering of so many points.
    pub(crate) fn clusters(&self, points: usize) -> Result<Partition> {
        let count = self.sizes.len();
        let in_range = self.labels.iter().all(|&label| (label as usize) < count);
        let whole = self.labels.len() == points && count <= limits::CLUSTERS;
        require(whole && in_range, Mistake::NotAClustering)?;
        Ok(Partition { part_of: self.labels.clone(), count })
    }
}
