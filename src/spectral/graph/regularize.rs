//! Regularisation (Amini et al., 2013): a weak link between every pair of different nodes.
//!
//! Twigs and small pieces are cheap to cut off, so in real networks they take the lowest
//! eigenvectors. The added links make a cut cost something for each node, whatever its degree.
//!
//! With `c` for each link, `D − W` gains `c (nI − 11ᵀ)`: a diagonal and a term of rank one. So a
//! product still takes one pass over the real links.

use super::matrix::{Mass, Matrix};
use crate::base::Partition;

impl Matrix {
    /// Of `D − W`: the weight that `regularize` adds to each pair.
    pub fn added_weight(&self, regularize: f64) -> f64 {
        let nodes = self.len() as f64;
        let mean_degree = self.sparse.diagonal.iter().sum::<f64>() / nodes;
        regularize * mean_degree / (nodes - 1.0).max(1.0)
    }

    /// Turns `D − W` into the normalised Laplacian of the graph with `added` on every pair.
    pub fn regularized(mut self, added: f64) -> Self {
        let nodes = self.len() as f64;
        let degrees: Vec<f64> =
            self.sparse.diagonal.iter().map(|own| own + added * (nodes - 1.0)).collect();
        let scales: Vec<f64> = degrees.iter().map(|degree| degree.sqrt().recip()).collect();
        for (row, scale) in scales.iter().enumerate() {
            for (column, entry) in self.sparse.upper.row_mut(row) {
                *entry *= scale * scales[*column as usize];
            }
        }
        self.sparse.diagonal = degrees.iter().map(|degree| 1.0 + added / degree).collect();
        self.rank_one = Some(scales.iter().map(|scale| scale * added.sqrt()).collect());
        self.components = Partition::whole(self.len());
        self.masses = degrees.iter().copied().map(Mass::plain).collect();
        if let Some((groups, mut coarse)) = self.coarse.take() {
            coarse.log_masses = groups.sums(degrees.into_iter()).into_iter().map(f64::ln).collect();
            coarse.leaks = self.leaks(&groups);
            self.coarse = Some((groups, coarse));
        }
        self
    }

    /// What regularising adds to each part's entry on the diagonal of `D − W`.
    pub(super) fn leaks(&self, parts: &Partition) -> Vec<f64> {
        let Some(vector) = &self.rank_one else { return Vec::new() };
        let added = vector[0] * vector[0] * self.masses[0].factor;
        parts.sizes().into_iter().map(|size| added * self.len() as f64 * f64::from(size)).collect()
    }
}
