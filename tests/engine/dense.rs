//! The definitions, written out with no regard for speed.

use nalgebra::DMatrix;
use spectral_playground::{Graph, Laplacian, Points};

fn distances(points: &Points) -> Vec<Vec<f64>> {
    let between = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f64>();
    points.rows().map(|a| points.rows().map(|b| between(a, b).sqrt()).collect()).collect()
}

/// Logarithms of the weights of a resolved graph.
fn log_weights(points: &Points, graph: Graph) -> DMatrix<f64> {
    let (n, distance) = (points.len(), distances(points));
    let nearest = |i: usize| {
        let mut others: Vec<usize> = (0..n).filter(|&j| j != i).collect();
        others.sort_by(|&a, &b| distance[i][a].total_cmp(&distance[i][b]));
        others
    };
    let nearest: Vec<Vec<usize>> = (0..n).map(nearest).collect();
    let firsts: Vec<bool> = (0..n).map(|j| !distance[j][..j].contains(&0.0)).collect();
    let reach = |i: usize, rank: usize| match distance[i][nearest[i][rank - 1]] {
        0.0 => {
            let distinct = nearest[i].iter().filter(|&&j| firsts[j] && distance[i][j] > 0.0);
            distinct.take(rank).last().map_or(1.0, |&j| distance[i][j])
        }
        away => away,
    };
    DMatrix::from_fn(n, n, |i, j| match graph {
        _ if i == j => f64::NEG_INFINITY,
        Graph::Rbf { scale: Some(scale), .. } => -0.5 * (distance[i][j] / scale).powi(2),
        Graph::Local { neighbors: Some(rank), factor: Some(factor) } => {
            -(distance[i][j] / factor).powi(2) / (reach(i, rank) * reach(j, rank))
        }
        Graph::Knn { neighbors: Some(count) } => {
            let chose = |i: usize, j: usize| f64::from(nearest[i][..count].contains(&j));
            f64::midpoint(chose(i, j), chose(j, i)).ln()
        }
        _ => panic!("{graph:?} is not resolved"),
    })
}

/// The random walk's transition matrix.
pub fn walk(points: &Points, graph: Graph) -> DMatrix<f64> {
    let mut walk = log_weights(points, graph);
    for mut row in walk.row_iter_mut() {
        let top = row.max();
        row.apply(|value| *value = (*value - top).exp());
        row /= row.sum();
    }
    walk
}

/// Every eigenvalue, ascending.
pub fn eigenvalues(points: &Points, graph: Graph, laplacian: Laplacian) -> Vec<f64> {
    let matrix = if laplacian == Laplacian::Unnormalized {
        let weights = log_weights(points, graph).map(f64::exp);
        DMatrix::from_diagonal(&weights.column_sum()) - weights
    } else {
        let roots = walk(points, graph).map(f64::sqrt);
        DMatrix::identity(points.len(), points.len()) - roots.component_mul(&roots.transpose())
    };
    // Entries this small change nothing, and their squares would underflow in the decomposition.
    let matrix = matrix.map(|entry| if entry.abs() < 1e-40 { 0.0 } else { entry });
    let mut values = ascending(&matrix);
    if laplacian == Laplacian::Unnormalized && values[1] < 1e-6 {
        let tiny = tiny_eigenvalues(&matrix);
        values[..tiny.len()].copy_from_slice(&tiny);
    }
    // Exactly so, whereas the decomposition rounds it by 1e-15 of the largest degree.
    values[0] = 0.0;
    values
}

fn ascending(matrix: &DMatrix<f64>) -> Vec<f64> {
    let mut values: Vec<f64> = matrix.symmetric_eigenvalues().iter().map(|v| v.max(0.0)).collect();
    values.sort_by(f64::total_cmp);
    values
}

/// With degrees in the hundreds, rounding alone passes 1e-12. Taking `(Lf)ᵢ = Σ wᵢⱼ(fᵢ − fⱼ)` on the
/// span of the lowest eigenvectors does not have that error.
fn tiny_eigenvalues(laplacian: &DMatrix<f64>) -> Vec<f64> {
    let (n, eigen) = (laplacian.nrows(), laplacian.clone().symmetric_eigen());
    let low: Vec<usize> = (0..n).filter(|&at| eigen.eigenvalues[at] < 1e-5).collect();
    let f = eigen.eigenvectors.select_columns(&low);
    let images = DMatrix::from_fn(n, low.len(), |i, column| {
        (0..n).map(|j| laplacian[(j, i)] * (f[(j, column)] - f[(i, column)])).sum()
    });
    ascending(
        &(f.transpose() * images).map(|entry: f64| if entry.abs() < 1e-40 { 0.0 } else { entry }),
    )
}
