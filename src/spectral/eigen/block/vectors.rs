//! The block of vectors, and the ways in which a round changes it.

use nalgebra::DMatrix;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use wide::f32x4;

use super::filter::Filter;
use super::panel::{self, Panel};
use super::ritz::{NOISE, Ritz, TOLERANCE};
use super::single::{Known, Single};
use super::two_grid::{self, TwoGrid};
use crate::base::error::Result;
use crate::base::linalg::columns::{Column, inner, product};
use crate::base::linalg::{Pairs, dense};
use crate::spectral::eigen::problem::Problem;

/// The least eigenvalue of a scaled Gram matrix that single precision can be trusted with.
const INDEPENDENT: f64 = 1e-5;

pub struct Vectors<'a, const Q: usize> {
    matrix: &'a Single,
    /// The first `count` vectors are in use, and any others are zero.
    panels: Vec<Panel<Q>>,
    count: usize,
    /// Each vector's residual after a projection, and at other times room to work in.
    residuals: Vec<Panel<Q>>,
    /// The last move of each vector, if it was a two-grid one.
    moves: Vec<Panel<Q>>,
    /// What the vectors are kept orthogonal to: the null vectors, and then the locked ones.
    known: Vec<Known>,
    /// The last projection's pairs, and the filter that has been applied since, if any.
    ritz: Vec<Ritz>,
    filtered: Option<Filter>,
    /// The greatest eigenvalue of the two-grid inverse times the matrix, as far as is known.
    overshoot: f64,
}

impl<'a, const Q: usize> Vectors<'a, Q> {
    const WIDTH: usize = 4 * Q;

    pub fn random(matrix: &'a Single, count: usize) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let scale = (matrix.len() as f32).sqrt().recip() / i32::MAX as f32;
        let known = vec![matrix.nulls.clone()];
        let panel = |_| {
            let row = |_| panel::row_of(|_| rng.next_u32() as i32 as f32 * scale);
            let mut panel: Panel<Q> = (0..matrix.len()).map(row).collect();
            Known::deflate(&known, &mut panel);
            panel
        };
        let panels: Vec<_> = (0..count / Self::WIDTH).map(panel).collect();
        Self {
            matrix,
            residuals: panels.clone(),
            panels,
            count,
            moves: Vec::new(),
            known,
            ritz: Vec::new(),
            filtered: None,
            overshoot: two_grid::SPECTRUM[1],
        }
    }

    /// Applies a filter to every vector, and tells `on_step` what share of that is done.
    pub fn filter(&mut self, filter: Filter, on_step: &dyn Fn(f64)) {
        self.moves.clear();
        let (mut done, steps) = (0.0, (filter.degree * self.panels.len()) as f64);
        for pair in self.panels.iter_mut().zip(&mut self.residuals) {
            self.matrix.apply(filter, &self.known, pair, &mut || {
                done += 1.0;
                on_step(done / steps);
            });
        }
        self.filtered = Some(filter);
    }

    /// Works out each Ritz vector's next move, given the highest value and the relative `gap` from
    /// the last wanted one to it. Returns `rᵀL⁻¹r` for each residual `r`.
    pub fn aim(&mut self, grid: &TwoGrid, highest: f64, gap: f64) -> Vec<f64> {
        let (low, high) = ((two_grid::SPECTRUM[0] * gap).sqrt(), self.overshoot.sqrt());
        let [step, momentum] = [2.0, high - low].map(|top| (top / (high + low)).powi(2) as f32);
        let mut solved = vec![[f32x4::ZERO; Q]; self.matrix.len()];
        self.moves.resize_with(self.panels.len(), || solved.clone());
        let mut energies = Vec::new();
        for (residuals, moves) in self.residuals.iter().zip(&mut self.moves) {
            grid.solve(&self.matrix.entries, residuals, &mut solved, highest);
            energies.extend(panel::dots(residuals, &solved));
            for (own, solved) in moves.iter_mut().zip(&solved) {
                *own = own.map(|quad| quad * momentum);
                panel::add(own, -step, solved);
            }
        }
        energies
    }

    /// Makes the moves that [`Self::aim`] worked out.
    pub fn advance(&mut self) {
        for (panel, moves) in self.panels.iter_mut().zip(&self.moves) {
            panel.iter_mut().zip(moves).for_each(|(row, by)| panel::add(row, 1.0, by));
            Known::deflate(&self.known, panel);
        }
        self.filtered = None;
    }

