//! Every eigenpair of a small symmetric matrix.

use nalgebra::{DMatrix, SymmetricEigen};

use super::Pairs;
use crate::base::Mistake;
use crate::base::error::Result;

/// Eigenvalues ascending, and eigenvectors as columns. Reads the lower triangle.
pub fn decompose(matrix: DMatrix<f64>) -> Result<(Vec<f64>, DMatrix<f64>)> {
    let size = matrix.nrows();
    let eigen =
        SymmetricEigen::try_new(matrix, f64::EPSILON, 100 * size).ok_or(Mistake::NotConverged)?;
    if !eigen.eigenvalues.iter().all(|value| value.is_finite()) {
        return Err(Mistake::NotConverged.into());
    }
    let mut order: Vec<usize> = (0..size).collect();
    order.sort_by(|&a, &b| eigen.eigenvalues[a].total_cmp(&eigen.eigenvalues[b]));
    let values = order.iter().map(|&at| eigen.eigenvalues[at]).collect();
    Ok((values, eigen.eigenvectors.select_columns(&order)))
}

/// The lowest `count` of them.
pub fn lowest(matrix: DMatrix<f64>, count: usize) -> Result<Pairs> {
    let size = matrix.nrows();
    let (mut values, vectors) = decompose(matrix)?;
    values.truncate(count);
    Ok(Pairs {
        values,
        vectors: vectors.as_slice().chunks(size).take(count).map(Vec::from).collect(),
    })
}
