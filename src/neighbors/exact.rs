//! The plain tree search, one point at a time, which settles ties by row.

use super::tree::{BUCKET, Node, Tree};
use crate::base::lanes::{GROUP, squared_distances};

/// The nearest points met so far, sorted. Reuse one for many searches.
pub struct Nearest {
    count: usize,
    /// Distance, row, place.
    entries: Vec<(f64, u32, u32)>,
}

impl Nearest {
    pub fn new(count: usize) -> Self {
        Self { count, entries: Vec::with_capacity(count + 1) }
    }

    /// Finds the nearest points to `query`, leaving out the place `skip`.
    pub fn search(&mut self, tree: &Tree, query: &[f64], skip: Option<usize>) {
        self.clear();
        if self.count > 0 {
            self.visit(tree, tree.root(), query, skip);
        }
    }

    /// Finds the nearest to the point at `place` of the points at the `others`.
    pub(super) fn among(
        &mut self,
        tree: &Tree,
        place: usize,
        mut others: impl Iterator<Item = usize>,
    ) {
        self.clear();
        let query = tree.points.row(place);
        // Each sum has to run in the order of the columns, but four of them can run side by side.
        while let Some(first) = others.next() {
            let four = [Some(first), others.next(), others.next(), others.next()];
            let rows = four.map(|other| &tree.points.row(other.unwrap_or(first))[..query.len()]);
            let mut squares = [0.0f64; 4];
            for (column, value) in query.iter().enumerate() {
                for (square, row) in squares.iter_mut().zip(rows) {
                    *square += (value - row[column]) * (value - row[column]);
                }
            }
            for (other, square) in four.into_iter().flatten().zip(squares) {
                self.offer(tree, other, square.sqrt());
            }
        }
    }

    /// Places and distances, nearest first.
    pub fn found(&self) -> impl Iterator<Item = (usize, f64)> {
        self.entries.iter().map(|&(distance, _, place)| (place as usize, distance))
    }

    pub(super) fn clear(&mut self) {
        self.entries.clear();
    }

    #[inline]
    pub(super) fn offer(&mut self, tree: &Tree, place: usize, distance: f64) {
        let row = tree.row_at[place];
        if self.admits(distance, row) {
            let entry = (distance, row, place as u32);
            if self.entries.len() < self.count {
                self.entries.push(entry);
            }
            // Offers mostly come nearest first, so the place is near the end.
            let mut at = self.entries.len() - 1;
            while at > 0 && self.entries[at - 1] > entry {
                self.entries[at] = self.entries[at - 1];
                at -= 1;
            }
            self.entries[at] = entry;
        }
    }

    #[inline]
    fn admits(&self, distance: f64, row: u32) -> bool {
        self.entries.get(self.count - 1).is_none_or(|last| (distance, row) < (last.0, last.1))
    }

    fn visit(&mut self, tree: &Tree, node: Node, query: &[f64], skip: Option<usize>) {
        if node.len() <= BUCKET {
            for first in node.places().step_by(GROUP) {
                let distances = squared_distances(tree.lanes().group(first / GROUP), query).sqrt();
                for (place, distance) in (first..node.end).zip(distances.to_array()) {
                    if Some(place) != skip {
                        self.offer(tree, place, distance);
                    }
                }
            }
            return;
        }
        let mut children = node.children().map(|child| {
            ((tree.squared_gap(child, (query, query)).sqrt(), tree.first_row[child.id]), child)
        });
        if children[1].0 < children[0].0 {
            children.swap(0, 1);
        }
        for ((gap, first_row), child) in children {
            if self.admits(gap, first_row) {
                self.visit(tree, child, query, skip);
            }
        }
    }
}
