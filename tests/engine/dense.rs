//! The textbook's answers, with the extra care that it takes to check an error of 1e-12.

use spectral_playground::textbook::{self, Matrix};
use spectral_playground::{Graph, Laplacian, Points};

pub fn weights(points: &Points, graph: Graph) -> Matrix {
    textbook::weights(&textbook::distances(points), graph)
}

/// The random walk's transition matrix, also where a point's weights all underflow. From a point
/// with no links, the walk goes nowhere.
pub fn walk(points: &Points, graph: Graph) -> Matrix {
    let mut walk = textbook::log_weights(&textbook::distances(points), graph);
    for (at, mut row) in walk.row_iter_mut().enumerate() {
        if row.max() == f64::NEG_INFINITY {
            row[at] = 0.0;
        }
        let top = row.max();
        row.apply(|value| *value = (*value - top).exp());
        row /= row.sum();
    }
    walk
}

/// Every eigenvalue, ascending.
pub fn eigenvalues(points: &Points, graph: Graph, laplacian: Laplacian) -> Vec<f64> {
    let weights = weights(points, graph);
    if laplacian == Laplacian::Unnormalized || textbook::degrees(&weights).min() > 1e-100 {
        return of_weights(&weights, laplacian);
    }
    let roots = walk(points, graph).map(f64::sqrt);
    ascending(
        Matrix::identity(points.len(), points.len()) - roots.component_mul(&roots.transpose()),
    )
}

/// The same for given weights.
pub fn of_weights(weights: &Matrix, laplacian: Laplacian) -> Vec<f64> {
    let matrix = textbook::laplacian(weights, &textbook::degrees(weights), laplacian);
    let mut values = ascending(matrix.clone());
    if laplacian == Laplacian::Unnormalized && values[1] < 1e-6 {
        let tiny = tiny_eigenvalues(&matrix);
        values[..tiny.len()].copy_from_slice(&tiny);
    }
    // Exactly so, whereas the decomposition rounds it by 1e-15 of the largest degree.
    values[0] = 0.0;
    values
}

/// The textbook's step 5 without the eigenvectors, which take most of its time.
fn ascending(matrix: Matrix) -> Vec<f64> {
    let matrix = matrix.map(|entry| if entry.abs() < 1e-40 { 0.0 } else { entry });
    let mut values: Vec<f64> = matrix.symmetric_eigenvalues().iter().map(|v| v.max(0.0)).collect();
    values.sort_by(f64::total_cmp);
    values
}

/// With degrees in the hundreds, rounding alone passes 1e-12. Taking `(Lf)ᵢ = Σ wᵢⱼ(fᵢ − fⱼ)` on the
/// span of the lowest eigenvectors does not have that error.
fn tiny_eigenvalues(laplacian: &Matrix) -> Vec<f64> {
    let (n, (values, vectors)) = (laplacian.nrows(), textbook::eigenpairs(laplacian.clone()));
    let low = values.iter().filter(|&&value| value < 1e-5).count();
    let f = vectors.columns(0, low);
    let images = Matrix::from_fn(n, low, |i, column| {
        (0..n).map(|j| laplacian[(j, i)] * (f[(j, column)] - f[(i, column)])).sum()
    });
    ascending(f.transpose() * images)
}
