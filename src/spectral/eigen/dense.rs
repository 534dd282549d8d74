//! Every eigenpair of a small symmetric matrix.

use nalgebra::{DMatrix, SymmetricEigen};

use super::not_converged;
use crate::base::error::Result;

/// Eigenvalues ascending, and eigenvectors as columns. Reads the lower triangle.
pub fn decompose(matrix: DMatrix<f64>) -> Result<(Vec<f64>, DMatrix<f64>)> {
    let size = matrix.nrows();
    let eigen =
        SymmetricEigen::try_new(matrix, f64::EPSILON, 100 * size).ok_or_else(not_converged)?;
    if !eigen.eigenvalues.iter().all(|value| value.is_finite()) {
        return Err(not_converged());
    }
    let mut order: Vec<usize> = (0..size).collect();
    order.sort_by(|&a, &b| eigen.eigenvalues[a].total_cmp(&eigen.eigenvalues[b]));
    let values = order.iter().map(|&at| eigen.eigenvalues[at]).collect();
    Ok((values, eigen.eigenvectors.select_columns(&order)))
}
