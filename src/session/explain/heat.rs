//! `W`, `D` and the Laplacian at the size of a picture.

use super::links::{MOST_SOURCES, spread};
use crate::base::Partition;
use crate::spectral::options::Laplacian;
use crate::spectral::weighted::Weights;

/// Past this many points, neighbouring rows and columns share a bin.
const MOST_BINS: usize = 400;

/// Square matrices, row by row, with a row for each bin. A cell is the mean of its entries.
#[derive(Clone, Debug)]
pub struct HeatMaps {
    /// The points, in the order of the rows.
    pub order: Vec<u32>,
    /// `W`.
    pub weights: Vec<f64>,
    /// The diagonal of `D`.
    pub degrees: Vec<f64>,
    /// The chosen Laplacian without its diagonal. For the random walk, it is `I − D⁻¹W`.
    pub laplacian: Vec<f64>,
    /// That diagonal.
    pub diagonal: Vec<f64>,
    /// Whether the means are over a sample of each bin's rows.
    pub sampled: bool,
}

impl HeatMaps {
    /// With the rows in the order of `parts`.
    pub(super) fn new(
        graph: &Weights,
        log_masses: &[f64],
        kind: Laplacian,
        parts: &Partition,
    ) -> Self {
        let count = log_masses.len();
        let order = parts.members().items;
        let bins = count.min(MOST_BINS);
        let members = |bin: usize| &order[spread(bin, bins, count)..spread(bin + 1, bins, count)];
        let mut bin_of = vec![0; count];
        (0..bins).for_each(|bin| members(bin).iter().for_each(|&row| bin_of[row as usize] = bin));

        let own_share = if kind == Laplacian::RandomWalk { 1.0 } else { 0.5 };
        let (mut weights, mut laplacian) = (vec![0.0; bins * bins], vec![0.0; bins * bins]);
        let (mut degrees, mut diagonal) = (vec![0.0; bins], vec![0.0; bins]);
        let sizes: Vec<f64> = (0..bins).map(|bin| members(bin).len() as f64).collect();
        for (bin, members) in (0..bins).map(members).enumerate() {
            let taken = members.len().min(MOST_SOURCES / bins);
            for point in (0..taken).map(|at| members[spread(at, taken, members.len())] as usize) {
                for (other, log_weight) in graph.logarithms(point) {
                    let (own, theirs) = (log_masses[point], log_masses[other as usize]);
                    let log_mass = own_share * own + (1.0 - own_share) * theirs;
                    let column = bin_of[other as usize];
                    let share = |log_mass: f64| (log_weight - log_mass).exp() / taken as f64;
                    degrees[bin] += share(0.0);
                    diagonal[bin] += share(own);
                    weights[bin * bins + column] += share(0.0) / sizes[column];
                    laplacian[bin * bins + column] -= share(log_mass) / sizes[column];
                }
            }
        }
        let sampled = count > MOST_SOURCES;
        let mut maps = Self { order, weights, degrees, laplacian, diagonal, sampled };
        if graph.added > 0.0 {
            maps.regularize(graph.added, log_masses, own_share);
        }
        maps
    }

    /// Adds a link of this weight between every pair of different points.
    fn regularize(&mut self, added: f64, log_masses: &[f64], own_share: f64) {
        let (bins, count) = (self.degrees.len(), self.order.len());
        let members =
            |bin: usize| &self.order[spread(bin, bins, count)..spread(bin + 1, bins, count)];
        let means = |power: f64| -> Vec<f64> {
            let term = |&point: &u32| (-power * log_masses[point as usize]).exp();
            (0..bins)
                .map(members)
                .map(|bin| bin.iter().map(term).sum::<f64>() / bin.len() as f64)
                .collect()
        };
        let (left, right, inverse) = (means(own_share), means(1.0 - own_share), means(1.0));
        for row in 0..bins {
            self.degrees[row] += added * (count - 1) as f64;
            self.diagonal[row] += added * (count - 1) as f64 * inverse[row];
            for (column, right) in right.iter().enumerate() {
                let own = if row == column { (members(row).len() as f64).recip() } else { 0.0 };
                self.weights[row * bins + column] += added * (1.0 - own);
                self.laplacian[row * bins + column] -=
                    added * (left[row] * right - own * inverse[row]);
            }
        }
    }
}
