//! How far two labellings of the same points agree. Labels may be any numbers.

use crate::base::check::require;
use crate::base::error::Result;
use crate::base::{Mistake, Partition, Rows, limits};

/// Two partitions count as the same from this adjusted Rand index up.
pub(crate) const SAME_PARTITION: f64 = 0.9;

/// How many points have each pair of labels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CrossTable {
    /// The first labelling's labels, ascending.
    pub rows: Vec<u32>,
    /// The second labelling's labels, ascending.
    pub columns: Vec<u32>,
    /// The counts, row by row.
    pub counts: Vec<u32>,
}

/// Counts the points with each pair of labels.
pub fn cross_table(a: &[u32], b: &[u32]) -> Result<CrossTable> {
    check_lengths(a.len(), b.len(), "labels")?;
    let ((rows, a), (columns, b)) = (classes(a), classes(b));
    let cells = rows.len().saturating_mul(columns.len());
    let too_many = Mistake::TooManyLabels { rows: rows.len(), columns: columns.len() };
    require(cells <= limits::CELLS, too_many)?;
    let mut counts = vec![0; cells];
    for (&row, &column) in a.part_of.iter().zip(&b.part_of) {
        counts[row as usize * columns.len() + column as usize] += 1;
    }
    Ok(CrossTable { rows, columns, counts })
}

/// The adjusted Rand index (Hubert and Arabie, 1985): 1 for the same partition, near 0 for chance.
pub fn adjusted_rand(a: &[u32], b: &[u32]) -> Result<f64> {
    check_lengths(a.len(), b.len(), "labels")?;
    let (a, b) = (classes(a).1, classes(b).1);
    let pairs = |count: u32| f64::from(count) * (f64::from(count) - 1.0) / 2.0;
    let within = |parts: &Partition| parts.sizes().into_iter().map(pairs).sum::<f64>();
    // A table with a cell for every pair of labels could be as large as n².
    let mut counts = vec![0; b.count];
    let mut together = 0.0;
    for row in
        Rows::collect(a.count, a.part_of.iter().copied().zip(b.part_of.iter().copied())).iter()
    {
        row.iter().for_each(|&label| counts[label as usize] += 1);
        together += row
            .iter()
            .map(|&label| pairs(std::mem::take(&mut counts[label as usize])))
            .sum::<f64>();
    }
    let (first, second) = (within(&a), within(&b));
    if together == first && together == second {
        return Ok(1.0);
    }
    let expected = first * second / pairs(a.part_of.len() as u32);
    Ok((together - expected) / (first.midpoint(second) - expected))
}

/// For each group, its greatest Jaccard index with a cluster: the weight of the points in both, over
/// that of the points in either. Labels must be below the limit on `k`.
pub(crate) fn overlaps(groups: &Partition, labels: &[u32], weights: &[f64]) -> Vec<f64> {
    let count = labels.iter().max().map_or(1, |&last| last as usize + 1);
    let (mut shared, mut totals) = (vec![0.0; groups.count * count], vec![0.0; count]);
    for ((&group, &label), weight) in groups.part_of.iter().zip(labels).zip(weights) {
        shared[group as usize * count + label as usize] += weight;
        totals[label as usize] += weight;
    }
    let greatest = |shared: &[f64]| {
        let own: f64 = shared.iter().sum();
        shared
            .iter()
            .zip(&totals)
            .map(|(both, total)| both / (own + total - both))
            .fold(0.0, f64::max)
    };
    shared.chunks(count).map(greatest).collect()
}

pub(crate) fn check_lengths(labels: usize, others: usize, what: &'static str) -> Result<()> {
    require(labels > 0, Mistake::NoLabels)?;
    require(labels == others, Mistake::LabelCount { labels, others, what })
}

/// The distinct labels, ascending, and each point's place among them.
pub(crate) fn classes(labels: &[u32]) -> (Vec<u32>, Partition) {
    let mut distinct = labels.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    let part_of =
        labels.iter().map(|label| distinct.partition_point(|other| other < label) as u32).collect();
    let count = distinct.len();
    (distinct, Partition { part_of, count })
}
