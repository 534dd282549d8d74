//! Spectral clustering in seven steps, as a lecture writes it (von Luxburg, 2007).
//!
//! It takes n² memory and n³ time, and checks nothing. The engine is tested against it.
//!
//! ```
//! use spectral_playground::{Graph, Laplacian, Points, textbook};
//!
//! let points = Points::from_rows(&[[0.0], [1.0], [2.0], [6.0], [7.0], [8.0]])?;
//! let labels = textbook::cluster(&points, Graph::rbf(1.0), Laplacian::Symmetric, 2)?;
//! assert_eq!(labels, [0, 0, 0, 1, 1, 1]);
//! # Ok::<(), spectral_playground::Error>(())
//! ```

use nalgebra::{DMatrix, DVector};

use super::graph::Graph;
use super::options::Laplacian;
use crate::base::error::Result;
use crate::data::points::Points;
use crate::kmeans::{KMeansOptions, kmeans};

/// A dense matrix.
pub type Matrix = DMatrix<f64>;

/// The whole method. A network starts at step 3, with its adjacency matrix as `W`.
pub fn cluster(points: &Points, graph: Graph, kind: Laplacian, k: usize) -> Result<Vec<u32>> {
    let w = weights(&distances(points), graph);
    let d = degrees(&w);
    let (_, u) = eigenpairs(laplacian(&w, &d, kind));
    labels(&embedding(&u, &d, kind, k))
}

/// Step 1: the distance between every two points.
pub fn distances(points: &Points) -> Matrix {
    Matrix::from_fn(points.len(), points.len(), |i, j| {
        let differences = points.row(i).iter().zip(points.row(j)).map(|(a, b)| a - b);
        differences.map(|difference| difference * difference).sum::<f64>().sqrt()
    })
}

/// Step 2: the weights `W`, which are large between near points. No point is linked to itself.
///
/// # Panics
///
/// If the graph leaves a setting to its default. A [result](crate::Clustering::graph)'s never does.
pub fn weights(distances: &Matrix, graph: Graph) -> Matrix {
    log_weights(distances, graph).map(f64::exp)
}

/// The logarithms of the [`weights`], which do not underflow for a far outlier.
pub fn log_weights(d: &Matrix, graph: Graph) -> Matrix {
    let n = d.nrows();
    let nearest: Vec<Vec<usize>> = (0..n).map(|i| nearest_first(d, i)).collect();
    let chose = |i: usize, j: usize, count: usize| f64::from(nearest[i][..count].contains(&j));
    let mut log_w = match graph {
        Graph::Rbf { scale: Some(s), .. } => d.map(|d| -0.5 * (d / s).powi(2)),
        Graph::Local { neighbors: Some(rank), factor: Some(factor) } => {
            let r: Vec<f64> = (0..n).map(|i| factor * reach(d, i, &nearest[i], rank)).collect();
            Matrix::from_fn(n, n, |i, j| -d[(i, j)].powi(2) / (r[i] * r[j]))
        }
        Graph::Knn { neighbors: Some(count) } => {
            Matrix::from_fn(n, n, |i, j| ((chose(i, j, count) + chose(j, i, count)) / 2.0).ln())
        }
        Graph::Mutual { neighbors: Some(count) } => {
            Matrix::from_fn(n, n, |i, j| (chose(i, j, count) * chose(j, i, count)).ln())
        }
        Graph::Epsilon { radius: Some(radius) } => d.map(|d| f64::from(d <= radius).ln()),
        _ => panic!("{graph:?} leaves a setting open"),
    };
    log_w.fill_diagonal(f64::NEG_INFINITY);
    log_w
}

/// Optional: a weak link between all pairs, which adds `amount` mean degrees to each degree.
pub fn regularized(w: &Matrix, amount: f64) -> Matrix {
    let mut linked = w.add_scalar(amount * degrees(w).mean() / (w.nrows() - 1) as f64);
    linked.fill_diagonal(0.0);
    linked
}

/// Step 3: the degrees, each the sum of a point's weights. `D` has them on its diagonal.
pub fn degrees(w: &Matrix) -> DVector<f64> {
    w.column_sum()
}

/// Step 4: the Laplacian `D − W`, or `D^−½ (D − W) D^−½`. The random walk's `D⁻¹ (D − W)` is not
/// symmetric, but has the same eigenvalues as the second, so that serves for both.
pub fn laplacian(w: &Matrix, degrees: &DVector<f64>, kind: Laplacian) -> Matrix {
    let l = Matrix::from_diagonal(degrees) - w;
    let scales = degrees.map(inverse_root);
    match kind {
        Laplacian::Unnormalized => l,
        _ => l.map_with_location(|i, j, entry| scales[i] * entry * scales[j]),
    }
}

/// Step 5: the eigenvalues from the lowest up, and their eigenvectors as columns.
pub fn eigenpairs(laplacian: Matrix) -> (Vec<f64>, Matrix) {
    // Entries this small change nothing, and their squares would underflow in the decomposition.
    let tiny = 1e-40 * laplacian.amax();
    let eigen =
        laplacian.map(|entry| if entry.abs() < tiny { 0.0 } else { entry }).symmetric_eigen();
    let mut order: Vec<usize> = (0..laplacian.nrows()).collect();
    order.sort_by(|&a, &b| eigen.eigenvalues[a].total_cmp(&eigen.eigenvalues[b]));
    let values = order.iter().map(|&at| eigen.eigenvalues[at].max(0.0)).collect();
    (values, eigen.eigenvectors.select_columns(&order))
}

/// Step 6: each point's row of the first `k` eigenvectors is its new position.
pub fn embedding(vectors: &Matrix, degrees: &DVector<f64>, kind: Laplacian, k: usize) -> Matrix {
    let mut rows = vectors.columns(0, k).into_owned();
    for (mut row, &degree) in rows.row_iter_mut().zip(degrees) {
        row *= match kind {
            Laplacian::Symmetric => inverse_root(row.norm_squared()),
            Laplacian::RandomWalk => inverse_root(degree),
            Laplacian::Unnormalized => 1.0,
        };
    }
    rows
}

/// Step 7: k-means on the new positions.
pub fn labels(embedding: &Matrix) -> Result<Vec<u32>> {
    let k = embedding.ncols();
    let rows = Points::new(embedding.transpose().as_slice().to_vec(), k)?;
    Ok(kmeans(&rows, &KMeansOptions::new(k))?.labels)
}

/// `1/√x`. What has no size, such as the degree of a point with no links, is left as it is.
fn inverse_root(x: f64) -> f64 {
    if x > 0.0 { x.sqrt().recip() } else { 1.0 }
}

/// The other points by their distance from `i`. Of equally distant ones, the earlier comes first.
fn nearest_first(d: &Matrix, i: usize) -> Vec<usize> {
    let mut others: Vec<usize> = (0..d.nrows()).filter(|&j| j != i).collect();
    others.sort_by(|&a, &b| d[(i, a)].total_cmp(&d[(i, b)]));
    others
}

/// The distance to the neighbour of this rank. If that is a copy, only distinct points count.
fn reach(d: &Matrix, i: usize, nearest: &[usize], rank: usize) -> f64 {
    let is_distinct = |&&j: &&usize| d[(i, j)] > 0.0 && (0..j).all(|earlier| d[(earlier, j)] > 0.0);
    match d[(i, nearest[rank - 1])] {
        0.0 => nearest.iter().filter(is_distinct).take(rank).last().map_or(1.0, |&j| d[(i, j)]),
        distance => distance,
    }
}
