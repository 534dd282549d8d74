//! Block Lanczos with full reorthogonalisation (Golub and Underwood, 1977).
//!
//! It finds the largest eigenvalues `μ` of a function of the Laplacian that falls as `λ` rises. A
//! block of `b` vectors finds up to `b` copies of a repeated eigenvalue, so when it finds that
//! many there may be more, and it gives up rather than guess.

use nalgebra::DMatrix;

use super::problem::Problem;
use super::{Pairs, dense};
use crate::base::columns::{Column, inner, product, project_out};
use crate::base::error::Result;

/// The basis may grow to this many vectors.
pub fn longest_basis(wanted: usize) -> usize {
    3 * wanted + 60
}

/// The largest eigenpairs of `function`, descending, or `None` if they could not be proven.
pub fn solve(
    problem: &mut Problem,
    block: usize,
    function: impl Fn(&[Column]) -> Vec<Column>,
) -> Result<Option<Pairs>> {
    let wanted = problem.wanted;
    let longest = longest_basis(wanted).min(problem.room()) / block * block;
    let mut basis = Vec::new();
    let mut next = problem.random(block);
    let mut projected = DMatrix::zeros(longest, longest);
    let mut check_at = 2 * wanted + 2 * block;
    while basis.len() < longest {
        problem.extend(&mut basis, next);
        let (size, newest) = (basis.len(), basis.len() - block);
        next = function(&basis[newest..]);
        problem.deflate(&mut next);
        // In exact arithmetic the product has nothing along older blocks.
        let recent = newest.saturating_sub(block);
        let along = project_out(&basis[recent..], &mut next);
        projected.view_mut((newest, recent), (block, size - recent)).copy_from(&-along.transpose());
        if size < check_at.min(longest) {
            continue;
        }
        check_at = size + size / 6;
        let (negated, vectors) =
            dense::decompose(projected.view((0, 0), (size, size)).into_owned())?;
        let leftover = inner(&next, &next);
        let ritz: Vec<Ritz> = (0..=wanted)
            .map(|at| {
                let tail = vectors.view((newest, at), (block, 1)).into_owned();
                Ritz { value: -negated[at], residual: tail.dot(&(&leftover * &tail)).abs().sqrt() }
            })
            .collect();
        if converged(&ritz, problem.angle()) {
            let values = ritz[..wanted].iter().map(|pair| pair.value).collect();
            let vectors = product(&basis, &vectors.columns(0, wanted).into_owned());
            return Ok((!may_repeat(&ritz[..wanted], block)).then_some(Pairs { values, vectors }));
        }
    }
    Ok(None)
}

struct Ritz {
    value: f64,
    residual: f64,
}

/// Takes the wanted pairs and the next. A residual over the gap to that one bounds a vector's angle.
fn converged(ritz: &[Ritz], angle: f64) -> bool {
    let next = &ritz[ritz.len() - 1];
    let gap = |pair: &Ritz| (pair.value - next.value - next.residual).max(0.005 * pair.value);
    ritz[..ritz.len() - 1].iter().all(|pair| pair.residual <= angle * gap(pair))
}

/// Whether `block` neighbouring values are too close to tell apart, with a further one wanted.
fn may_repeat(ritz: &[Ritz], block: usize) -> bool {
    ritz[..ritz.len() - 1].windows(block).any(|run| {
        let spread = run[0].value - run[block - 1].value;
        let blur = run.iter().map(|pair| pair.residual).fold(0.0, f64::max);
        spread <= 30.0 * blur + 1e-6 * run[0].value
    })
}
