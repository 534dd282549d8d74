//! Counts the points that a plot of the embedding draws on top of each other.

use crate::base::Mistake;
use crate::base::check::require;
use crate::base::error::Result;
use crate::data::points::{Points, squared_distance, widen};

/// Points coincide within the plot's extent, origin included, divided by this: about a pixel.
const CELLS: usize = 200;

/// Points on one spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pile {
    /// The first of them.
    pub point: usize,
    /// How many they are.
    pub count: usize,
}

/// The result of [`piles`].
#[derive(Clone, Debug)]
pub struct Piles {
    /// How many spots have a point.
    pub places: usize,
    /// The piles worth a label, largest first: those of two or more that hold 2% of the points.
    pub largest: Vec<Pile>,
}

/// Each point in the plane joins an earlier one that is as good as on it, or starts a pile.
pub fn piles(points: &Points) -> Result<Piles> {
    let given = points.dims();
    require(given == 2, Mistake::BadPlot { what: "a column for each axis", needed: 2, given })?;
    let (mut low, mut high) = ([0.0; 2], [0.0; 2]);
    points.rows().for_each(|row| widen(&mut low, &mut high, row));
    let reach = (high[0] - low[0]).max(high[1] - low[1]) / CELLS as f64;
    let side = CELLS + 3;
    let mut grid: Vec<Option<usize>> = vec![None; side * side];
    let mut found: Vec<Pile> = Vec::new();
    for (point, row) in points.rows().enumerate() {
        let [x, y] = [0, 1].map(|axis| 1 + CELLS.min(((row[axis] - low[axis]) / reach) as usize));
        let around = (0..9).filter_map(|at| grid[(y + at / 3 - 1) * side + x + at % 3 - 1]);
        let near =
            |&pile: &usize| squared_distance(row, points.row(found[pile].point)) <= reach * reach;
        match grid[y * side + x].or_else(|| around.clone().find(near)) {
            Some(pile) => found[pile].count += 1,
            None => {
                grid[y * side + x] = Some(found.len());
                found.push(Pile { point, count: 1 });
            }
        }
    }
    let places = found.len();
    found.retain(|pile| pile.count >= 2.max(points.len() / 50));
    found.sort_unstable_by_key(|pile| (std::cmp::Reverse(pile.count), pile.point));
    Ok(Piles { places, largest: found })
}
