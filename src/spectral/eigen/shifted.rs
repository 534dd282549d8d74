//! The inverse of a regularised Laplacian `S − uuᵀ`, shifted to just under its second eigenvalue.
//!
//! Regularising lifts every eigenvalue but the zero above a floor, the lowest eigenvalue of `S`. In
//! a mesh they crowd there, and only an inverse about the floor itself pulls them apart.
//!
//! No entry of `S` off its diagonal is positive. So for any positive `x`, the floor is at least the
//! least `(Sx)ᵢ/xᵢ` (Collatz and Wielandt), and a shift by that keeps `S` positive definite.
//! Inverse iteration makes the bound tight within a few shifts (Noda, 1971).

use super::SHIFT;
use super::cholesky::{Cholesky, Dissection};
use crate::base::linalg::columns::{Column, dot};
use crate::spectral::graph::Matrix;

const MOST_FACTORS: usize = 6;
const SOLVES_PER_FACTOR: usize = 4;
/// A shift is near enough within this share of the floor, and stays this share under its bound.
const NEAR: f64 = 1e-3;
const MARGIN: f64 = 1e-7;

pub struct Shifted {
    pub shift: f64,
    factor: Cholesky,
    /// The eigenvector of the zero.
    null: Column,
    /// `(S − shift)⁻¹ u`, scaled so that its product with `null` is 1.
    correction: Column,
}

impl Shifted {
    pub fn new(matrix: &Matrix, u: &Column, null: &Column, plan: &Dissection) -> Self {
        let factor_at = |shift: f64| {
            let diagonal: Vec<f64> =
                matrix.sparse.diagonal.iter().map(|entry| entry - shift).collect();
            Cholesky::new(plan, &diagonal, SHIFT)
        };
        // The null vector is positive, and `S` takes it to a multiple of `u`.
        let mut shift = (1.0 - MARGIN) * dot(u, null) * least_ratio(u, null);
        let (mut factor, mut x) = (factor_at(shift), null.clone());
        for _ in 1..MOST_FACTORS {
            let (mut below, mut above) = (0.0, 0.0);
            for _ in 0..SOLVES_PER_FACTOR {
                let y = solve_one(&factor, &x);
                let square = dot(&y, &y);
                (below, above) = (least_ratio(&x, &y), dot(&x, &y) / square);
                x = y.iter().map(|value| (value / square.sqrt()).max(1e-200)).collect();
            }
            if above <= NEAR * shift {
                break;
            }
            shift = (1.0 - MARGIN) * (shift + below - SHIFT);
            factor = factor_at(shift);
        }
        let mut correction = solve_one(&factor, u);
        let along = dot(&correction, null);
        correction.iter_mut().for_each(|value| *value /= along);
        Self { shift, factor, null: null.clone(), correction }
    }

    /// For columns at right angles to the null vector. The solutions must be so too, which settles
    /// the multiple of the correction that the term of rank one adds (Sherman and Morrison).
    pub fn solve(&self, columns: &[Column]) -> Vec<Column> {
        let mut solutions = self.factor.solve(columns);
        for solution in &mut solutions {
            let along = dot(solution, &self.null);
            solution.iter_mut().zip(&self.correction).for_each(|(x, by)| *x -= along * by);
        }
        solutions
    }
}

fn solve_one(factor: &Cholesky, column: &Column) -> Column {
    factor.solve(std::slice::from_ref(column)).remove(0)
}

fn least_ratio(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a / b).fold(f64::INFINITY, f64::min)
}
