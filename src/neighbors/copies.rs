//! Neighbours among repeated rows, from a search among the distinct rows alone.

use super::{Nearest, Neighbors, Tree};
use crate::base::{Partition, Rows};

/// About how many rows repeat another: the tree puts copies next to each other.
pub fn count(tree: &Tree) -> usize {
    (1..tree.len()).filter(|&at| tree.points.row(at) == tree.points.row(at - 1)).count()
}

/// Fills `found`. Needs a row that repeats another.
pub fn search(tree: &Tree, found: &mut Neighbors) {
    let copies = tree.points.copies();
    let by_row = tree.place_of.iter().map(|&place| copies.part_of[place as usize]);
    // Numbered by their first row, so that ties among them are broken as among all the rows.
    let sets = Partition::renumbered(by_row, copies.count);
    let places =
        Rows::collect(sets.count, sets.part_of.into_iter().zip(tree.place_of.iter().copied()));
    let firsts: Vec<u32> = places.iter().map(|places| places[0]).collect();
    let distinct = Tree::new(&tree.points.select(&firsts));
    let near = Neighbors::find(&distinct, found.count.min(distinct.len() - 1));
    let copies_at = |at: usize| places.row(distinct.row_at[at] as usize);
    // One more than is needed, since each copy leaves itself out.
    let mut nearest = Nearest::new(found.count + 1);
    for at in 0..distinct.len() {
        nearest.clear();
        let others = near.of(at).iter().map(|&other| other as usize).zip(near.distances(at));
        for (other, &distance) in [(at, &0.0)].into_iter().chain(others) {
            for &place in copies_at(other).iter().take(found.count + 1) {
                nearest.offer(tree, place as usize, distance);
            }
        }
        for place in copies_at(at).iter().map(|&place| place as usize) {
            found.record(place, nearest.found().filter(|other| other.0 != place));
        }
    }
}
