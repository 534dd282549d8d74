//! The space that an eigensolver searches: all that is orthogonal to the eigenvectors it knows.

use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::columns::{Column, dot, orthonormalize};
use crate::base::Partition;

pub struct Subspace {
    /// The known unit vectors, which do not overlap and so share one column.
    pub known: Column,
    pub known_count: usize,
    /// Each stretch of rows that lies in one known vector, with the number of that vector.
    pub runs: Vec<(usize, Range<usize>)>,
    rng: Xoshiro256PlusPlus,
}

impl Subspace {
    /// Every vector of this length.
    pub fn whole(size: usize) -> Self {
        Self::orthogonal_to(vec![0.0; size], &Partition { part_of: Vec::new(), count: 0 })
    }

    /// Takes a column that is a unit vector within each of the `parts`.
    pub fn orthogonal_to(known: Column, parts: &Partition) -> Self {
        let mut end = 0;
        let run = |run: &[u32]| {
            end += run.len();
            (run[0] as usize, end - run.len()..end)
        };
        let runs = parts.part_of.chunk_by(u32::eq).map(run).collect();
        // The user's seed is for k-means: eigenvectors are the same for every seed.
        Self { known, known_count: parts.count, runs, rng: Xoshiro256PlusPlus::seed_from_u64(0) }
    }

    pub fn dimension(&self) -> usize {
        self.known.len() - self.known_count
    }

    /// Columns of the right length, not yet [deflated](Self::deflate).
    pub fn random(&mut self, count: usize) -> Vec<Column> {
        let column = |_| self.known.iter().map(|_| self.rng.random::<f64>() - 0.5).collect();
        (0..count).map(column).collect()
    }

    /// Removes what lies along the known vectors.
    pub fn deflate(&self, columns: &mut [Column]) {
        for column in columns {
            let mut along = vec![0.0; self.known_count];
            for (part, run) in &self.runs {
                along[*part] += dot(&column[run.clone()], &self.known[run.clone()]);
            }
            for (part, run) in &self.runs {
                let (along, known) = (along[*part], &self.known[run.clone()]);
                column[run.clone()]
                    .iter_mut()
                    .zip(known)
                    .for_each(|(x, known)| *x -= along * known);
            }
        }
    }

    /// Orthonormal columns for what `columns` add to `basis` and the known vectors.
    pub fn orthonormalize(&self, basis: &[Column], columns: Vec<Column>) -> Vec<Column> {
        orthonormalize(basis, columns, |columns| self.deflate(columns))
    }

    /// Appends the columns to an orthonormal basis, with random ones for those that add nothing.
    pub fn extend(&mut self, basis: &mut Vec<Column>, mut columns: Vec<Column>) {
        let goal = self.dimension().min(basis.len() + columns.len());
        while basis.len() < goal {
            basis.extend(self.orthonormalize(basis, columns));
            columns = self.random(goal.saturating_sub(basis.len()));
        }
    }
}
