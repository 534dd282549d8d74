//! Clusters a random sample of the rows. Every other row follows the nearest row in the sample.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::base::Partition;
use crate::base::error::Result;
use crate::data::metric::Metric;
use crate::data::points::Points;
use crate::judge::Clustering;
use crate::neighbors::nearest_rows;
use crate::session::Session;
use crate::spectral::options::Options;

/// Takes the points as the metric sees them.
/// The graph's defaults are resolved on the sample, which is sparser than the whole.
pub fn cluster(points: &Points, size: usize, options: &Options) -> Result<Clustering> {
    let rows = sample(points.len(), size, options.seed);
    let exact = Options { subsample: None, metric: Metric::Euclidean, ..options.clone() };
    let result = Session::new(points.select(&rows)).cluster(&exact)?;
    let (scaled, _) = points.in_own_unit();
    let nearest = nearest_rows(&scaled.select(&rows), &scaled);
    let nearest: Vec<u32> = nearest.into_iter().map(|(row, _)| row as u32).collect();
    let labels =
        Partition::renumbered(nearest.iter().map(|&row| result.labels[row as usize]), result.k);
    Ok(Clustering {
        sizes: labels.sizes(),
        labels: labels.part_of,
        embedding: Points::unchecked(result.embedding, result.k).select(&nearest).into_data(),
        approximate: true,
        metric: options.metric,
        ..result
    })
}

/// `size` of the numbers below `count`, ascending, all equally likely (Knuth's selection sampling).
pub(crate) fn sample(count: usize, size: usize, seed: u64) -> Vec<u32> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut needed = size as u32;
    let chosen = |&row: &u32| {
        let chosen = rng.random_range(0..count as u32 - row) < needed;
        needed -= u32::from(chosen);
        chosen
    };
    (0..count as u32).filter(chosen).collect()
}
