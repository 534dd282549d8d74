//! The search for many columns: whole-number arithmetic rules out nearly every pair, with a proven
//! margin, and only the few that are left are measured exactly.
//!
//! 1. The points are [`rounded`] to 16 bits, where one instruction does eight exact products.
//! 2. A [`sketch`] of each holds its leading principal components. Sketches are no farther apart
//!    than their points, and nearly as far if the points have few real directions.
//! 3. A tree of [`blocks`] over the sketches leads the [`join`] to the pairs that may be near.
//! 4. Those whose sketches are near too go on to the [`shortlists`].
//!
//! Sixteen bits cannot resolve a tight cluster far from the rest. Its points drop out, and are
//! searched for again among only the points around them, on a finer grid.

mod blocks;
mod join;
mod panels;
mod rounded;
mod shortlists;
mod sketch;

use self::blocks::{BLOCK, Blocks};
use self::join::Join;
use self::rounded::{RADIUS, Rounded, distance};
use self::shortlists::Shortlists;
use self::sketch::Sketch;
use super::{Neighbors, Tree};
use crate::base::progress;

/// Some places to find neighbours for, and those that the neighbours are known to be among.
struct Region {
    /// The queries come first.
    places: Vec<u32>,
    queries: usize,
    /// Whether the queries look only among the other places, and not at each other.
    apart: bool,
}

/// Fills `found`.
pub fn search(tree: &Tree, found: &mut Neighbors) {
    let places = (0..tree.len() as u32).collect();
    search_regions(tree, Region { places, queries: tree.len(), apart: false }, found);
}

/// Fills `found` for the first `queries` places, from among the others.
pub fn search_apart(tree: &Tree, queries: usize, found: &mut Neighbors) {
    let places = (0..tree.len() as u32).collect();
    search_regions(tree, Region { places, queries, apart: true }, found);
}

fn search_regions(tree: &Tree, whole: Region, found: &mut Neighbors) {
    let total = whole.queries as f64;
    let mut pending = vec![whole];
    let mut done = 0;
    while let Some(region) = pending.pop() {
        let report = |queries: f64| progress::report((done as f64 + queries) / total);
        let queries = region.queries;
        let finer = region.search(tree, found, &report);
        done += queries - finer.iter().map(|finer| finer.queries).sum::<usize>();
        pending.extend(finer);
    }
}

impl Region {
    /// Records the neighbours that one grid can resolve, and returns regions for the other queries.
    fn search(mut self, tree: &Tree, found: &mut Neighbors, report: &dyn Fn(f64)) -> Vec<Self> {
        // Queries that are apart get whole blocks to themselves, filled up with idle copies.
        let divide = if self.apart { self.queries.next_multiple_of(BLOCK) } else { 0 };
        let filling = std::iter::repeat_n(self.places[0], divide.saturating_sub(self.queries));
        self.places.splice(self.queries..self.queries, filling);

        let (rows, grid) = Rounded::of(&tree.points, &self.places);
        let sketch = Sketch::of(&rows, found.count, grid.error);
        let (blocks, order) = Blocks::new(&sketch.rows, divide);
        let (rows, leading) = (rows.select(&order), sketch.rows.select(&order));
        let places: Vec<u32> = order.iter().map(|&at| self.places[at as usize]).collect();
        let queries = order.iter().map(|&at| (at as usize) < self.queries);
        // Rounding moves both ends of a candidate's distance, and both ends of its rival's.
        let margin = 4.0 * grid.error + sketch.error;
        let mut lists = Shortlists::new(tree, &places, queries, found.count, margin, grid.blur);
        let screened = if sketch.screens { &leading } else { &rows };
        Join::new(&blocks, &leading, screened, &rows, &mut lists, report).run(self.apart);
        let unresolved = lists.finish(found);
        Self::around(unresolved, &rows, &places, divide)
    }

    /// Gathers queries, each given with the distance that its neighbours are within, into regions
    /// well under the present one's radius. The rows before `divide` are no one's neighbours.
    fn around(
        mut queries: Vec<(usize, f64)>,
        rows: &Rounded,
        places: &[u32],
        divide: usize,
    ) -> Vec<Self> {
        let mut regions = Vec::new();
        while let Some(&(center, _)) = queries.first() {
            let away: Vec<f64> = rows.half_squares_from(center).into_iter().map(distance).collect();
            let near: Vec<_> =
                queries.extract_if(.., |query| away[query.0] < RADIUS / 4.0).collect();
            let radius = near.iter().map(|&(at, reach)| away[at] + reach).fold(0.0, f64::max);
            let mut is_other: Vec<bool> = away.iter().map(|&away| away <= radius + 2.0).collect();
            near.iter().for_each(|&(at, _)| is_other[at] = false);
            let others = (divide..places.len()).filter(|&at| is_other[at]);
            let members = near.iter().map(|query| query.0).chain(others);
            regions.push(Self {
                places: members.map(|at| places[at]).collect(),
                queries: near.len(),
                apart: divide > 0,
            });
        }
        regions
    }
}
