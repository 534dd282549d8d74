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
/// A contrast below this, in standard deviations, is none.
const ROUNDING: f64 = 1e-9;
/// A point is doubtful if its own centre is at least this share of the way to another.
const DOUBT: f64 = 0.6;

/// How one cluster differs from all the points in one dimension.
#[derive(Clone, Debug, PartialEq)]
pub struct Contrast {
    /// The place in [`Profile::names`].
    pub dimension: usize,
    /// The cluster's mean less the overall mean, in standard deviations.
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

/// The result that a profile describes.
#[derive(Clone, Copy, Debug)]
pub struct Clustered<'a> {
    /// Each point's row in the table.
    pub rows: &'a [u32],
    /// Each point's cluster.
    pub labels: &'a [u32],
    /// The points, in units in which distances mean something.
    pub points: &'a Points,
    /// The points as k-means saw them: for spectral clustering, the embedding.
    pub space: &'a Points,
}

/// Describes clusters by these features. With `log1p`, their logarithms decide what stands out.
pub fn profile(features: &[&Column], log1p: bool, clustered: Clustered) -> Result<Profile> {
    let Clustered { rows, labels, points, space } = clustered;
    check_labels(labels, space.len())?;
    let count = check_labels(labels, points.len())?;
    let mut coding = Coding::of(features, rows)?;
    let is_share: Vec<bool> =
        coding.dimensions.iter().map(|d| matches!(d.kind, Kind::Either | Kind::OneOf)).collect();
    let middles = middles(&coding.points, &is_share, labels, count)?;
    if log1p {
        coding.take_logarithms()?;
    }

    let (spreads, feature_means) = (spreads(&coding.points), means(&coding.points, labels, count));
    let (points, space) = (points.in_own_unit().0, space.in_own_unit().0);
    let (middle_of, centre_of) = (means(&points, labels, count), means(&space, labels, count));
    let cluster = |label: usize| {
        let scores = feature_means[label].iter().zip(&spreads).map(|(&mean, all)| all.score(mean));
        let scores: Vec<f64> = scores.collect();
        let contrast =
            |at: u32| Contrast { dimension: at as usize, deviations: scores[at as usize] };
        let largest =
            highest(scores.iter().map(|score| score.abs()).enumerate(), ROUNDING, CONTRASTS);

        let members = (0..labels.len()).filter(|&point| labels[point] as usize == label);
        let nearness = |point| (point, -squared_distance(points.row(point), &middle_of[label]));
        let doubt = |point| {
            let distance = |label: usize| squared_distance(space.row(point), &centre_of[label]);
            let others = (0..count).filter(|&other| other != label).map(distance);
            (point, (distance(label) / others.fold(f64::MAX, f64::min)).sqrt())
        };
        ClusterProfile {
            contrasts: largest.into_iter().map(contrast).collect(),
            typical: highest(members.clone().map(nearness), f64::MIN, EXAMPLES),
            doubtful: highest(members.map(doubt), DOUBT, EXAMPLES),
        }
    };
    Ok(Profile {
        names: coding.names(),
        is_share,
        middles,
        clusters: (0..count).map(cluster).collect(),
    })
}

fn middles(points: &Points, is_share: &[bool], labels: &[u32], count: usize) -> Result<Vec<f64>> {
    let everyone = vec![0; labels.len()];
    let medians = [medians(points, labels)?, medians(points, &everyone)?].concat();
    let shares = [means(points, labels, count), means(points, &everyone, 1)].concat().concat();
    let both = medians.into_iter().zip(shares).zip(is_share.iter().cycle());
    Ok(both.map(|((median, share), &is_share)| if is_share { share } else { median }).collect())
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
