//! `W`, `D` and the Laplacian at the size of a picture.

use super::links::{MOST_SOURCES, Weights, spread};
use crate::base::Rows;
use crate::base::error::Result;
use crate::session::Session;
use crate::spectral::options::{Laplacian, Options};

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

impl Session {
    /// The matrices in input order, or sorted by `labels`.
    pub fn heat_maps(&mut self, options: &Options, labels: Option<&[u32]>) -> Result<HeatMaps> {
        let count = self.points().len();
        let mut order: Vec<u32> = (0..count as u32).collect();
        if let Some(labels) = labels {
            let parts = self.parts(labels)?;
            order = Rows::collect(parts.count, parts.part_of.into_iter().zip(0..)).items;
        }
        let bins = count.min(MOST_BINS);
        let members = |bin: usize| &order[spread(bin, bins, count)..spread(bin + 1, bins, count)];
        let mut bin_of = vec![0; count];
        (0..bins).for_each(|bin| members(bin).iter().for_each(|&row| bin_of[row as usize] = bin));

        let log_masses = &self.spectrum_behind(options)?.log_masses;
        let own_share = if options.laplacian == Laplacian::RandomWalk { 1.0 } else { 0.5 };
        let (affinity, _) = self.choice(options)?;
        let graph = Weights::new(self, affinity)?;
        let (mut weights, mut laplacian) = (vec![0.0; bins * bins], vec![0.0; bins * bins]);
        let (mut degrees, mut diagonal) = (vec![0.0; bins], vec![0.0; bins]);
        let sizes: Vec<f64> = (0..bins).map(|bin| members(bin).len() as f64).collect();
        for (bin, members) in (0..bins).map(members).enumerate() {
            let taken = members.len().min(MOST_SOURCES / bins);
            for point in (0..taken).map(|at| members[spread(at, taken, members.len())] as usize) {
                for (other, depth) in graph.of(point) {
                    let (own, theirs) = (log_masses[point], log_masses[other as usize]);
                    let log_mass = own_share * own + (1.0 - own_share) * theirs;
                    let column = bin_of[other as usize];
                    let share = |log_mass: f64| (-depth - log_mass).exp() / taken as f64;
                    degrees[bin] += share(0.0);
                    diagonal[bin] += share(own);
                    weights[bin * bins + column] += share(0.0) / sizes[column];
                    laplacian[bin * bins + column] -= share(log_mass) / sizes[column];
                }
            }
        }
        Ok(HeatMaps { order, weights, degrees, laplacian, diagonal, sampled: count > MOST_SOURCES })
    }
}
