//! What spectral clustering and k-means each try to make small, for any partition.
//!
//! The normalised cut (Shi and Malik, 2000) is `Σ cut(A, Ā) / vol(A)` over the parts. Each term is
//! the quadratic form `xᵀLx` of the symmetric Laplacian, at the unit vector `x ∝ √D · 1_A`.

use crate::base::Partition;
use crate::base::check::check_clusters;
use crate::base::error::Result;
use crate::kmeans::Weighted;
use crate::session::Session;
use crate::spectral::options::Options;

/// The scores of a partition.
#[derive(Clone, Debug)]
pub struct Cut {
    /// The parts' sizes, in order of first appearance.
    pub sizes: Vec<u32>,
    /// The normalised cut.
    pub normalized: f64,
    /// The mean squared distance from a point to its part's mean.
    pub variance: f64,
}

impl Session {
    /// Scores a partition on the graph that `options` describe.
    pub fn cut(&mut self, options: &Options, labels: &[u32]) -> Result<Cut> {
        let parts = self.parts(labels)?;
        check_clusters(parts.count)?;
        let (affinity, _) = self.choice(options)?;
        let space = self.cache.space(affinity.neighbors_needed())?;
        let matrix = space.matrix(affinity, true, parts.count)?;
        let part_of = space.tree.row_at.iter().map(|&row| parts.part_of[row as usize]).collect();
        let by_place = Partition { part_of, count: parts.count };
        let constants = matrix.constants(&by_place);
        let term = |part: u32| {
            let members = constants.iter().zip(&by_place.part_of);
            let x = [members.map(|(&value, &own)| if own == part { value } else { 0.0 }).collect()];
            matrix.multiply(&x)[0].iter().zip(&x[0]).map(|(y, x)| y * x).sum::<f64>().max(0.0)
        };
        let normalized = (0..parts.count as u32).map(term).sum();

        let (_, inertia) = Weighted::plain(self.points().clone()).means_and_inertia(&parts);
        Ok(Cut { sizes: parts.sizes(), normalized, variance: inertia / labels.len() as f64 })
    }
}
