//! The first two principal components: the leading eigenvectors of XᵀX, for centred X.
//!
//! Forming XᵀX costs n·d², which is too slow for a picture of 1,000 columns. Block Lanczos needs
//! only products XᵀX·v, at n·d each, and is exact once its basis spans the columns.

use nalgebra::{DMatrix, DVector, SymmetricEigen};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::rescale::spreads;
use crate::data::points::Points;

/// The most products. Only near-ties need this many, and then either direction is as good a view.
const MOST_DIRECTIONS: usize = 48;
/// The residual at which a component is final, as a share of the total variance.
const TOLERANCE: f64 = 1e-9;

/// The flat view of some points that keeps the most of their variance.
#[derive(Clone, Debug, PartialEq)]
pub struct Components {
    /// Each point's place along the two components, row by row.
    pub scores: Vec<f64>,
    /// The share of the total variance along each, from 0 to 1.
    pub shares: [f64; 2],
}

/// Projects the points on their first two principal components. Each component points the way of
/// its heaviest column. Points on a line get a second component of zeros.
pub fn principal_components(points: &Points) -> Components {
    let (centred, unit) = centre(points);
    let total = centred.norm_squared();
    let mut components = Components { scores: vec![0.0; 2 * points.len()], shares: [0.0; 2] };
    if total == 0.0 {
        return components;
    }
    for (index, axis) in leading_axes(&centred, total).iter().enumerate() {
        let sign = axis[axis.iamax()].signum();
        for (point, scores) in centred.column_iter().zip(components.scores.chunks_exact_mut(2)) {
            let score = sign * point.dot(axis);
            components.shares[index] += score * score / total;
            scores[index] = (score * unit).clamp(f64::MIN, f64::MAX);
        }
    }
    components
}

/// The centred points as columns, and the unit that they are now measured in.
fn centre(points: &Points) -> (DMatrix<f64>, f64) {
    let spreads = spreads(points);
    let unit = spreads.iter().filter(|s| s.deviation > 0.0).map(|s| s.unit).fold(0.0, f64::max);
    let values = points.rows().flat_map(|row| row.iter().zip(&spreads)).map(|(&value, spread)| {
        if spread.deviation > 0.0 { spread.offset(value) * (spread.unit / unit) } else { 0.0 }
    });
    (DMatrix::from_iterator(points.dims(), points.len(), values), unit)
}

fn leading_axes(centred: &DMatrix<f64>, total: f64) -> Vec<DVector<f64>> {
    let dims = centred.nrows();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut random = || DVector::from_fn(dims, |_, _| rng.random::<f64>() - 0.5);
    let mut pending = vec![random(), random()];
    let (mut basis, mut images) = (Vec::<DVector<f64>>::new(), Vec::new());
    let mut axes = Vec::new();

    while basis.len() < MOST_DIRECTIONS {
        let known = basis.len();
        pending.drain(..).for_each(|direction| extend(&mut basis, direction));
        if basis.len() == known {
            break;
        }
        images.extend(scatter_times(centred, &basis[known..]));

        let size = basis.len();
        let projected = DMatrix::from_fn(size, size, |i, j| basis[i].dot(&images[j]) / total);
        let Some(eigen) = SymmetricEigen::try_new(projected, f64::EPSILON, 100 * size) else {
            break;
        };
        let mut order: Vec<usize> = (0..size).collect();
        order.sort_by(|&a, &b| eigen.eigenvalues[b].total_cmp(&eigen.eigenvalues[a]));
        axes.clear();
        for &index in order.iter().take(2) {
            let combine = |vectors: &[DVector<f64>]| -> DVector<f64> {
                vectors.iter().zip(&eigen.eigenvectors.column(index)).map(|(v, &w)| v * w).sum()
            };
            let axis = combine(&basis);
            let residual = combine(&images) / total - &axis * eigen.eigenvalues[index];
            if residual.norm() > TOLERANCE {
                pending.push(residual);
            }
            axes.push(axis);
        }
    }
    axes
}

/// Adds the part of `direction` that the orthonormal `basis` lacks, if there is any.
fn extend(basis: &mut Vec<DVector<f64>>, mut direction: DVector<f64>) {
    let length = direction.norm();
    // The second sweep removes what rounding left behind in the first.
    for known in basis.iter().chain(basis.iter()) {
        direction.axpy(-known.dot(&direction), known, 1.0);
    }
    if direction.norm() > 1e-8 * length {
        basis.push(direction.normalize());
    }
}

/// XᵀX·v for each direction v, in one pass over the points.
fn scatter_times(centred: &DMatrix<f64>, directions: &[DVector<f64>]) -> Vec<DVector<f64>> {
    let mut images = vec![DVector::zeros(centred.nrows()); directions.len()];
    for point in centred.column_iter() {
        for (direction, image) in directions.iter().zip(&mut images) {
            image.axpy(point.dot(direction), &point, 1.0);
        }
    }
    images
}
