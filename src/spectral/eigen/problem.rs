//! The part of the spectrum that has to be searched for: all but one zero for each component.

use nalgebra::DMatrix;

use crate::base::error::Result;
use crate::base::linalg::columns::identity;
use crate::base::linalg::{Pairs, Subspace, dense};
use crate::spectral::graph::Matrix;

pub struct Problem<'a> {
    pub matrix: &'a Matrix,
    /// How many eigenpairs to find.
    pub wanted: usize,
    /// All that is orthogonal to the components' null vectors.
    pub space: Subspace,
}

impl<'a> Problem<'a> {
    pub fn new(matrix: &'a Matrix, wanted: usize) -> Self {
        let nulls = matrix.constants(&matrix.components);
        Self { matrix, wanted, space: Subspace::orthogonal_to(nulls, &matrix.components) }
    }

    /// How far an eigenvector may lean towards those not computed, in radians. Among few points,
    /// one that changes sides shows in every figure, and precision costs little.
    pub fn angle(&self) -> f64 {
        3e-3 * (self.matrix.len() as f64 / 2000.0).powi(2).clamp(0.03, 1.0)
    }

    /// Decomposes the whole matrix, which is quickest when much of its spectrum is wanted.
    pub fn solve_densely(&self) -> Result<Pairs> {
        let size = self.matrix.len();
        let mut whole =
            DMatrix::from_vec(size, size, self.matrix.multiply(&identity(size)).concat());
        // Lifting the null vectors above the spectrum keeps them apart from tiny eigenvalues.
        let lift = 3.0 * whole.diagonal().max();
        let (component, nulls) = (&self.matrix.components.part_of, &self.space.known);
        for (row, column) in (0..size).flat_map(|row| (0..=row).map(move |column| (row, column))) {
            if component[row] == component[column] {
                whole[(row, column)] += lift * nulls[row] * nulls[column];
            }
        }
        dense::lowest(whole, self.wanted)
    }
}
