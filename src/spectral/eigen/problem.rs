//! The part of the spectrum that has to be searched for: all but one zero for each component.

use nalgebra::DMatrix;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Pairs, dense};
use crate::base::columns::{Column, dot, orthonormalize, random};
use crate::base::error::Result;
use crate::spectral::graph::Matrix;

pub struct Problem<'a> {
    pub matrix: &'a Matrix,
    /// How many eigenpairs to find.
    pub wanted: usize,
    /// The components' null vectors, which do not overlap and so share one column.
    nulls: &'a [f64],
    /// The stretches of places that lie in one component: long ones, since places follow space.
    runs: Vec<(usize, std::ops::Range<usize>)>,
    rng: Xoshiro256PlusPlus,
}

impl<'a> Problem<'a> {
    pub fn new(matrix: &'a Matrix, nulls: &'a [f64], wanted: usize) -> Self {
        let mut end = 0;
        let run = |run: &[u32]| {
            end += run.len();
            (run[0] as usize, end - run.len()..end)
        };
        let runs = matrix.components.part_of.chunk_by(u32::eq).map(run).collect();
        // The user's seed is for k-means: eigenvectors are the same for every seed.
        Self { matrix, wanted, nulls, runs, rng: Xoshiro256PlusPlus::seed_from_u64(0) }
    }

    /// The dimension of the space to search.
    pub fn room(&self) -> usize {
        self.matrix.len() - self.matrix.components.count
    }

    /// How far an eigenvector may lean towards those not computed, in radians. Among few points,
    /// one that changes sides shows in every figure, and precision costs little.
    pub fn angle(&self) -> f64 {
        3e-3 * (self.matrix.len() as f64 / 2000.0).powi(2).clamp(0.03, 1.0)
    }

    pub fn random(&mut self, count: usize) -> Vec<Column> {
        (0..count).map(|_| random(&mut self.rng, self.matrix.len())).collect()
    }

    /// Removes the null vectors.
    pub fn deflate(&self, columns: &mut [Column]) {
        for column in columns {
            let mut along = vec![0.0; self.matrix.components.count];
            for (component, run) in &self.runs {
                along[*component] += dot(&column[run.clone()], &self.nulls[run.clone()]);
            }
            for (component, run) in &self.runs {
                let (along, nulls) = (along[*component], &self.nulls[run.clone()]);
                column[run.clone()].iter_mut().zip(nulls).for_each(|(x, null)| *x -= along * null);
            }
        }
    }

    /// Orthonormal columns for what `columns` add to `basis` and the null vectors.
    pub fn orthonormalize(&self, basis: &[Column], columns: Vec<Column>) -> Vec<Column> {
        orthonormalize(basis, columns, |columns| self.deflate(columns))
    }

    /// Appends the columns to an orthonormal basis, with random ones for those that add nothing.
    pub fn extend(&mut self, basis: &mut Vec<Column>, mut columns: Vec<Column>) {
        let goal = self.room().min(basis.len() + columns.len());
        while basis.len() < goal {
            basis.extend(self.orthonormalize(basis, columns));
            columns = self.random(goal.saturating_sub(basis.len()));
        }
    }

    /// Decomposes the whole matrix, which is quickest when much of its spectrum is wanted.
    pub fn solve_densely(&self) -> Result<Pairs> {
        let size = self.matrix.len();
        let unit = |at: usize| (0..size).map(|row| f64::from(row == at)).collect();
        let identity: Vec<Column> = (0..size).map(unit).collect();
        let mut whole = DMatrix::from_vec(size, size, self.matrix.multiply(&identity).concat());
        // Lifting the null vectors above the spectrum keeps them apart from tiny eigenvalues.
        let lift = 3.0 * whole.diagonal().max();
        let component = &self.matrix.components.part_of;
        for (row, column) in (0..size).flat_map(|row| (0..=row).map(move |column| (row, column))) {
            if component[row] == component[column] {
                whole[(row, column)] += lift * self.nulls[row] * self.nulls[column];
            }
        }
        let (mut values, vectors) = dense::decompose(whole)?;
        values.truncate(self.wanted);
        let vectors = vectors.as_slice().chunks(size).take(self.wanted).map(Vec::from).collect();
        Ok(Pairs { values, vectors })
    }
}
