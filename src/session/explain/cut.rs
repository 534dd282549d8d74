//! What spectral clustering and k-means each try to make small, for any partition.

use crate::base::Partition;
use crate::base::error::Result;
use crate::kmeans::Weighted;
use crate::kmeans::adjacency;
use crate::spectral::Cache;
use crate::spectral::weighted::WeightedGraph;

/// The scores of a partition.
#[derive(Clone, Debug)]
pub struct Cut {
    /// The parts' sizes, in order of first appearance.
    pub sizes: Vec<u32>,
    /// The normalised cut: `Σ cut(A, Ā) / vol(A)` over the parts.
    pub normalized: f64,
    /// The mean squared distance from a point to its part's mean. A node's point is its row of `W`.
    pub variance: f64,
}

pub(super) fn normalized(graph: WeightedGraph, parts: &Partition) -> Result<f64> {
    Ok(graph.normalized(parts.count)?.cut_ratios(&parts.select(graph.row_at())).iter().sum())
}

pub(super) fn variance(cache: &Cache, parts: &Partition) -> Result<f64> {
    let inertia = match cache.network() {
        Some(network) => adjacency::inertia(network, parts),
        None => Weighted::plain(cache.points()?.clone()).means_and_inertia(parts).1,
    };
    Ok(inertia / cache.len() as f64)
}
