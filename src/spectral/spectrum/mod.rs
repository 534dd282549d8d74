//! A graph's lowest eigenpairs, as functions on the points, and the rows that k-means gets.
//!
//! The solver's unit vectors `u` belong to the symmetric form. The functions are `f = u / √mass`:
//! the eigenvectors of the random walk, or of `D − W`.

mod slight;

use crate::base::Partition;
use crate::data::points::Points;
use crate::neighbors::Tree;
use crate::spectral::eigen::{Pairs, ZERO};
use crate::spectral::graph::{Kernel, Mass, Matrix};
use crate::spectral::options::Laplacian;

/// The largest value of a function, so that its square is finite.
const HUGE: f64 = 1e150;

/// Everything is by input row.
pub(crate) struct Spectrum {
    /// Ascending.
    pub values: Vec<f64>,
    /// A row for each point and a column for each eigenvalue.
    pub functions: Points,
    /// The logarithm of each point's degree, or 0 under `D − W`.
    pub log_masses: Vec<f64>,
    /// The practically separate parts of the graph, largest first: one for each zero eigenvalue,
    /// including those past the last computed.
    pub pieces: Partition,
}

impl Spectrum {
    /// Takes the eigenpairs by place. With a `kernel`, slight points follow their neighbours.
    pub fn new(tree: &Tree, matrix: &Matrix, pairs: Pairs, kernel: Option<&Kernel>) -> Self {
        let log_masses = matrix.log_masses();
        let mut functions = functions(&pairs, &matrix.masses);
        if let Some(kernel) = kernel {
            slight::follow_neighbors(kernel, matrix, &pairs, &mut functions);
        }
        let pieces = pieces(matrix, &pairs.values);
        let by_row = tree.place_of.iter().map(|&place| pieces.part_of[place as usize]);
        Self {
            functions: Points::unchecked(functions, pairs.values.len()).select(&tree.place_of),
            log_masses: tree.place_of.iter().map(|&place| log_masses[place as usize]).collect(),
            pieces: Partition::renumbered(by_row, pieces.count).largest_first(),
            values: pairs.values,
        }
    }

    /// The first `k` eigenvectors as the rows that k-means clusters.
    pub fn embedding(&self, k: usize, laplacian: Laplacian) -> Points {
        let mut rows = Vec::with_capacity(self.functions.len() * k);
        for row in self.functions.rows().map(|row| &row[..k]) {
            let scale = match laplacian {
                Laplacian::Symmetric => {
                    row.iter().map(|value| value * value).sum::<f64>().max(1e-300).sqrt().recip()
                }
                _ => 1.0,
            };
            rows.extend(row.iter().map(|value| value * scale));
        }
        Points::unchecked(rows, k)
    }
}

/// `u / √mass`, row by row.
fn functions(pairs: &Pairs, masses: &[Mass]) -> Vec<f64> {
    let mut functions = Vec::with_capacity(masses.len() * pairs.vectors.len());
    for (place, mass) in masses.iter().enumerate() {
        let scale = mass.in_unit(0.0).sqrt().recip().min(HUGE);
        functions.extend(pairs.vectors.iter().map(|vector| vector[place] * scale));
    }
    functions
}

/// Finds as many pieces as there are zero eigenvalues, by cutting ever stronger links.
fn pieces(matrix: &Matrix, values: &[f64]) -> Partition {
    let zeros = values.iter().filter(|&&value| value < ZERO).count();
    let Some((groups, network)) = &matrix.coarse else { return matrix.components.clone() };
    if zeros <= matrix.components.count && zeros < values.len() {
        return matrix.components.clone();
    }
    let mut leak = 1e-2 * ZERO;
    let mut pieces = network.pieces(leak);
    while pieces.count < zeros && leak < 1e-6 {
        leak *= 3.0;
        pieces = network.pieces(leak);
    }
    groups.then(&pieces)
}
