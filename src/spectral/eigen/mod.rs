//! The lowest eigenpairs of a Laplacian, each eigenvalue within `1e-12 + 1e-4·λ` of the truth.
//!
//! Each connected component gives a zero, known without any work. For the rest:
//!
//! | Matrix | Method |
//! |---|---|
//! | Small, or most of its spectrum wanted | A [`dense`] decomposition |
//! | Sparse, with an affordable [`cholesky`] factor | [`lanczos`] on its inverse |
//! | Any other | [`lobpcg`], guided by a [`multilevel`] approximate inverse |

mod cholesky;
mod cover;
mod dense;
mod dissection;
mod lanczos;
mod lobpcg;
mod multilevel;
mod problem;

use crate::base::columns::Column;
use cholesky::Cholesky;
use dissection::Dissection;
use multilevel::Multilevel;
use problem::Problem;

use crate::base::error::{Error, Result};
use crate::base::{Mistake, Partition};
use crate::spectral::graph::{Coarse, Matrix};

/// Eigenvalues below this count as zero.
pub const ZERO: f64 = 1e-12;
/// Added to a Laplacian to make it invertible.
const SHIFT: f64 = 1e-13;
/// The most numbers in a factor.
const LARGEST_FILL: usize = 50_000_000;

/// Eigenvalues, ascending, with their orthonormal eigenvectors by place.
#[derive(Default)]
pub struct Pairs {
    pub values: Vec<f64>,
    pub vectors: Vec<Column>,
}

/// About the most bytes that the search for `count` eigenpairs of `points` needs for its vectors.
pub fn bytes(points: usize, count: usize) -> f64 {
    8.0 * points as f64 * 8.0 * lobpcg::width(count) as f64
}

/// The lowest `count` eigenpairs. `coarsen` makes a network if one is needed and the matrix has none.
pub fn lowest(
    matrix: &Matrix,
    count: usize,
    coarsen: impl FnOnce() -> (Partition, Coarse),
) -> Result<Pairs> {
    let components = &matrix.components;
    let nulls = matrix.constants(components);
    let null = |component: u32| {
        let members = nulls.iter().zip(&components.part_of);
        members.map(|(&value, &part)| if part == component { value } else { 0.0 }).collect()
    };
    let zeros = components.count.min(count);
    let mut pairs =
        Pairs { values: vec![0.0; zeros], vectors: (0..zeros as u32).map(null).collect() };
    if zeros < count {
        let found = search(&mut Problem::new(matrix, &nulls, count - zeros), coarsen)?;
        pairs.values.extend(found.values.iter().map(|value| value.max(0.0)));
        pairs.vectors.extend(found.vectors.into_iter().map(with_positive_peak));
    }
    Ok(pairs)
}

fn search(problem: &mut Problem, coarsen: impl FnOnce() -> (Partition, Coarse)) -> Result<Pairs> {
    let matrix = problem.matrix;
    let width = lobpcg::width(problem.wanted);
    if problem.room() <= 3 * width + 24 {
        return problem.solve_densely();
    }
    // The multiplications in one step of LOBPCG, which a factorisation has to earn back.
    let weights =
        matrix.sparse.upper.items.len() + matrix.bulk.as_ref().map_or(0, |bulk| bulk.cost());
    let step = (4.0 * weights as f64 + 20.0 * (width * matrix.len()) as f64) * width as f64;
    if let Some(coarse) = &matrix.coarse {
        return lobpcg::solve(problem, &Multilevel::new(matrix, coarse, step + 1e6));
    }
    let places: Vec<u32> = (0..matrix.len() as u32).collect();
    // Iterating instead would take some tens of steps.
    let budget = (200.0 * weights as f64 + 1000.0 * matrix.len() as f64) * (width + 3) as f64;
    let plan = Dissection::new(&matrix.sparse, &places, matrix.len(), budget);
    let Some(plan) = plan.filter(|plan| plan.fill <= LARGEST_FILL) else {
        return lobpcg::solve(problem, &Multilevel::new(matrix, &coarsen(), step + 1e6));
    };
    let factor = Cholesky::new(plan, &matrix.sparse.diagonal, SHIFT);
    for block in [2, 4] {
        if let Some(mut pairs) = lanczos::solve(problem, block, |columns| factor.solve(columns))? {
            pairs.values.iter_mut().for_each(|value| *value = value.recip() - SHIFT);
            return Ok(pairs);
        }
    }
    lobpcg::solve(problem, &Multilevel::exact(factor))
}

/// An eigenvector's sign is arbitrary; fixing it keeps pictures steady while the scale moves.
fn with_positive_peak(mut vector: Column) -> Column {
    if vector.iter().map(|value| value * value * value).sum::<f64>() < 0.0 {
        vector.iter_mut().for_each(|value| *value = -*value);
    }
    vector
}

fn not_converged() -> Error {
    Mistake::NotConverged.into()
}
