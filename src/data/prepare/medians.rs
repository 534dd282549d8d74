//! The middle of each cluster, in the units that the table came in.

use crate::base::check::require;
use crate::base::error::Result;
use crate::base::{Mistake, limits, median};
use crate::data::points::Points;

/// Each cluster's median of each column: a row for every label from 0 to the largest.
/// A label that no point has gets a row of NaN.
pub fn medians(points: &Points, labels: &[u32]) -> Result<Vec<f64>> {
    let mut members = vec![Vec::new(); check_labels(labels, points.len())?];
    for (row, &label) in points.rows().zip(labels) {
        members[label as usize].push(row);
    }
    let profiles = members.iter().flat_map(|rows| {
        (0..points.dims())
            .map(|column| median(&mut rows.iter().map(|row| row[column]).collect::<Vec<_>>()))
    });
    Ok(profiles.collect())
}

/// Gives the number of clusters, counting any empty ones.
pub(super) fn check_labels(labels: &[u32], n: usize) -> Result<usize> {
    let mistake = Mistake::LabelCount { labels: labels.len(), others: n, what: "points" };
    require(labels.len() == n, mistake)?;
    let label = labels.iter().max().map_or(0, |&label| label as usize);
    require(label < limits::CLUSTERS, Mistake::LargeLabel { label })?;
    Ok(label + 1)
}
