//! What the clusters are: the columns that set each apart, and its typical and doubtful rows.

use super::coding::{Coding, Kind};
use super::medians::{check_labels, medians};
use super::rescale::spreads;
use crate::base::error::Result;
use crate::data::points::{Points, squared_distance};
use crate::data::table::Column;

/// The most columns, and the most rows of either sort, for one cluster.
const CONTRASTS: usize = 5;
const EXAMPLES: usize = 3;
/// A point is doubtful if its own centre is at least this share of the way to another.
const DOUBT: f64 = 0.6;

/// How one cluster differs from all the points in one dimension.
#[derive(Clone, Debug, PartialEq)]
pub struct Contrast {
    /// The place in [`Profile::names`].
    pub dimension: usize,
    /// The cluster's mean less the overall mean, in standard deviations of the points as clustered.
    pub deviations: f64,
}

/// One cluster.
#[derive(Clone, Debug, PartialEq)]
pub struct ClusterProfile {
    /// The largest, first.
    pub contrasts: Vec<Contrast>,
    /// The points nearest to its mean.
    pub typical: Vec<u32>,
    /// The points that came closest to joining another cluster, if any came close.
    pub doubtful: Vec<u32>,
}

/// The clusters in the table's own terms.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    /// The name of each dimension.
    pub names: Vec<String>,
    /// Whether each stands for a value of a category.
    pub is_share: Vec<bool>,
    /// Each cluster's median of each dimension in the original units, or for a category, the share
    /// of its points with that value. A last row has the same for all the points.
    pub middles: Vec<f64>,
    /// One for every label from 0 to the largest.
    pub clusters: Vec<ClusterProfile>,
}

/// Describes clusters of the `points` that were prepared from these `rows` of the `features`.
/// `space` has the points as k-means saw them: for spectral clustering, the embedding.
pub fn profile(
    features: &[&Column],
    rows: &[u32],
    points: &Points,
    space: &Points,
    labels: &[u32],
) -> Result<Profile> {
    check_labels(labels, space.len())?;
    let count = check_labels(labels, points.len())?;
    let mut profile = if features.is_empty() {
        Profile { names: vec![], is_share: vec![], middles: vec![], clusters: vec![] }
    } else {
        in_original_units(&Coding::of(features, rows)?, labels, count)?
    };

    let (spreads, centres) = (spreads(points), means(points, labels, count));
    let (points, unit_space) = (points.in_own_unit().0, space.in_own_unit().0);
    let (unit_centres, space_centres) =
        (means(&points, labels, count), means(&unit_space, labels, count));
    for label in 0..count {
        let members = (0..labels.len()).filter(|&point| labels[point] as usize == label);
        let deviations =
            centres[label].iter().zip(&spreads).map(|(&mean, spread)| spread.score(mean));
        let deviations: Vec<f64> = deviations.take(profile.names.len()).collect();
        let nearness = |point| -squared_distance(points.row(point), &unit_centres[label]);
        let doubt = |point: usize| {
            let distance =
                |label: usize| squared_distance(unit_space.row(point), &space_centres[label]);
            let other =
                (0..count).filter(|&other| other != label).map(distance).fold(f64::MAX, f64::min);
            (distance(label) / other).sqrt()
        };
        let doubts = members.clone().map(|point| (point, doubt(point)));
        let contrasts = highest(deviations.iter().map(|d| d.abs()).enumerate(), 0.0, CONTRASTS);
        let contrast =
            |at: u32| Contrast { dimension: at as usize, deviations: deviations[at as usize] };
        profile.clusters.push(ClusterProfile {
            contrasts: contrasts.into_iter().map(contrast).collect(),
            typical: highest(members.map(|point| (point, nearness(point))), f64::MIN, EXAMPLES),
            doubtful: highest(doubts, DOUBT, EXAMPLES),
        });
    }
    Ok(profile)
}

fn in_original_units(coding: &Coding, labels: &[u32], count: usize) -> Result<Profile> {
    let (points, everyone) = (&coding.points, vec![0; labels.len()]);
    let is_share: Vec<bool> =
        coding.dimensions.iter().map(|d| matches!(d.kind, Kind::Either | Kind::OneOf)).collect();
    let mut middles = [medians(points, labels)?, medians(points, &everyone)?].concat();
    let shares = [means(points, labels, count), means(points, &everyone, 1)].concat().concat();
    for ((middle, share), &is_share) in middles.iter_mut().zip(shares).zip(is_share.iter().cycle())
    {
        *middle = if is_share { share } else { *middle };
    }
    Ok(Profile { names: coding.names(), is_share, middles, clusters: Vec::new() })
}

/// Each cluster's mean, which is NaN for an empty one.
fn means(points: &Points, labels: &[u32], count: usize) -> Vec<Vec<f64>> {
    let (mut sums, mut sizes) = (vec![vec![0.0; points.dims()]; count], vec![0.0; count]);
    for (row, &label) in points.rows().zip(labels) {
        sums[label as usize].iter_mut().zip(row).for_each(|(sum, value)| *sum += value);
        sizes[label as usize] += 1.0;
    }
    let mean = |(sum, size): (Vec<f64>, f64)| sum.into_iter().map(|sum| sum / size).collect();
    sums.into_iter().zip(sizes).map(mean).collect()
}

/// The `most` items with the highest scores above `floor`, from the top. The earlier wins a tie.
fn highest(scored: impl Iterator<Item = (usize, f64)>, floor: f64, most: usize) -> Vec<u32> {
    let mut best: Vec<(usize, f64)> = Vec::new();
    for (item, score) in scored.filter(|&(_, score)| score > floor) {
        best.insert(best.partition_point(|&(_, other)| other >= score), (item, score));
        best.truncate(most);
    }
    best.into_iter().map(|(item, _)| item as u32).collect()
}
