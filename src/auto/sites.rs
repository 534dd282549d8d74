//! The points as the survey sees them: with no repeated rows, and no rounding.
//!
//! Every test of the survey asks what chance would give among points that fall anywhere. Copies and
//! whole numbers do not fall anywhere, and would pass as tight groups with wide gaps between them.
//! So copies count as one site, and rounded values are spread at random over their step.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::base::error::Result;
use crate::base::{Partition, median};
use crate::data::points::Points;
use crate::spectral::space::Space;

/// How many neighbours the survey reads.
pub const NEIGHBORS: usize = 20;
/// Past this many sites, valleys are sought in a sample, and the rest need only half the neighbours.
pub const MOST_SITES: usize = 10_000;
/// The neighbour that measures the finest spacing: a group of five still has it within itself.
const NEAR: usize = 4;
/// Rounding shows from a step of this share of that spacing.
const SHOWS: f64 = 0.6;
/// The most columns in which rounding shows without repeated rows.
const FEW_COLUMNS: usize = 8;
/// How many rows are read for a typical value.
const SAMPLED: usize = 256;

/// How many neighbours so many sites need.
pub fn neighbors_needed(sites: usize) -> usize {
    (if sites > MOST_SITES { NEIGHBORS / 2 } else { NEIGHBORS }).min(sites - 1)
}

/// Sites are named by their place in [`Sites::space`].
pub struct Sites<'a> {
    given: &'a Space,
    changed: Option<Space>,
    /// An input row at each site.
    pub rows: Vec<u32>,
    /// How many rows each site stands for.
    pub counts: Vec<f64>,
    /// The widest step to which a column is rounded, in the space's unit, if that shows; or 0.
    pub step: f64,
    /// How many columns vary. The others change nothing.
    pub columns: usize,
}

impl<'a> Sites<'a> {
    /// `given` must have its [`neighbors_needed`].
    pub fn of(given: &'a Space) -> Result<Self> {
        let (tree, copies) = (&given.tree, given.copies());
        let counts = vec![1.0; tree.len()];
        let first = tree.points.row(0);
        let varies = |&column: &usize| tree.points.rows().any(|row| row[column] != first[column]);
        let columns = (0..first.len()).filter(varies).count().max(1);
        let rows = tree.row_at.clone();
        let all = Self { given, changed: None, rows, counts, step: 0.0, columns };
        let distinct = match copies.count < tree.len() {
            true => all.gathered(&copies.select(&tree.row_at))?,
            false => all,
        };
        match distinct.rounding() {
            Some(steps) => distinct.spread(&steps),
            None => Ok(distinct),
        }
    }

