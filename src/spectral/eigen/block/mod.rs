//! Subspace iteration in single precision, for sparse graphs without small separators.
//!
//! A block of [`vectors`], random at first, is improved in rounds of either kind:
//!
//! - A [`filter`] damps the spectrum above the block's own Ritz values (Zhou, Saad, Tiago and
//!   Chelikowsky, 2006). It needs no geometry, and takes about `1/√gap` sparse products in all.
//! - Where the eigenvalues are small, each vector moves against its residual as a [`two_grid`] inverse
//!   sees it, with momentum (Polyak, 1964). That takes as many rounds for any number of nodes.
//!
//! The block has more vectors than are wanted, so repeated eigenvalues are all found. A last
//! projection in double precision squares the error of single precision.

mod filter;
mod panel;
mod ritz;
mod single;
mod two_grid;
mod vectors;

use std::cell::LazyCell;

use self::filter::{Filter, Kind};
use self::ritz::Ritz;
use self::single::Single;
use self::two_grid::TwoGrid;
use self::vectors::Vectors;
use super::problem::Problem;
use crate::base::error::Result;
use crate::base::linalg::Pairs;
use crate::base::progress;

/// With more products than this for each vector, another method is quicker.
const MOST_PRODUCTS: usize = 1500;
const FIRST: Filter = Filter { kind: Kind::Fourth, cutoff: 0.06, degree: 16 };
/// How far a filter may let one vector outgrow the others in them: single precision has to hold
/// the square of this.
const RANGE: f64 = 200.0;
/// A two-grid round costs about this many products, and pays where the block's values end below this.
const ROUND_PRODUCTS: usize = 8;
const SMALL: f64 = 0.0065;

/// How many vectors to carry.
pub fn width(wanted: usize) -> usize {
    if wanted <= 4 { 8 } else { (wanted + 4 + wanted / 4).next_multiple_of(16) }
}

/// The wanted eigenpairs of a matrix with no bulk, or `None` if they are out of this method's reach.
pub fn solve(problem: &Problem) -> Result<Option<Pairs>> {
    if width(problem.wanted) == 8 { iterate::<2>(problem) } else { iterate::<4>(problem) }
}

fn iterate<const Q: usize>(problem: &Problem) -> Result<Option<Pairs>> {
    let matrix = Single::new(problem);
    let grid = LazyCell::new(|| TwoGrid::new(&matrix));
    let mut block = Vectors::<Q>::random(&matrix, width(problem.wanted));
    let mut work = Work { spent: 0, expected: MOST_PRODUCTS / 8 };
    block.filter(FIRST, &mut |share| work.report(FIRST.degree as f64 * share));
    work.spent += FIRST.degree;
    let mut highest = 1.0;
    loop {
        let Some(ritz) = block.rayleigh_ritz()? else { return Ok(None) };
        let before = std::mem::replace(&mut highest, ritz[ritz.len() - 1].value);
        let wanted = &ritz[..problem.wanted - block.locked()];
        let excess = |pair: &Ritz| pair.excess(highest, problem.angle());
        if wanted.iter().all(|pair| excess(pair) <= 1.0) {
            break;
        }
        let last = wanted[wanted.len() - 1].value;
        let steady = highest > 0.7 * before;
        let small = highest < if steady { SMALL } else { 2.5 * SMALL };
        if let Some(grid) = small.then(|| grid.as_ref()).flatten() {
            let gap = (1.0 - last / highest).max(0.01);
            let energies = block.aim(grid, highest, gap);
            let seen =
                wanted.iter().zip(energies).map(|(pair, energy)| pair.by_energy(energy, highest));
            let worst = seen.map(|pair| excess(&pair)).fold(0.0, f64::max);
            if worst <= 1.0 {
                break;
            }
            block.advance();
            work.spent += ROUND_PRODUCTS;
            work.expected = work.spent + ROUND_PRODUCTS * (2.0 * worst.ln()).ceil() as usize;
            work.report(0.0);
        } else {
            // A block within one cluster of eigenvalues needs a cutoff past it.
            let cutoff = highest.max(1.002 * last).min(0.9);
            let kind = if highest > 0.5 * before { Kind::First } else { Kind::Fourth };
            let endless = Filter { kind, cutoff, degree: 2 * MOST_PRODUCTS };
            let degree_for = |pair: &Ritz| endless.until(pair.value, 1.5 * excess(pair)).degree;
            let needed = wanted.iter().map(degree_for).fold(4, usize::max);
            if steady && needed == endless.degree {
                return Ok(None);
            }
            let is_final = |pair: &&Ritz| excess(pair) <= 1.0 && pair.angle(highest) <= 1e-4;
            let locking = wanted.iter().take_while(is_final).count();
            let lowest = &ritz[locking];
            let range = RANGE / lowest.angle(highest).clamp(1e-4, 1.0);
            let filter = Filter { degree: needed.min(3 * work.spent), ..endless };
            let filter = filter.until(lowest.value - lowest.residual, range);
            work.expected = work.spent + needed + if steady { 8 } else { filter.degree };
            block.lock(locking);
            block.filter(filter, &mut |share| work.report(filter.degree as f64 * share));
            work.spent += filter.degree;
        }
        if work.spent > MOST_PRODUCTS {
            return Ok(None);
        }
    }
    block.finish(problem)
}

/// In products for each vector.
struct Work {
    spent: usize,
    expected: usize,
}

impl Work {
    fn report(&self, more: f64) {
        progress::report((self.spent as f64 + more) / self.expected as f64);
    }
}
