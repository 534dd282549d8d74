//! The mean silhouette (Rousseeuw, 1987), by Euclidean distance in the original space.
//!
//! A point's silhouette is `(b − a) / max(a, b)`, for its mean distance `a` to its own cluster and
//! `b` to the nearest other. It rewards round clusters, so it is no way to choose a scale.

use wide::f64x4;

use super::agreement::{check_lengths, classes};
use crate::base::error::Result;
use crate::base::lanes::{GROUP, Lanes, squared_distances};
use crate::data::points::Points;

/// From −1 to 1. A point alone in its cluster scores 0, and so does a single cluster.
pub fn silhouette(points: &Points, labels: &[u32]) -> Result<f64> {
    check_lengths(labels.len(), points.len(), "points")?;
    let (_, clusters) = classes(labels);
    if clusters.count == 1 {
        return Ok(0.0);
    }
    let members = clusters.members();
    let sorted = points.in_own_unit().0.select(&members.items);
    let lanes = Lanes::new(sorted.data(), sorted.dims());
    let mut total = 0.0;
    for (group, rows) in lanes.groups().zip(members.items.chunks(GROUP)) {
        let (mut own, mut nearest) = ([f64::NAN; GROUP], [f64::INFINITY; GROUP]);
        let mut others = sorted.rows();
        for (cluster, size) in (0..).zip(members.iter().map(<[u32]>::len)) {
            let sums = total_distances(group, others.by_ref().take(size)).to_array();
            for (lane, &row) in rows.iter().enumerate() {
                if clusters.part_of[row as usize] == cluster {
                    own[lane] = sums[lane] / (size - 1) as f64;
                } else {
                    nearest[lane] = nearest[lane].min(sums[lane] / size as f64);
                }
            }
        }
        // A lone point, or one with no distance to anything, comes out as NaN.
        let scores = own.iter().zip(nearest).map(|(&a, b)| (b - a) / a.max(b));
        total += scores.filter(|score| !score.is_nan()).sum::<f64>();
    }
    Ok(total / points.len() as f64)
}

#[inline(never)]
fn total_distances<'a>(group: &[f64x4], rows: impl Iterator<Item = &'a [f64]>) -> f64x4 {
    rows.fold(f64x4::ZERO, |sum, row| sum + squared_distances(group, row).sqrt())
}
