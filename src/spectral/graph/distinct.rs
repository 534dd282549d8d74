//! Copies of a point have the same Gaussian weights, so a table of ratings or counts needs
//! [`tiles`](super::tiles) only between its distinct rows. Copies are linked to each other by 1.

use super::coarse::Link;
use super::kernel::Kernel;
use super::tiles::{Plan, Tiles};
use crate::base::{Partition, Sets};
use crate::neighbors::{Neighbors, Tree, distinct_rows};

pub struct Distinct {
    tree: Tree,
    /// For each place in this tree, the place of one of its copies in the tree of all the points.
    places: Vec<u32>,
    /// The other way round.
    copies: Partition,
}

impl Distinct {
    /// Whether `distinct` points are few enough among `all` to be weighed alone.
    pub fn pays(distinct: usize, all: usize) -> bool {
        4 * distinct <= all
    }

    /// The distinct points of a tree, where that pays.
    pub fn of(all: &Tree, neighbors: &Neighbors) -> Option<Self> {
        let originals = neighbors.originals(all);
        let by_row = all.places_of(&distinct_rows(&originals));
        if !Self::pays(by_row.len(), all.len()) {
            return None;
        }
        let tree = Tree::new(&all.points.select(&by_row));
        // Numbered in order of first appearance, as `by_row` is.
        let numbers = Partition::renumbered(originals.into_iter(), all.len()).part_of;
        let part_of = all.row_at.iter().map(|&row| tree.place_of[numbers[row as usize] as usize]);
        Some(Self {
            copies: Partition { part_of: part_of.collect(), count: tree.len() },
            places: tree.row_at.iter().map(|&row| by_row[row as usize]).collect(),
            tree,
        })
    }

    /// Lends the plan for the distinct points. The arguments are those of [`Plan::new`], for all.
    pub fn plan<T>(&self, kernel: &Kernel, strongest: &[f64], with: impl FnOnce(Plan) -> T) -> T {
        with(Plan::new(&kernel.among(&self.tree, &self.places), &self.pick(strongest)))
    }

    fn pick<T: Copy>(&self, values: &[T]) -> Vec<T> {
        self.places.iter().map(|&place| values[place as usize]).collect()
    }

    /// The `groups` of all the points, joined so that copies stay together, and the links between them.
    pub fn coarsen(&self, tiles: &Tiles, groups: &Partition) -> (Partition, Vec<Link>) {
        let (mut sets, first) = (Sets::new(groups.count), self.pick(&groups.part_of));
        for (&group, &at) in groups.part_of.iter().zip(&self.copies.part_of) {
            sets.join(group, first[at as usize]);
        }
        let groups = groups.then(&sets.into_partition());
        let own = Partition { part_of: self.pick(&groups.part_of), count: groups.count };
        (groups, tiles.links_between(&own, &self.copies.sizes()))
    }

    /// As [`Tiles::multiply`], for vectors over all the points.
    pub fn multiply(&self, tiles: &Tiles, vectors: &[Vec<f64>]) -> Vec<Vec<f64>> {
        let totals: Vec<_> = vectors.iter().map(|x| self.copies.sums(x.iter().copied())).collect();
        let spread = |((x, totals), products): ((&Vec<f64>, &Vec<f64>), Vec<f64>)| {
            let points = self.copies.part_of.iter().zip(x);
            points.map(|(&at, own)| products[at as usize] + (totals[at as usize] - own)).collect()
        };
        vectors.iter().zip(&totals).zip(tiles.multiply(totals.clone())).map(spread).collect()
    }
}
