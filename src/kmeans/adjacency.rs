//! k-means on the rows of a network's adjacency matrix, which are never written out in full.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{KMeans, KMeansOptions, STARTS};
use crate::base::check::{check_at_most, check_count, check_nodes, require};
use crate::base::error::Result;
use crate::base::{Mistake, Partition, limits};
use crate::data::metric::Metric;
use crate::data::network::Network;

const MOST_PASSES: usize = 20;
/// Unless told otherwise, fewer starts are made once a pass of them all would take this many products.
const MOST_PRODUCTS: usize = 5_000_000;

/// Plain k-means on the rows of the adjacency matrix, which groups nodes that share neighbours.
/// The result has no `centers`: they would be as long as the network. Large networks get fewer
/// starts by default.
pub fn kmeans_of_network(network: &Network, options: &KMeansOptions) -> Result<KMeans> {
    let &KMeansOptions { k, starts, seed, metric } = options;
    check_nodes(k, network.len()).and(check_count("starts", starts))?;
    require(metric == Metric::Euclidean, Mistake::NeedsPoints { what: "The cosine metric" })?;
    let products = (2 * network.link_count() + network.len()) * k;
    let starts = starts.unwrap_or((MOST_PRODUCTS / products).clamp(1, STARTS));
    check_at_most("starts", starts, limits::STARTS)?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut best = (f64::INFINITY, Partition::whole(network.len()));
    for start in 0..starts {
        let seeds = seeds(network, k, &mut rng);
        let (mut parts, _) = Means::at(network, &seeds).assign();
        seeds.iter().zip(0..).for_each(|(&seed, part)| parts.part_of[seed as usize] = part);
        Means::of(network, &parts).improve(&mut parts);
        let found = inertia(network, &parts);
        if start == 0 || found < best.0 {
            best = (found, parts);
        }
    }
    let parts = Partition::renumbered(best.1.part_of.into_iter(), k);
    Ok(KMeans { sizes: parts.sizes(), labels: parts.part_of, centers: Vec::new(), inertia: best.0 })
}

/// `k` different nodes, each drawn in proportion to its squared distance from those before (k-means++).
pub fn seeds(network: &Network, k: usize, rng: &mut Xoshiro256PlusPlus) -> Vec<u32> {
    let mut nearest = vec![f64::INFINITY; network.len()];
    let mut seeds = vec![rng.random_range(0..network.len() as u32)];
    while seeds.len() < k {
        let (newest, mut square) = (Means::at(network, &seeds[seeds.len() - 1..]), [0.0]);
        for (node, nearest) in nearest.iter_mut().enumerate() {
            newest.measure(node, &mut square);
            *nearest = nearest.min(square[0]);
        }
        let mut left = rng.random::<f64>() * nearest.iter().sum::<f64>();
        let others = (0..network.len() as u32).filter(|node| !seeds.contains(node));
        let drawn = others.clone().find(|&node| {
            left -= nearest[node as usize];
            left < 0.0
        });
        // Where all the other rows are copies, any of them will do.
        let drawn = drawn.or(others.min());
        seeds.extend(drawn);
    }
    seeds
}

/// The clusters' means, as sums of rows.
pub struct Means<'a> {
    network: &'a Network,
    /// Column by column, with a value for each cluster.
    totals: Vec<f64>,
    /// The squared length of each cluster's total.
    squares: Vec<f64>,
    sizes: Vec<f64>,
}

impl<'a> Means<'a> {
    /// One mean on each of these nodes.
    pub fn at(network: &'a Network, nodes: &[u32]) -> Self {
        Self::new(network, nodes.len(), nodes.iter().copied().zip(0..))
    }

    pub fn of(network: &'a Network, parts: &Partition) -> Self {
        Self::new(network, parts.count, (0..).zip(parts.part_of.iter().copied()))
    }

    fn new(network: &'a Network, k: usize, members: impl Iterator<Item = (u32, u32)>) -> Self {
        let totals = vec![0.0; network.len() * k];
        let mut means = Self { network, totals, squares: vec![0.0; k], sizes: vec![0.0; k] };
        members.for_each(|(node, part)| means.add(node as usize, part as usize, 1.0));
        means
    }

    fn add(&mut self, node: usize, cluster: usize, times: f64) {
        let k = self.sizes.len();
        self.sizes[cluster] += times;
        for &(column, weight) in self.network.neighbors(node) {
            let (total, change) = (&mut self.totals[column as usize * k + cluster], times * weight);
            self.squares[cluster] += change * (2.0 * *total + change);
            *total += change;
        }
    }

    /// Writes the squared distance from a node's row to each mean.
    fn measure(&self, node: usize, out: &mut [f64]) {
        out.fill(0.0);
        let mut own = 0.0;
        for &(column, weight) in self.network.neighbors(node) {
            own += weight * weight;
            let totals = &self.totals[column as usize * self.sizes.len()..];
            out.iter_mut().zip(totals).for_each(|(dot, total)| *dot += weight * total);
        }
        for ((dot, square), &size) in out.iter_mut().zip(&self.squares).zip(&self.sizes) {
            let distance = own - 2.0 * *dot / size + square / (size * size);
            *dot = if size > 0.0 { distance.max(0.0) } else { f64::INFINITY };
        }
    }

    /// Lloyd's step: each node's nearest mean, and the sum of the squared distances.
    pub fn assign(&self) -> (Partition, f64) {
        let (mut squares, mut sum) = (vec![0.0; self.sizes.len()], 0.0);
        let nearest = |node: usize| {
            self.measure(node, &mut squares);
            let nearest = least(&squares);
            sum += squares[nearest];
            nearest as u32
        };
        let part_of = (0..self.network.len()).map(nearest).collect();
        (Partition { part_of, count: self.sizes.len() }, sum)
    }

    /// Hartigan's single moves. Sparse rows are all far apart, which leaves Lloyd's steps stuck.
    fn improve(mut self, parts: &mut Partition) {
        let mut costs = vec![0.0; parts.count];
        for _ in 0..MOST_PASSES {
            let mut moved = false;
            for (node, part) in parts.part_of.iter_mut().enumerate() {
                let own = *part as usize;
                if self.sizes[own] == 1.0 {
                    continue;
                }
                self.measure(node, &mut costs);
                for (cluster, (cost, size)) in costs.iter_mut().zip(&self.sizes).enumerate() {
                    *cost *= size / if cluster == own { size - 1.0 } else { size + 1.0 };
                }
                let best = least(&costs);
                if costs[best] < costs[own] * (1.0 - 1e-12) {
                    self.add(node, own, -1.0);
                    self.add(node, best, 1.0);
                    (*part, moved) = (best as u32, true);
                }
            }
            if !moved {
                break;
            }
        }
    }
}

fn least(values: &[f64]) -> usize {
    (0..values.len()).min_by(|&a, &b| values[a].total_cmp(&values[b])).unwrap_or(0)
}

/// The sum of squared distances from each row to its part's mean: `Σ|x|² − Σ|total|²/size`.
pub fn inertia(network: &Network, parts: &Partition) -> f64 {
    let mut totals = vec![0.0; network.len()];
    let mut inertia = 0.0;
    for members in parts.members().iter() {
        let entries = || members.iter().flat_map(|&node| network.neighbors(node as usize));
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
