//! The middle of each cluster, in the units that the table came in.

use crate::base::error::{Result, ensure};
use crate::base::limits;
use crate::base::median;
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
    let most = limits::CLUSTERS;
    ensure!(
        labels.len() == n,
        BadLabels,
        "There are {} labels for {n} points. Give one label for each point.",
        labels.len()
    );
    let largest = labels.iter().max().map_or(0, |&label| label as usize);
    ensure!(largest < most, BadLabels, "One label is {largest}. Use labels below {most}.");
    Ok(largest + 1)
}
