//! k-means on the rows of a network's adjacency matrix, which are never written out in full.

use crate::base::{Partition, Rows};
use crate::data::network::Network;

/// The sum of squared distances from each row to its part's mean: `Σ|x|² − Σ|total|²/size`.
pub fn inertia(network: &Network, parts: &Partition) -> f64 {
    let mut totals = vec![0.0; network.len()];
    let mut inertia = 0.0;
    for members in Rows::collect(parts.count, parts.part_of.iter().copied().zip(0usize..)).iter() {
        let entries = || members.iter().flat_map(|&node| network.neighbors(node));
        for &(column, weight) in entries() {
            totals[column as usize] += weight;
            inertia += weight * weight;
        }
        for &(column, _) in entries() {
            inertia -= std::mem::take(&mut totals[column as usize]).powi(2) / members.len() as f64;
        }
    }
    inertia.max(0.0)
}
