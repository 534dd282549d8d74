//! Block Lanczos with full reorthogonalisation (Golub and Underwood, 1977).
//!
//! It finds the largest eigenvalues of a symmetric operator. A block of `b` vectors finds up to `b`
//! copies of a repeated eigenvalue, so when it finds that many there may be more, and it says so.

use nalgebra::DMatrix;

use super::columns::{Column, identity, inner, product, project_out};
use super::{Pairs, Subspace, dense};
use crate::base::error::Result;
use crate::base::progress;

const WIDEST_RANGE: f64 = 1e6;

/// The best eigenpairs found, descending.
pub struct Found {
    pub pairs: Pairs,
    /// Whether they are accurate, and none can have been missed.
    pub proven: bool,
}

/// The largest `wanted` eigenpairs of a positive semidefinite operator on vectors of length `size`,
/// or all if there are fewer. Vectors are within `angle` of the truth, unless their values all but tie.
pub fn largest(
    size: usize,
    wanted: usize,
    angle: f64,
    operator: impl Fn(&[Column]) -> Vec<Column>,
) -> Result<Pairs> {
    if size > 3 * wanted + 6 {
        return Ok(solve(&mut Subspace::whole(size), wanted, wanted, angle, operator)?.pairs);
    }
    let negated = -DMatrix::from_vec(size, size, operator(&identity(size)).concat());
    let mut pairs = dense::lowest(negated, wanted)?;
    pairs.values.iter_mut().for_each(|value| *value = -*value);
    Ok(pairs)
}

/// As [`largest`], within a `space` of at least `wanted + 2 · block` dimensions.
pub fn solve(
    space: &mut Subspace,
    wanted: usize,
    block: usize,
    angle: f64,
    operator: impl Fn(&[Column]) -> Vec<Column>,
) -> Result<Found> {
    let longest = (3 * wanted + 30 + 15 * block).min(space.dimension()) / block * block;
    let mut basis = Vec::new();
    let mut next = space.random(block);
    let mut projected = DMatrix::zeros(longest, longest);
    let mut check_at = 2 * wanted + 2 * block;
    loop {
        space.extend(&mut basis, next);
        let (size, newest) = (basis.len(), basis.len() - block);
        next = operator(&basis[newest..]);
        space.deflate(&mut next);
        // In exact arithmetic the product has nothing along older blocks.
        let recent = newest.saturating_sub(block);
        let along = project_out(&basis[recent..], &mut next);
        projected.view_mut((newest, recent), (block, size - recent)).copy_from(&-along.transpose());
        progress::report(size as f64 / (check_at + wanted / 2 + block) as f64);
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
        let converged = converged(&ritz, angle);
        if converged || size >= longest {
            let values = ritz[..wanted].iter().map(|pair| pair.value).collect();
            let vectors = product(&basis, &vectors.columns(0, wanted).into_owned());
            // The largest value brings its rounding to all the others.
            let resolved = ritz[0].value <= WIDEST_RANGE * ritz[wanted - 1].value;
            let proven = converged && resolved && !may_repeat(&ritz[..wanted], block);
            return Ok(Found { pairs: Pairs { values, vectors }, proven });
        }
    }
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
        spread <= 30.0 * blur + 1e-5 * run[0].value
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_of_a_diagonal_are_found_at_any_size_rank_and_multiplicity() {
        let steep = |at: usize| 0.5f64.powi(at as i32);
        let tied = |at: usize| if at < 3 { 2.0 } else { 1.0 / at as f64 };
        let rank_one = |at: usize| f64::from(at == 0);
        for entry in [steep, tied, rank_one] {
            for size in [1, 2, 12, 13, 200] {
                let times = |x: &Column| (0..size).map(|at| entry(at) * x[at]).collect();
                let found = largest(size, 2, 1e-6, |columns| columns.iter().map(times).collect());
                let Pairs { values, vectors } = found.unwrap();
                assert_eq!(values.len(), size.min(2));
                assert!(
                    values.iter().enumerate().all(|(at, value)| (value - entry(at)).abs() < 1e-9)
                );
                assert!(inner(&vectors, &vectors).is_identity(1e-9));
            }
        }
    }
}
