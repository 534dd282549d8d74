//! More pieces than clusters: the eigenvectors say only that pieces should stay whole.
//!
//! The nearest pieces share a cluster, as in single linkage, but a tiny piece never takes a cluster
//! that large ones need. So the tree that joins the pieces is cut at its longest edges, passing over
//! those with only a tiny share of the points on one side.

use crate::base::{Partition, Sets};
use crate::neighbors::{Edge, spanning_tree};
use crate::spectral::space::Space;

/// A tiny cluster has under this share of an even split.
const TINY: f64 = 0.1;

/// The size under which a cluster is tiny, when so many points make `k` clusters.
pub fn tiny(points: f64, k: usize) -> f64 {
    TINY * points / k as f64
}

/// Joins `k` or more pieces of the rows into `k` clusters.
pub fn merge(space: &Space, pieces: &Partition, k: usize) -> Partition {
    if pieces.count == k {
        return pieces.clone();
    }
    let by_place = pieces.select(&space.tree.row_at);
    let mut edges = spanning_tree(&space.tree, &space.neighbors, 0, by_place.clone());
    for edge in &mut edges {
        edge.ends = edge.ends.map(|end| by_place.part_of[end as usize]);
    }
    let sizes = pieces.sizes().into_iter().map(f64::from).collect();
    let mut clusters = Sets::new(pieces.count);
    for edge in &in_order_of_cutting(&edges, sizes, k)[k - 1..] {
        clusters.join(edge.ends[0], edge.ends[1]);
    }
    pieces.then(&clusters.into_partition())
}

/// Takes a tree's edges, shortest first, between pieces of these `sizes`. The first `k − 1` that it
/// returns are those to cut for `k` clusters.
pub fn in_order_of_cutting(edges: &[Edge], mut sizes: Vec<f64>, k: usize) -> Vec<Edge> {
    let enough = tiny(sizes.iter().sum(), k);
    let mut sets = Sets::new(sizes.len());
    let with_smaller_side = |&edge: &Edge| {
        let [a, b] = edge.ends.map(|end| sizes[sets.find(end) as usize]);
        sizes[sets.join(edge.ends[0], edge.ends[1]) as usize] = a + b;
        (a.min(b).min(enough), edge)
    };
    let mut ranked: Vec<(f64, Edge)> = edges.iter().map(with_smaller_side).collect();
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    ranked.into_iter().rev().map(|(_, edge)| edge).collect()
}
