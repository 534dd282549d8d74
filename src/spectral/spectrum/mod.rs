//! A graph's lowest eigenpairs, as functions on the points, and the rows that k-means gets.
//!
//! The solver's unit vectors `u` belong to the symmetric form. The functions are `f = u / √mass`:
//! the eigenvectors of the random walk, or of `D − W`.

mod outliers;

use crate::base::Partition;
use crate::data::points::Points;
use crate::neighbors::Tree;
use crate::spectral::eigen::{Pairs, ZERO};
use crate::spectral::graph::{Kernel, Mass, Matrix, walk};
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
    /// Takes the eigenpairs by place. With a `kernel`, outliers follow their neighbours.
    pub fn new(tree: &Tree, matrix: &Matrix, pairs: Pairs, kernel: Option<&Kernel>) -> Self {
        let steps = kernel.map(|kernel| |place| walk(kernel.links_of(place)));
        Self::ordered(&tree.place_of, matrix, pairs, steps)
    }

    /// The same for any order. `steps` gives the chances of a random walk's step from a place.
    pub fn ordered(
        place_of: &[u32],
        matrix: &Matrix,
        pairs: Pairs,
        steps: Option<impl Fn(usize) -> Vec<(u32, f64)>>,
    ) -> Self {
        let log_masses = matrix.log_masses();
        let mut functions = functions(&pairs, &matrix.masses);
        if let Some(steps) = steps {
            outliers::follow_neighbors(&steps, matrix, &pairs, &mut functions);
        }
        let pieces = pieces(matrix, &pairs.values).select(place_of);
        Self {
            functions: Points::unchecked(functions, pairs.values.len()).select(place_of),
            log_masses: place_of.iter().map(|&place| log_masses[place as usize]).collect(),
            pieces: Partition::renumbered(pieces.part_of.into_iter(), pieces.count).largest_first(),
            values: pairs.values,
        }
    }

    /// The unit eigenvector of the symmetric Laplacian, or of `D − W`, with this rank from 0.
    pub fn unit_vector(&self, rank: usize) -> Vec<f64> {
        let rows = self.functions.rows().zip(&self.log_masses);
        rows.map(|(row, log_mass)| row[rank] * (0.5 * log_mass).exp()).collect()
    }

    /// From the spectrum of `D − W` to that of the graph with `added` on every pair of nodes. Each
    /// eigenvector at right angles to the constant stays one, and its value rises by `added · n`.
    pub fn regularized(mut self, added: f64) -> Self {
        let (nodes, count) = (self.functions.len(), self.values.len());
        let mut data = self.functions.into_data();
        // Rotations gather the zeros' vectors into the first, which is constant on their pieces.
        let zeros = self.values.iter().take_while(|&&value| value < ZERO).count();
        let sum = |data: &[f64], column: usize| data[column..].iter().step_by(count).sum::<f64>();
        for column in 1..zeros {
            let (sin, cos) = sum(&data, column).atan2(sum(&data, 0)).sin_cos();
            for row in data.chunks_mut(count) {
                (row[0], row[column]) =
                    (cos * row[0] + sin * row[column], cos * row[column] - sin * row[0]);
            }
        }
        data.iter_mut().step_by(count).for_each(|value| *value = (nodes as f64).sqrt().recip());
        self.values[1..].iter_mut().for_each(|value| *value += added * nodes as f64);
        Self { functions: Points::unchecked(data, count), pieces: Partition::whole(nodes), ..self }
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
    let Some((groups, coarse)) = &matrix.coarse else { return matrix.components.clone() };
    if matrix.rank_one.is_some() || (zeros <= matrix.components.count && zeros < values.len()) {
        return matrix.components.clone();
    }
    let mut leak = 1e-2 * ZERO;
    let mut pieces = coarse.pieces(leak);
    while pieces.count < zeros && leak < 1e-6 {
        leak *= 3.0;
        pieces = coarse.pieces(leak);
    }
    groups.then(&pieces)
}
