//! A profile of each cluster, in the units that the table came in.

use crate::base::error::{Result, ensure};
use crate::base::limits;
use crate::base::median;
use crate::data::points::Points;

/// Each cluster's median of each column: a row for every label from 0 to the largest.
/// A label that no point has gets a row of NaN.
pub fn medians(points: &Points, labels: &[u32]) -> Result<Vec<f64>> {
    let (n, most) = (points.len(), limits::CLUSTERS);
    ensure!(
        labels.len() == n,
        BadLabels,
        "There are {} labels for {n} points. Give one label for each point.",
        labels.len()
    );
    let largest = labels.iter().max().map_or(0, |&label| label as usize);
    ensure!(largest < most, BadLabels, "One label is {largest}. Use labels below {most}.");

    let mut members = vec![Vec::new(); largest + 1];
    for (row, &label) in points.rows().zip(labels) {
        members[label as usize].push(row);
    }
    let profiles = members.iter().flat_map(|rows| {
        (0..points.dims())
            .map(|column| median(&mut rows.iter().map(|row| row[column]).collect::<Vec<_>>()))
    });
    Ok(profiles.collect())
}
