//! Each point's nearest other points. Of equally distant points, the earlier row is the nearer.
//!
//! | Points | Search |
//! |---|---|
//! | Many repeated rows | The distinct rows alone, then their [`copies`] |
//! | Few columns | [`nearby`], which proves its answer or hands the point to [`exact`] |
//! | Any other | A [`screen`] in whole numbers |
//!
//! All give what comparing every pair would, so the result never depends on which ran.

mod copies;
mod exact;
mod nearby;
mod screen;
mod spanning;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod tree;

pub use exact::Nearest;
pub use spanning::{Edge, spanning_tree};
pub use tree::{Node, Tree, summarize};

use crate::base::median;
use crate::data::points::{Points, squared_distance};

/// Past this many columns, or neighbours, the screen is quicker than the tree.
const TREE_COLUMNS: usize = 5;
const TREE_NEIGHBORS: usize = 64;
/// With no more queries than this, or rows to search among, the screen would not earn its preparation.
const SCREENED_ROWS: usize = 32;

/// The nearest `count` of every point, nearest first. Points are named by their place in the tree.
pub struct Neighbors {
    pub count: usize,
    places: Vec<u32>,
    distances: Vec<f64>,
}

impl Neighbors {
    /// Needs `count` below the number of points.
    pub fn find(tree: &Tree, count: usize) -> Self {
        let mut found = Self::blank(tree.len(), count);
        if count == 0 {
            return found;
        }
        let few = tree.points.dims() <= TREE_COLUMNS && count <= TREE_NEIGHBORS;
        // The screen would measure every copy that ties for a place; the tree only slows down.
        if copies::count(tree) > if few { tree.len() / 8 } else { count } {
            copies::search(tree, &mut found);
        } else if few {
            nearby::search(tree, &mut found);
        } else {
            screen::search(tree, &mut found);
        }
        found
    }

    fn blank(points: usize, count: usize) -> Self {
        Self { count, places: vec![0; points * count], distances: vec![0.0; points * count] }
    }

    #[inline]
    pub fn of(&self, place: usize) -> &[u32] {
        &self.places[place * self.count..][..self.count]
    }

    #[inline]
    pub fn distances(&self, place: usize) -> &[f64] {
        &self.distances[place * self.count..][..self.count]
    }

    #[inline]
    fn record(&mut self, place: usize, nearest: impl Iterator<Item = (usize, f64)>) {
        let cells = place * self.count..(place + 1) * self.count;
        let slots = self.places[cells.clone()].iter_mut().zip(&mut self.distances[cells]);
        for ((place, distance), (other, away)) in slots.zip(nearest) {
            (*place, *distance) = (other as u32, away);
        }
    }

    /// For each input row, the earliest row that is identical to it.
    pub fn originals(&self, tree: &Tree) -> Vec<u32> {
        let mut originals: Vec<u32> = (0..tree.len() as u32).collect();
        for (place, &row) in tree.row_at.iter().enumerate() {
            if self.distances(place).first() == Some(&0.0) {
                originals[row as usize] = row.min(tree.row_at[self.of(place)[0] as usize]);
            }
        }
        // Rows too close to measure apart may form a chain; its earlier links are already settled.
        for row in 0..originals.len() {
            originals[row] = originals[originals[row] as usize];
        }
        originals
    }

    /// Each place's distance to its `rank`th neighbour. Where copies of the point make that zero,
    /// it is the distance to the `rank`th distinct point instead, or 1 if there is no other.
    pub fn reaches(&self, tree: &Tree, rank: usize) -> Vec<f64> {
        let mut reaches = self.at_rank(tree, rank);
        if !reaches.contains(&0.0) {
            return reaches;
        }
        let originals = self.originals(tree);
        let rows = distinct_rows(&originals);
        let distinct = Tree::new(&tree.points.select(&tree.places_of(&rows)));
        let mut nearest = Nearest::new(rank.min(rows.len() - 1));
        for (row, &original) in originals.iter().enumerate() {
            let place = tree.place_of[row] as usize;
            if reaches[place] > 0.0 {
                continue;
            }
            let own = rows.binary_search(&(row as u32)).map(|at| distinct.place_of[at] as usize);
            reaches[place] = match own {
                Ok(own) => {
                    nearest.search(&distinct, tree.points.row(place), Some(own));
                    nearest.found().last().map_or(1.0, |(_, distance)| distance)
                }
                Err(_) => reaches[tree.place_of[original as usize] as usize],
            };
        }
        reaches
    }

    /// The median distance to the `rank`th neighbour; if that is zero, the median of the reaches.
    pub fn scale(&self, tree: &Tree, rank: usize) -> f64 {
        let scale = median(&mut self.at_rank(tree, rank));
        if scale > 0.0 { scale } else { median(&mut self.reaches(tree, rank)) }
    }

    fn at_rank(&self, tree: &Tree, rank: usize) -> Vec<f64> {
        (0..tree.len()).map(|place| *self.distances(place)[..rank].last().unwrap_or(&0.0)).collect()
    }
}

/// The rows that are their own [original](Neighbors::originals), ascending.
pub fn distinct_rows(originals: &[u32]) -> Vec<u32> {
    (0..originals.len() as u32).filter(|&row| originals[row as usize] == row).collect()
}

/// For each of the `queries`, its nearest row of `among` and the distance to it.
pub fn nearest_rows(among: &Points, queries: &Points) -> Vec<(usize, f64)> {
    if among.dims() > TREE_COLUMNS && among.len().min(queries.len()) > SCREENED_ROWS {
        let both = Points::unchecked([queries.data(), among.data()].concat(), among.dims());
        let mut found = Neighbors::blank(queries.len(), 1);
        screen::search_apart(&Tree::unsorted(both), queries.len(), &mut found);
        let rows = found.places.into_iter().map(|place| place as usize - queries.len());
        return rows.zip(found.distances).collect();
    }
    let tree = Tree::new(among);
    let mut nearest = Nearest::new(1);
    let mut answers = Vec::with_capacity(queries.len());
    for query in queries.rows() {
        nearest.search(&tree, query, None);
        answers.extend(nearest.found().map(|(place, away)| (tree.row_at[place] as usize, away)));
    }
    answers
}

#[inline]
fn distance(tree: &Tree, place: usize, other: usize) -> f64 {
    squared_distance(tree.points.row(place), tree.points.row(other)).sqrt()
}
