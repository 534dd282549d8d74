//! The lowest eigenpairs of a Laplacian, each eigenvalue within `1e-12 + 1e-4·λ` of the truth.
//!
//! Each connected component gives a zero, known without any work. For the rest:
//!
//! | Matrix | Method |
//! |---|---|
//! | Small, or most of its spectrum wanted | A [`dense`] decomposition |
//! | Sparse, with a cheap [`cholesky`] factor, as in the plane | [`lanczos`] on its inverse |
//! | Sparse, with eigenvalues that are not tiny | Iteration on a [`block`] in single precision |
//! | Sparse, with a dearer factor that is still affordable | [`lanczos`] again |
//! | Any other | [`lobpcg`], guided by a [`multilevel`] approximate inverse |

mod block;
mod cholesky;
mod lobpcg;
mod multilevel;
mod problem;
mod shifted;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use std::cell::LazyCell;

use cholesky::{Cholesky, Dissection};
use multilevel::Multilevel;
use problem::Problem;
use shifted::Shifted;

use crate::base::Partition;
use crate::base::error::Result;
pub use crate::base::linalg::Pairs;
use crate::base::linalg::columns::Column;
use crate::base::linalg::lanczos::{self, Found};
use crate::spectral::graph::{Coarse, Matrix};

/// Solves with a Laplacian, exactly or roughly, for each column.
type Inverse<'a> = &'a dyn Fn(&[Column]) -> Vec<Column>;

/// Eigenvalues below this count as zero.
pub const ZERO: f64 = 1e-12;
/// Added to a Laplacian to make it invertible.
const SHIFT: f64 = 1e-13;
/// The most numbers in a factor.
const LARGEST_FILL: usize = 50_000_000;

/// About the most bytes that the search for `count` eigenpairs of `points` needs for its vectors.
pub fn bytes(points: usize, count: usize) -> f64 {
    8.0 * points as f64 * 8.0 * lobpcg::width(count) as f64
}

/// The lowest `count` eigenpairs, ascending, with their vectors by place. `coarsen` makes a coarse
/// graph if one is needed and the matrix has none.
pub fn lowest(
    matrix: &Matrix,
    count: usize,
    coarsen: impl FnOnce() -> (Partition, Coarse),
) -> Result<Pairs> {
    let components = &matrix.components;
    let zeros = components.count.min(count);
    let mut problem = Problem::new(matrix, count - zeros);
    let null = |component: u32| {
        let members = problem.space.known.iter().zip(&components.part_of);
        members.map(|(&value, &part)| if part == component { value } else { 0.0 }).collect()
    };
    let mut pairs =
        Pairs { values: vec![0.0; zeros], vectors: (0..zeros as u32).map(null).collect() };
    if zeros < count {
        let found = search(&mut problem, coarsen)?;
        pairs.values.extend(found.values.iter().map(|value| value.max(0.0)));
        pairs.vectors.extend(found.vectors.into_iter().map(with_positive_peak));
    }
    Ok(pairs)
}

fn search(problem: &mut Problem, coarsen: impl FnOnce() -> (Partition, Coarse)) -> Result<Pairs> {
    let matrix = problem.matrix;
    let width = lobpcg::width(problem.wanted);
    if problem.space.dimension() <= 3 * width + 24 {
        return problem.solve_densely();
    }
    // The multiplications in one step of LOBPCG, which a factorisation has to earn back.
    let weights =
        matrix.sparse.upper.items.len() + matrix.bulk.as_ref().map_or(0, |bulk| bulk.cost());
    let step = (4.0 * weights as f64 + 20.0 * (width * matrix.len()) as f64) * width as f64;
    let descend = |problem: &mut Problem, coarse: &(Partition, Coarse)| {
        let inverse = Multilevel::new(matrix, coarse, step + 1e6);
        lobpcg::solve(problem, &|x| inverse.solve(x))
    };
    if let Some(coarse) = &matrix.coarse {
        return descend(problem, coarse);
    }
    let places: Vec<u32> = (0..matrix.len() as u32).collect();
    let plan = |budget: f64| {
        let plan = Dissection::new(&matrix.sparse, &places, matrix.len(), budget);
        plan.filter(|plan| plan.fill <= LARGEST_FILL)
    };
    // LOBPCG would take some tens of steps.
    let affordable = (200.0 * weights as f64 + 1000.0 * matrix.len() as f64) * (width + 3) as f64;
    if problem.space.dimension() > 8 * block::width(problem.wanted) {
        // Where the two methods break even, filtering takes about √n products.
        let even = weights as f64 * (matrix.len() as f64).sqrt() * (width / 2 + 4) as f64;
        if let Some(plan) = plan(affordable.min(even)) {
            return invert(problem, plan);
        }
        if let Some(pairs) = block::solve(problem)? {
            return Ok(pairs);
        }
    }
    match plan(affordable) {
        Some(plan) => invert(problem, plan),
        None => descend(problem, &coarsen()),
    }
}

/// The largest eigenvalues of the inverse are the lowest of the matrix, and lie far further apart.
fn invert(problem: &mut Problem, plan: Dissection) -> Result<Pairs> {
    let matrix = problem.matrix;
    let double = LazyCell::new(|| Cholesky::new(&plan, &matrix.sparse.diagonal, SHIFT));
    let proven = if let Some(u) = &matrix.rank_one {
        let inverse = Shifted::new(matrix, u, &problem.space.known, &plan);
        of_inverse(problem, inverse.shift - SHIFT, &|x| inverse.solve(x))?
    } else if let Some(single) = Cholesky::grounded(&plan, &matrix.sparse, &problem.space.known) {
        of_inverse(problem, 0.0, &|x| single.solve(x))?
    } else {
        of_inverse(problem, -SHIFT, &|x| double.solve(x))?
    };
    proven.map_or_else(|| lobpcg::solve(problem, &|x| double.solve(x)), Ok)
}

/// The eigenpairs nearest above `shift`, from the inverse about it, if they can be proven.
fn of_inverse(problem: &mut Problem, shift: f64, inverse: Inverse) -> Result<Option<Pairs>> {
    let (wanted, angle) = (problem.wanted, problem.angle());
    // A wider block needs a longer basis, but reads it less often, and proves more repeats.
    let narrowest = (wanted / 12).clamp(2, 8).next_power_of_two();
    for width in [narrowest, 2 * narrowest] {
        let Found { mut pairs, proven } =
            lanczos::solve(&mut problem.space, wanted, width, angle, inverse)?;
        if proven {
            pairs.values.iter_mut().for_each(|value| *value = value.recip() + shift);
            return Ok(Some(pairs));
        }
    }
    Ok(None)
}

/// An eigenvector's sign is arbitrary; fixing it keeps pictures steady while the scale moves.
fn with_positive_peak(mut vector: Column) -> Column {
    if vector.iter().map(|value| value * value * value).sum::<f64>() < 0.0 {
        vector.iter_mut().for_each(|value| *value = -*value);
    }
    vector
}
