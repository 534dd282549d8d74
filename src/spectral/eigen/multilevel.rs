//! An approximate inverse of the Laplacian, for graphs too densely linked to factor.
//!
//! Differences within a group of tightly linked nodes die out quickly, and the diagonal handles
//! them. What is constant on each group goes to the groups' network, and so on down, until a
//! network is cheap enough to factor.

use super::SHIFT;
use super::cholesky::{Cholesky, Dissection};
use crate::base::Partition;
use crate::base::linalg::columns::Column;
use crate::spectral::graph::{Coarse, Mass, Matrix, Sparse, constants};

pub struct Multilevel {
    levels: Vec<Level>,
    bottom: Cholesky,
}

struct Level {
    groups: Partition,
    /// Within each group, the unit vector that stands for a constant.
    constants: Vec<f64>,
    inverse_diagonal: Vec<f64>,
    /// What the diagonal alone would do to each group's constant.
    overlap: Vec<f64>,
}

impl Level {
    fn new(groups: Partition, constants: Vec<f64>, diagonal: &[f64]) -> Self {
        let energies = constants.iter().zip(diagonal).map(|(c, entry)| c * c * (entry + SHIFT));
        let overlap = groups.sums(energies).into_iter().map(f64::recip).collect();
        let inverse_diagonal = diagonal.iter().map(|entry| (entry + SHIFT).recip()).collect();
        Self { groups, constants, inverse_diagonal, overlap }
    }
}

impl Multilevel {
    /// Coarsens until factoring takes at most `budget` multiplications.
    pub fn new(matrix: &Matrix, (groups, network): &(Partition, Coarse), budget: f64) -> Self {
        let top = Level::new(groups.clone(), matrix.constants(groups), &matrix.sparse.diagonal);
        let mut levels = vec![top];
        let mut network = network.clone();
        loop {
            let sparse = Sparse::of_coarse(&network);
            let budget = if network.links.is_empty() { f64::INFINITY } else { budget };
            if let Some(plan) = Dissection::new(&sparse, &network.places, matrix.len(), budget) {
                return Self { levels, bottom: Cholesky::new(&plan, &sparse.diagonal, SHIFT) };
            }
            let (groups, coarser) = network.coarsen();
            let mass = |&log_unit: &f64| Mass { factor: 1.0, log_unit };
            let masses: Vec<Mass> = network.log_masses.iter().map(mass).collect();
            let constants = constants(&masses, &groups);
            levels.push(Level::new(groups, constants, &sparse.diagonal));
            network = coarser;
        }
    }

    pub fn solve(&self, columns: &[Column]) -> Vec<Column> {
        self.solve_from(0, columns)
    }

    fn solve_from(&self, depth: usize, columns: &[Column]) -> Vec<Column> {
        let Some(level) = self.levels.get(depth) else { return self.bottom.solve(columns) };
        let restrict =
            |x: &Column| level.groups.sums(x.iter().zip(&level.constants).map(|(x, c)| x * c));
        let restricted: Vec<Column> = columns.iter().map(restrict).collect();
        let solved = self.solve_from(depth + 1, &restricted);
        let extend = |(x, (mut coarse, restricted)): (&Column, (Column, Column))| {
            for (coarse, (sum, overlap)) in
                coarse.iter_mut().zip(restricted.iter().zip(&level.overlap))
            {
                *coarse -= sum * overlap;
            }
            let shared = level.groups.part_of.iter().zip(&level.constants);
            let own = x.iter().zip(&level.inverse_diagonal);
            own.zip(shared)
                .map(|((x, by), (&group, c))| x * by + c * coarse[group as usize])
                .collect()
        };
        columns.iter().zip(solved.into_iter().zip(restricted)).map(extend).collect()
    }
}
