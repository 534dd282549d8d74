//! The locally optimal block preconditioned conjugate gradient method (Knyazev, 2001), with the
//! orthonormal basis of Hetmaniuk and Lehoucq (2006).
//!
//! It carries a vector for every wanted eigenvalue, and a few more, so repeated ones are all found.

use std::ops::Range;

use nalgebra::DMatrix;

use super::Inverse;
use super::problem::Problem;
use crate::base::Mistake;
use crate::base::error::Result;
use crate::base::linalg::columns::{Column, dot, inner, orthonormalize, product};
use crate::base::linalg::lanczos::Found;
use crate::base::linalg::{Pairs, dense};
use crate::base::progress;
use crate::spectral::graph::Matrix;

const MOST_STEPS: usize = 1000;
const THIN_STEPS: usize = 40;
const USUAL_STEPS: usize = 10;
/// For a rough matrix, `rᵀL⁻¹r` may be this share of a Ritz value, which is then a few percent off.
const ROUGH_ENERGY: f64 = 0.01;
/// From this share of the mean eigenvalue they crowd together, and a small residual says little.
const CROWDED: f64 = 0.1;

/// How many vectors to carry. The spare ones speed up the last wanted, and show the gap after it.
pub fn width(wanted: usize) -> usize {
    (wanted + 1 + wanted / 8).next_multiple_of(2)
}

pub fn solve(problem: &mut Problem, inverse: Inverse) -> Result<Pairs> {
    let mut basis = start(problem, inverse, width(problem.wanted));
    // A thinner graph has nearly the same eigenvectors, which leaves the whole one little but to prove them.
    let thin = if problem.matrix.rough { None } else { problem.matrix.thinned() };
    if let Some(thin) = &thin {
        basis = improve(problem, thin, inverse, basis, 1..THIN_STEPS)?.pairs.vectors;
    }
    let steps = usize::from(thin.is_none())..MOST_STEPS;
    drop(thin);
    let Found { mut pairs, proven } = improve(problem, problem.matrix, inverse, basis, steps)?;
    pairs.values.truncate(problem.wanted);
    pairs.vectors.truncate(problem.wanted);
    if proven { Ok(pairs) } else { Err(Mistake::NotConverged.into()) }
}

/// Takes a number of `steps` in that range from an orthonormal `basis`, and returns as many pairs.
fn improve(
    problem: &Problem,
    matrix: &Matrix,
    inverse: Inverse,
    mut basis: Vec<Column>,
    steps: Range<usize>,
) -> Result<Found> {
    let (wanted, width) = (problem.wanted, basis.len());
    // The basis holds the current vectors, then the last steps, then the new directions.
    let mut images = matrix.multiply(&basis);
    let mut projected = inner(&basis, &images);
    let mut active = Vec::new();
    let largest = matrix.sparse.diagonal.iter().copied().fold(0.0, f64::max);
    let floor = 2e-13 + 2.0 * f64::EPSILON * largest;
    let mean = matrix.sparse.diagonal.iter().sum::<f64>() / matrix.len() as f64;
    let rough_below = if matrix.rough { CROWDED * mean } else { 0.0 };
    let mut step = 0;
    loop {
        let (mut values, rotation) = dense::decompose(projected.clone())?;
        let kept = vectors_and_steps(&rotation, width, &active);
        basis = product(&basis, &kept);
        images = product(&images, &kept);
        projected = kept.transpose() * &projected * &kept;

        let residual = |at: usize| {
            images[at].iter().zip(&basis[at]).map(|(y, x)| y - values[at] * x).collect()
        };
        let mut residuals: Vec<Column> = (0..width).map(residual).collect();
        problem.space.deflate(&mut residuals);
        let directions = inverse(&residuals);
        let unsettled = |&at: &usize| {
            let energy = dot(&residuals[at], &directions[at]);
            let (value, highest) = (values[at], values[width - 1]);
            let will_do = highest < rough_below && energy <= ROUGH_ENERGY * value;
            at >= wanted
                || !(will_do || settled(value, highest, energy, floor, problem.angle(), step))
        };
        active = (0..width).filter(unsettled).collect();
        let proven = active[0] >= wanted && step >= steps.start;
        step += 1;
        if proven || step == steps.end {
            values.truncate(width);
            basis.truncate(width);
            return Ok(Found { pairs: Pairs { values, vectors: basis }, proven });
        }
        drop(residuals);
        // The steps to come cannot be known. The share of vectors that are settled lags behind.
        let settled_share = 1.0 - active.partition_point(|&at| at < wanted) as f64 / wanted as f64;
        progress::report(settled_share.midpoint(step as f64 / (step + USUAL_STEPS) as f64));

        let chosen = directions.into_iter().enumerate().filter(|(at, _)| active.contains(at));
        let directions =
            problem.space.orthonormalize(&basis, chosen.map(|(_, column)| column).collect());
        let (known, added) = (basis.len(), directions.len());
        images.extend(matrix.multiply(&directions));
        basis.extend(directions);
        let new = inner(&basis, &images[known..]);
        projected.resize_mut(known + added, known + added, 0.0);
        projected.columns_mut(known, added).copy_from(&new);
        projected.rows_mut(known, added).copy_from(&new.transpose());
    }
}

/// A few rounds of inverse iteration, which need no product with the Laplacian itself.
fn start(problem: &mut Problem, inverse: Inverse, width: usize) -> Vec<Column> {
    let mut basis = problem.space.random(width);
    problem.space.deflate(&mut basis);
    for _ in 0..3 {
        let solved = inverse(&std::mem::take(&mut basis));
        basis = problem.space.orthonormalize(&[], solved.clone());
        if basis.len() < width {
            // A tiny eigenvalue has swamped the columns. One at a time, they keep more digits.
            basis.clear();
            solved.into_iter().for_each(|column| problem.space.extend(&mut basis, vec![column]));
        }
    }
    basis
}

/// In the basis' coordinates: the lowest `width` Ritz vectors, then the moves of the active ones.
fn vectors_and_steps(rotation: &DMatrix<f64>, width: usize, active: &[usize]) -> DMatrix<f64> {
    let size = rotation.nrows();
    let mut kept: Vec<Column> =
        rotation.as_slice().chunks(size).take(width).map(Vec::from).collect();
    let step = |&at: &usize| {
        let mut step = kept[at].clone();
        step[..width].fill(0.0);
        step
    };
    let steps = orthonormalize(&kept, active.iter().map(step).collect(), |_| ());
    kept.extend(steps.into_iter().take(size - width));
    DMatrix::from_vec(size, kept.len(), kept.concat())
}

/// Whether a Ritz value is final, given the highest one carried and `rᵀL⁻¹r` for its residual `r`.
///
/// With `g` the relative gap between the two, the value is off by about `energy / g`, and the
/// vector's angle squared is that over `g · highest`.
fn settled(value: f64, highest: f64, energy: f64, floor: f64, angle: f64, step: usize) -> bool {
    // A Ritz value is never too low, so a tiny one needs no further proof.
    if value <= floor {
        return true;
    }
    // In a continuum, vectors come apart slowly or never. The value is within √(energy · value) anyway.
    if step >= 150 && energy <= (5e-5f64).powi(2) * value {
        return true;
    }
    let narrowest = if step < 40 { 1e-3 } else { 5e-3 };
    let gap = (1.0 - value / highest).max(narrowest);
    let error = energy / gap;
    error <= 5e-6 * value + 0.2 * floor && error <= angle * angle * gap * highest + 1e-3 * floor
}
