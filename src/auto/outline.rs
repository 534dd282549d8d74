//! The one score by which graphs are compared: how well their clusters fit the survey's groups.

use crate::base::{Partition, Rows};
use crate::judge::{SAME_PARTITION, overlaps};

/// Groups of some of the rows. Their cores are known, and the exact course of their borders is not.
pub struct Outline<'a> {
    rows: &'a [u32],
    groups: Partition,
    /// From 0 to 1 for each row: how far inside its group it is.
    weights: Vec<f64>,
}

impl<'a> Outline<'a> {
    /// `near` has each row's nearest others on its own side of the gaps.
    pub fn new(rows: &'a [u32], groups: Partition, near: &Rows<u32>) -> Self {
        let inwardness = |(near, own): (&[u32], &u32)| {
            let foreign = near.iter().filter(|&&other| groups.part_of[other as usize] != *own);
            (1.0 - foreign.count() as f64 / (near.len() + 1) as f64).powi(4)
        };
        let weights = near.iter().zip(&groups.part_of).map(inwardness).collect();
        Self { rows, groups, weights }
    }

    /// The share of the rows that lie along borders.
    pub fn roughness(&self) -> f64 {
        1.0 - self.weights.iter().sum::<f64>() / self.weights.len() as f64
    }

    /// Whether clusters with this [`fit`](Self::fit) are these groups, as far as anyone can tell.
    pub fn is_fitted(&self, fit: f64) -> bool {
        fit >= SAME_PARTITION - self.roughness() / 2.0
    }

    /// From 0 to 1: the mean overlap of each group with the cluster most like it. Groups count by
    /// the root of their size, so that losing a small one still costs more than a ragged border.
    pub fn fit(&self, labels: &[u32]) -> f64 {
        let labels: Vec<u32> = self.rows.iter().map(|&row| labels[row as usize]).collect();
        let overlaps = overlaps(&self.groups, &labels, &self.weights);
        let roots = || self.groups.sizes().into_iter().map(|size| f64::from(size).sqrt());
        roots().zip(overlaps).map(|(root, overlap)| root * overlap).sum::<f64>()
            / roots().sum::<f64>()
    }
}
