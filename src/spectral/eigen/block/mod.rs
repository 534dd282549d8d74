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
/// A block whose values are all below this is beyond single precision, and the two-grid inverse.
const TINY: f64 = 1e-4;
/// A vector that leans no more than this can be locked.
const FINAL: f64 = 1e-4;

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
    let block = Vectors::<Q>::random(&matrix, width(problem.wanted));
    let mut search = Search { block, spent: 0, expected: MOST_PRODUCTS / 8, excess: f64::INFINITY };
    search.apply(FIRST);
    let mut highest = 1.0;
    while search.spent <= MOST_PRODUCTS {
        let Some(ritz) = search.block.rayleigh_ritz()? else { break };
        let before = std::mem::replace(&mut highest, ritz[ritz.len() - 1].value);
        let wanted = &ritz[..problem.wanted - search.block.locked()];
        let round = Round { wanted, highest, fall: highest / before, angle: problem.angle() };
        let small = highest < if round.is_steady() { SMALL } else { 2.5 * SMALL };
        let outcome = if highest < TINY {
            Outcome::OutOfReach
        } else if wanted.iter().all(|&pair| round.excess(pair) <= 1.0) {
            Outcome::Converged
        } else if small && let Some(grid) = &*grid {
            search.descend(grid, &round)
        } else {
            search.filter(&round)
        };
        match outcome {
            Outcome::Improved => {}
            Outcome::Converged => return search.block.finish(problem),
            Outcome::OutOfReach => break,
        }
    }
    Ok(None)
}

enum Outcome {
    Improved,
    Converged,
    OutOfReach,
}

/// What a projection has shown.
struct Round<'a> {
    /// The pairs that are wanted and not locked yet, ascending.
    wanted: &'a [Ritz],
    /// The block's highest value, and its ratio to that of the round before.
    highest: f64,
    fall: f64,
    /// How far a vector may lean.
    angle: f64,
}

impl Round<'_> {
    fn excess(&self, pair: Ritz) -> f64 {
        pair.excess(self.highest, self.angle)
    }

    fn last(&self) -> f64 {
        self.wanted[self.wanted.len() - 1].value
    }

    /// Whether the block has about reached the bottom of the spectrum.
    fn is_steady(&self) -> bool {
        self.fall > 0.7
    }
}

struct Search<'a, const Q: usize> {
    block: Vectors<'a, Q>,
    /// In products for each vector: so far, and probably in all.
    spent: usize,
    expected: usize,
    /// The worst excess in the last two-grid round.
    excess: f64,
}

impl<const Q: usize> Search<'_, Q> {
    fn descend(&mut self, grid: &TwoGrid, round: &Round) -> Outcome {
        let gap = (1.0 - round.last() / round.highest).max(0.01);
        let energies = self.block.aim(grid, round.highest, gap);
        let pairs = round.wanted.iter().zip(energies);
        let excesses =
            pairs.map(|(pair, energy)| round.excess(pair.by_energy(energy, round.highest)));
        let excess = excesses.fold(0.0, f64::max);
        // An inverse that falls short understates the errors, and shows it by removing them slowly.
        let [low, high] = two_grid::SPECTRUM;
        let removed = 1.0 - excess / std::mem::replace(&mut self.excess, excess);
        let trust = (removed / (gap * low / high).sqrt()).clamp(0.01, 1.0);
        if excess * excess <= trust {
            return Outcome::Converged;
        }
        self.block.advance();
        self.spent += ROUND_PRODUCTS;
        self.expected = self.spent + ROUND_PRODUCTS * (1.0 + 2.0 * excess.ln()).ceil() as usize;
        progress::report(self.spent as f64 / self.expected as f64);
        Outcome::Improved
    }

    fn filter(&mut self, round: &Round) -> Outcome {
        let Round { wanted, highest, .. } = *round;
        // A block within one cluster of eigenvalues needs a cutoff past it.
        let cutoff = highest.max(1.002 * round.last()).min(0.9);
        let kind = if round.fall > 0.5 { Kind::First } else { Kind::Fourth };
        let endless = Filter { kind, cutoff, degree: 2 * MOST_PRODUCTS };
        let degree_for = |&pair: &Ritz| endless.until(pair.value, 1.5 * round.excess(pair)).degree;
        let needed = wanted.iter().map(degree_for).fold(4, usize::max);
        if round.is_steady() && needed == endless.degree {
            return Outcome::OutOfReach;
        }
        let is_open = |&pair: &Ritz| round.excess(pair) > 1.0 || pair.angle(highest) > FINAL;
        let Some(locking) = wanted.iter().position(is_open) else { return Outcome::Converged };
        self.block.lock(locking);
        let lowest = wanted[locking];
        let range = RANGE / lowest.angle(highest).clamp(FINAL, 1.0);
        let longest = Filter { degree: needed.min(3 * self.spent), ..endless };
        let filter = longest.until(lowest.value - lowest.residual, range);
        self.expected = self.spent + needed + if round.is_steady() { 8 } else { filter.degree };
        self.apply(filter);
        Outcome::Improved
    }

    fn apply(&mut self, filter: Filter) {
        let (spent, expected) = (self.spent as f64, self.expected as f64);
        let report =
            |share: f64| progress::report((spent + share * filter.degree as f64) / expected);
        self.block.filter(filter, &report);
        self.spent += filter.degree;
    }
}
