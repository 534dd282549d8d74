//! k-means: the partition with the least squared distance from points to their cluster's mean.
//!
//! Each start is seeded by greedy k-means++ (Arthur and Vassilvitskii, 2007) and improved by
//! Lloyd's steps. On many points the starts run on a [`summary`] of them, and only the best are
//! finished on the points themselves. The finish ends with Hartigan's single moves, as R's does.

pub(crate) mod adjacency;
mod finish;
mod start;
mod summary;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::Deserialize;

pub(crate) use self::start::{Descent, Starts};
use self::summary::cells;
use crate::base::Partition;
use crate::base::check::{check_at_most, check_clusters, check_count, check_distinct};
use crate::base::error::Result;
use crate::data::metric::Metric;
use crate::data::points::{Points, squared_distance};

/// How many starts to make by default, as in the usual R recipe.
pub(crate) const STARTS: usize = 25;

/// With no more multiplications than this in a step, a summary would save nothing worth having.
const CHEAP: usize = 4_000;

/// The settings of [`kmeans`].
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct KMeansOptions {
    /// The number of clusters.
    pub k: usize,
    /// How many random starts to keep the best of; 25 by default.
    #[serde(default)]
    pub starts: Option<usize>,
    /// Seeds the starts.
    #[serde(default)]
    pub seed: u64,
    /// How distances are measured. Under cosine, the centres are means of rows of length 1.
    #[serde(default)]
    pub metric: Metric,
}

impl KMeansOptions {
    /// The defaults, for `k` clusters.
    pub fn new(k: usize) -> Self {
        Self { k, starts: None, seed: 0, metric: Metric::Euclidean }
    }
}

/// The result of [`kmeans`].
#[derive(Clone, Debug, PartialEq)]
pub struct KMeans {
    /// Each point's cluster, numbered in order of first appearance.
    pub labels: Vec<u32>,
    /// The number of points in each cluster.
    pub sizes: Vec<u32>,
    /// The clusters' means, row by row.
    pub centers: Vec<f64>,
    /// The sum of squared distances from the points to their means.
    pub inertia: f64,
}

/// Plain k-means on the points themselves.
pub fn kmeans(points: &Points, options: &KMeansOptions) -> Result<KMeans> {
    check_clusters(options.k)?;
    check_count("starts", options.starts)?;
    let starts = options.starts.unwrap_or(STARTS);
    check_at_most("starts", starts, crate::base::limits::STARTS)?;
    let points = &*options.metric.apply(points)?;
    let (scaled, _) = points.in_own_unit();
    let copies = scaled.copies();
    check_distinct(options.k, copies.count)?;
    let distinct = Weighted::means(&Weighted::plain(scaled), &copies);
    let labels = copies.then(&distinct.partition(options.k, starts, options.seed, 1500));
    let (centers, inertia) = Weighted::plain(points.clone()).means_and_inertia(&labels);
    Ok(KMeans {
        sizes: labels.sizes(),
        labels: labels.part_of,
        centers: centers.into_data(),
        inertia,
    })
}

/// Points that each stand for some number of others.
pub(crate) struct Weighted {
    pub points: Points,
    pub weights: Vec<f64>,
}

impl Weighted {
    pub fn plain(points: Points) -> Self {
        Self { weights: vec![1.0; points.len()], points }
    }

    /// One point for each part, at its mean.
    pub fn means(&self, parts: &Partition) -> Self {
        let dims = self.points.dims();
        let weights = parts.sums(self.weights.iter().copied());
        let mut means = vec![0.0; parts.count * dims];
        for ((row, weight), &part) in self.points.rows().zip(&self.weights).zip(&parts.part_of) {
            let share = weight / weights[part as usize];
            let mean = &mut means[part as usize * dims..][..dims];
            mean.iter_mut().zip(row).for_each(|(mean, value)| *mean += share * value);
        }
        Self { points: Points::unchecked(means, dims), weights }
    }

    /// Each part's mean, and the weighted sum of squared distances from the points to their means.
    pub fn means_and_inertia(&self, parts: &Partition) -> (Points, f64) {
        let means = self.means(parts).points;
        let members = self.points.rows().zip(&self.weights).zip(&parts.part_of);
        let squares = members
            .map(|((row, weight), &part)| weight * squared_distance(row, means.row(part as usize)));
        let inertia = squares.sum();
        (means, inertia)
    }

    /// The best of `starts` partitions into exactly `k` parts, which needs `k` points. The starts
    /// see a summary of `detail` points, and a few more for each cluster.
    pub fn partition(&self, k: usize, starts: usize, seed: u64, detail: usize) -> Partition {
        let size = detail + 8 * k;
        let costly = self.weights.len() > size && self.points.data().len() * k > CHEAP;
        let summary = costly.then(|| self.means(&cells(self, size)));
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut search = Starts::new(summary.as_ref().unwrap_or(self), k);
        let mut found: Vec<(f64, Vec<f64>)> = (0..starts).map(|_| search.run(&mut rng)).collect();
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        found.dedup_by(|a, b| a.0 <= b.0 * (1.0 + 1e-9));
        // Near-ties can change places in the finish, and on few points it is cheap to let them.
        let finalists = (8_000 / (self.weights.len() * k)).clamp(1, 8);
        let close = found.iter().take(finalists).take_while(|next| next.0 <= found[0].0 * 1.01);
        let finished = close.map(|(_, centers)| finish::finish(self, centers));
        let best = finished.min_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1);
        Partition::renumbered(best.into_iter().flatten(), k)
    }
}

/// The weight and the weighted sum of each cluster, kept up to date as points move.
struct Totals {
    dims: usize,
    weights: Vec<f64>,
    sums: Vec<f64>,
}

impl Totals {
    fn new(k: usize, dims: usize) -> Self {
        Self { dims, weights: vec![0.0; k], sums: vec![0.0; k * dims] }
    }

    #[inline]
    fn add(&mut self, cluster: usize, row: &[f64], weight: f64) {
        self.weights[cluster] += weight;
        let sums = &mut self.sums[cluster * self.dims..][..self.dims];
        sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += weight * value);
    }

    /// Moves a centre to its cluster's mean, if it has points, and returns the squared move.
    fn recenter(&self, cluster: usize, centers: &mut [f64]) -> f64 {
        let cells = cluster * self.dims..(cluster + 1) * self.dims;
        let mut moved = 0.0;
        if self.weights[cluster] > 0.0 {
            for (center, sum) in centers[cells.clone()].iter_mut().zip(&self.sums[cells]) {
                let mean = sum / self.weights[cluster];
                moved += (mean - std::mem::replace(center, mean)).powi(2);
            }
        }
        moved
    }
}