    pub fn space(&self) -> &Space {
        self.changed.as_ref().unwrap_or(self.given)
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// One site for each part of these sites.
    pub fn gathered(&self, parts: &Partition) -> Result<Self> {
        let mut members = vec![0; parts.count];
        (0..).zip(&parts.part_of).for_each(|(site, &part)| members[part as usize] = site);
        let space = searched(&self.space().tree.points.select(&members), self.given.unit)?;
        let counts = parts.sums(self.counts.iter().copied());
        let order = || space.tree.row_at.iter().map(|&part| part as usize);
        let rows = order().map(|part| self.rows[members[part] as usize]).collect();
        let counts = order().map(|part| counts[part]).collect();
        Ok(Self { changed: Some(space), rows, counts, ..*self })
    }

    /// The number of rows at a typical site.
    pub fn typical_count(&self) -> f64 {
        median(&mut self.counts.clone())
    }

    /// The median distance to the neighbour of this rank, or to the last there is.
    pub fn spacing(&self, rank: usize) -> f64 {
        let rank = rank.min(neighbors_needed(self.len()));
        let distances = self.sampled_distances();
        median(&mut distances.map(|away| *away[..rank].last().unwrap_or(&1.0)).collect::<Vec<_>>())
    }

    /// The number of directions in which sites have their first `rank` neighbours, by maximum
    /// likelihood (Levina and Bickel, 2004). In `d` of them, a distance grows as the `d`th root of
    /// its rank.
    pub fn dimension(&self, rank: usize) -> f64 {
        let last = rank.min(neighbors_needed(self.len())).saturating_sub(1);
        let growth = |away: &[f64]| away[..last].iter().map(|near| (away[last] / near).ln()).sum();
        let growths: Vec<f64> = self.sampled_distances().map(growth).collect();
        let estimate = (last * growths.len()) as f64 / growths.iter().sum::<f64>();
        estimate.max(1.0).min(self.columns as f64)
    }

    fn sampled_distances(&self) -> impl Iterator<Item = &[f64]> {
        let sampled = (0..self.len()).step_by(self.len().div_ceil(4 * SAMPLED));
        sampled.map(|site| self.space().neighbors.distances(site))
    }

    /// Each column's step, if any is wide enough to part neighbours.
    fn rounding(&self) -> Option<Vec<f64>> {
        let points = &self.given.tree.points;
        let repeats = self.len() < points.len();
        // Two or three piles are too few to show a grid. Dots that a hand has spaced evenly share
        // their heights too, but chance would have put some of them close together.
        if self.len() <= 3 || (!repeats && self.is_even()) {
            return None;
        }
        // Among many columns the others blur each one's steps, unless most rows repeat.
        if self.columns > FEW_COLUMNS && 2 * self.len() > points.len() {
            return None;
        }
        let fewest_levels = if repeats { 2 } else { 3 };
        let stride = points.len().div_ceil(SAMPLED);
        let values = |column| points.rows().step_by(stride).map(|row| row[column]).collect();
        let steps = (0..points.dims()).map(|column| step(values(column), fewest_levels));
        let steps: Vec<f64> = steps.collect();
        let spacing = SHOWS * self.spacing(NEAR.min(2 * self.columns));
        steps.iter().any(|&step| step > spacing).then_some(steps)
    }

    /// Whether hardly any site is much closer to a neighbour than is usual. Along a line the later
    /// neighbours show that too, and are not upset by one shaky dot.
    fn is_even(&self) -> bool {
        let is_even_at = |rank: usize, share: f64| {
            let (near, rank) = (share * self.spacing(rank), rank.min(self.len() - 1));
            let close = self.sampled_distances().filter(|away| away[rank - 1] < near).count();
            20 * close <= self.sampled_distances().count()
        };
        is_even_at(1, 0.5) || (self.dimension(2 * NEAR) < 1.5 && is_even_at(NEAR, 0.7))
    }

    /// A site for each row, anywhere among the values that would be rounded to it.
    fn spread(&self, steps: &[f64]) -> Result<Self> {
        let given = self.given;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let cells = given.tree.points.data().iter().zip(steps.iter().cycle());
        let data = cells.map(|(value, step)| value + step * rng.random::<f64>()).collect();
        let space = searched(&Points::unchecked(data, steps.len()), given.unit)?;
        let rows = space.tree.row_at.iter().map(|&at| given.tree.row_at[at as usize]).collect();
        let (counts, step) =
            (vec![1.0; given.tree.len()], steps.iter().copied().fold(0.0, f64::max));
        Ok(Self { changed: Some(space), rows, counts, step, ..*self })
    }
}

/// A space of these points, with their [`neighbors_needed`].
pub fn searched(points: &Points, unit: f64) -> Result<Space> {
    let mut space = Space::in_unit(points, unit);
    space.find_neighbors(neighbors_needed(points.len()))?;
    Ok(space)
}

/// The step between a column's levels, if they repeat and most are one step apart; or else 0.
fn step(mut values: Vec<f64>, fewest_levels: usize) -> f64 {
    let rows = values.len();
    values.sort_unstable_by(f64::total_cmp);
    values.dedup();
    if values.len() < fewest_levels || 2 * values.len() > rows {
        return 0.0;
    }
    let steps = || values.windows(2).map(|pair| pair[1] - pair[0]);
    let least = steps().fold(f64::INFINITY, f64::min);
    let single = steps().filter(|&step| step < 1.1 * least).count();
    if 2 * single + 1 >= values.len() { least } else { 0.0 }
}