    /// Turns the vectors into Ritz vectors, lowest first, unless single precision cannot tell them apart.
    pub fn rayleigh_ritz(&mut self) -> Result<Option<Vec<Ritz>>> {
        let Some(whitening) = self.whitening()? else { return Ok(None) };
        for (panel, images) in self.panels.iter().zip(&mut self.residuals) {
            self.matrix.multiply(panel, images);
        }
        let projected = panel::inner(&self.panels, &self.residuals, self.count);
        let (values, rotation) = dense::decompose(whitening.transpose() * projected * &whitening)?;
        let rotation = whitening * rotation;
        for panels in [&mut self.panels, &mut self.residuals, &mut self.moves] {
            panel::rotate(panels, &rotation);
        }
        let mut ritz = Vec::new();
        let parts = self.panels.iter().zip(&mut self.residuals).zip(values.chunks(Self::WIDTH));
        for ((vectors, residuals), values) in parts {
            panel::subtract(residuals, vectors, values);
            // What lies along locked vectors is their own error, which the last projection takes out.
            Known::deflate(&self.known[1..], residuals);
            let lengths = panel::dots(residuals, residuals).into_iter().map(f64::sqrt);
            ritz.extend(
                values.iter().zip(lengths).map(|(&value, residual)| Ritz { value, residual }),
            );
        }
        self.compare(&mut ritz);
        self.ritz.clone_from(&ritz);
        Ok(Some(ritz))
    }

    /// Learns from the change since the last projection.
    fn compare(&mut self, ritz: &mut [Ritz]) {
        let Some(filter) = self.filtered else {
            let total = |ritz: &[Ritz]| ritz.iter().map(|pair| pair.value).sum::<f64>();
            if total(ritz) > 1.001 * total(&self.ritz) {
                self.overshoot *= 1.3;
                self.moves.clear();
            }
            return;
        };
        // Rounding hides any further fall in a residual, but the filter is known to have caused it.
        let beyond = filter.growth(ritz[ritz.len() - 1].value);
        for (pair, before) in
            ritz.iter_mut().zip(&self.ritz).filter(|(pair, _)| pair.residual < NOISE)
        {
            pair.residual =
                pair.residual.min(before.residual * beyond / filter.growth(before.value));
        }
    }

    /// The weights that make the vectors orthonormal (Stathopoulos and Wu, 2002).
    fn whitening(&mut self) -> Result<Option<DMatrix<f64>>> {
        for _ in 0..4 {
            let gram = panel::inner(&self.panels, &self.panels, self.count);
            let (size, scales) =
                (gram.nrows(), gram.diagonal().map(|square| square.sqrt().recip()));
            let scaled = DMatrix::from_fn(size, size, |i, j| gram[(i, j)] * scales[i] * scales[j]);
            if !scaled.iter().all(|entry| entry.is_finite()) {
                break;
            }
            let (values, vectors) = dense::decompose(scaled)?;
            let length = |j: usize| values[j].max(0.1 * INDEPENDENT).sqrt();
            let weights =
                DMatrix::from_fn(size, size, |i, j| scales[i] * vectors[(i, j)] / length(j));
            if values[0] > INDEPENDENT {
                return Ok(Some(weights));
            }
            // What was swamped comes back with much rounding, which later rounds take out again.
            panel::rotate(&mut self.panels, &weights);
            self.panels.iter_mut().for_each(|panel| Known::deflate(&self.known, panel));
            self.moves.clear();
        }
        Ok(None)
    }

    /// How many eigenvectors are final, and have left the block.
    pub fn locked(&self) -> usize {
        self.known.len() - 1
    }

    /// Takes out the first `count` vectors, which would otherwise soon swamp the others.
    pub fn lock(&mut self, count: usize) {
        if count == 0 {
            return;
        }
        for at in 0..count {
            self.known.push(Known::one(self.vector(at)));
        }
        self.ritz.drain(..count);
        let shift =
            DMatrix::from_fn(self.count, self.count - count, |i, j| f64::from(i == j + count));
        panel::rotate(&mut self.panels, &shift);
        self.count -= count;
        self.panels.truncate(self.count.div_ceil(Self::WIDTH));
        self.residuals.truncate(self.panels.len());
    }

    fn vector(&self, at: usize) -> Vec<f32> {
        self.panels[at / Self::WIDTH]
            .iter()
            .map(|row| panel::values(row)[at % Self::WIDTH])
            .collect()
    }

    /// Projects on the wanted vectors again, in double precision.
    pub fn finish(mut self, problem: &Problem) -> Result<Option<Pairs>> {
        self.residuals.clear();
        self.moves.clear();
        let matrix = self.matrix;
        let locked = self.known[1..].iter().map(|known| matrix.by_place(&known.values));
        // Rounding mixes the vectors of tiny values that are close together, wanted or not.
        let last = self.ritz[problem.wanted - self.locked() - 1].value;
        let is_mixed =
            |pair: &Ritz| (pair.value - last) * TOLERANCE * last.abs() <= 0.01 * NOISE * NOISE;
        let others =
            (0..self.ritz.partition_point(is_mixed)).map(|at| matrix.by_place(&self.vector(at)));
        let vectors: Vec<Column> = locked.chain(others).collect();
        drop(self);
        let basis = problem.space.orthonormalize(&[], vectors);
        if basis.len() < problem.wanted {
            return Ok(None);
        }
        let (mut values, rotation) =
            dense::decompose(inner(&basis, &problem.matrix.multiply(&basis)))?;
        values.truncate(problem.wanted);
        let rotation = rotation.columns(0, problem.wanted).into_owned();
        // Rounding in the vectors still adds its square to each value.
        let clean = NOISE * NOISE * matrix.unit <= TOLERANCE * values[0];
        Ok(clean.then(|| Pairs { values, vectors: product(&basis, &rotation) }))
    }
}
