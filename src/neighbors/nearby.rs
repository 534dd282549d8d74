//! The tree search for few columns: the four points of a leaf search together, in SIMD lanes.
//!
//! A candidate is one float: its squared distance, with its place written over the lowest bits. A
//! sorted list of these takes a newcomer by minima and maxima alone, with no branch to mispredict.
//! The bits given up matter only when two distances all but tie; such points are searched again.

use wide::f64x4;

use super::tree::{BUCKET, Node, ROW_MASK, Tree};
use super::{Nearest, Neighbors, distance};
use crate::base::lanes::{GROUP, squared_distances};
use crate::base::progress;

/// Fills `found`.
pub fn search(tree: &Tree, found: &mut Neighbors) {
    let mut search = Search {
        tree,
        queries: &[],
        // Each point finds itself first; one more at the far end shows a tie for the last place.
        best: vec![f64x4::ZERO; found.count + 2],
        siblings: Vec::new(),
        exact: Nearest::new(found.count),
    };
    search.descend(tree.root(), found);
}

struct Search<'a> {
    tree: &'a Tree,
    queries: &'a [f64x4],
    best: Vec<f64x4>,
    /// The other halves on the way down from the root.
    siblings: Vec<Node>,
    exact: Nearest,
}

impl Search<'_> {
    fn descend(&mut self, node: Node, found: &mut Neighbors) {
        if node.len() > BUCKET {
            let [left, right] = node.children();
            for (own, other) in [(left, right), (right, left)] {
                self.siblings.push(other);
                self.descend(own, found);
                self.siblings.pop();
            }
            return;
        }
        for first in node.places().step_by(GROUP) {
            self.queries = self.tree.lanes().group(first / GROUP);
            self.best.fill(f64x4::splat(f64::INFINITY));
            self.scan(node);
            for level in (0..self.siblings.len()).rev() {
                let sibling = self.siblings[level];
                self.visit(sibling, self.squared_gaps(sibling));
            }
            for place in first..node.end.min(first + GROUP) {
                self.finish(place, found);
            }
        }
        progress::report(node.end as f64 / self.tree.len() as f64);
    }

    #[inline(always)]
    fn squared_gaps(&self, node: Node) -> f64x4 {
        let (low, high) = self.tree.corners(node);
        let sides = self.queries.iter().zip(low.iter().zip(high));
        sides.fold(f64x4::ZERO, |sum, (&query, (&low, &high))| {
            let gap = query.fast_max(f64x4::splat(low)).fast_min(f64x4::splat(high)) - query;
            sum + gap * gap
        })
    }

    #[inline(always)]
    fn visit(&mut self, node: Node, gaps: f64x4) {
        // Without its place, the last candidate stops the search among copies of one point.
        let limit = self.best[self.best.len() - 1] & f64x4::splat(f64::from_bits(!ROW_MASK));
        if gaps.simd_lt(limit).any() {
            self.enter(node);
        }
    }

    fn enter(&mut self, node: Node) {
        if node.len() <= BUCKET {
            return self.scan(node);
        }
        let [left, right] = node.children();
        let mut halves = [(left, self.squared_gaps(left)), (right, self.squared_gaps(right))];
        if (halves[1].1 - halves[0].1).reduce_add() < 0.0 {
            halves.swap(0, 1);
        }
        for (half, gaps) in halves {
            self.visit(half, gaps);
        }
    }

    fn scan(&mut self, node: Node) {
        let dims = self.tree.points.dims();
        let rows = self.tree.points.data()[node.start * dims..].chunks_exact(dims);
        let limit = self.best[self.best.len() - 1];
        let mut candidates = [limit; BUCKET + 2];
        let mut count = 0;
        for (place, row) in node.places().zip(rows) {
            let squares = squared_distances(self.queries, row);
            let candidate = (squares & f64x4::splat(f64::from_bits(!ROW_MASK)))
                | f64x4::splat(f64::from_bits(place as u64));
            candidates[count] = candidate;
            count += usize::from(candidate.simd_lt(limit).any());
        }
        candidates[count] = limit;
        // Two newcomers at a time share the loads and stores of the list.
        for &[mut first, mut second] in &candidates.as_chunks::<2>().0[..count.div_ceil(2)] {
            for best in &mut self.best {
                let kept = best.fast_min(first);
                first = best.fast_max(first);
                *best = kept.fast_min(second);
                second = kept.fast_max(second);
            }
        }
    }

    fn finish(&mut self, place: usize, found: &mut Neighbors) {
        let key = |candidate: &f64x4| candidate.as_array()[place % GROUP].to_bits();
        let apart = |pair: &[f64x4]| key(&pair[1]) - key(&pair[0]) > 2 * (ROW_MASK + 1);
        if !self.best.windows(2).all(apart) {
            self.exact.search(self.tree, self.tree.points.row(place), Some(place));
            return found.record(place, self.exact.found());
        }
        let others = self.best[1..].iter().map(|candidate| (key(candidate) & ROW_MASK) as usize);
        found.record(place, others.map(|other| (other, distance(self.tree, place, other))));
    }
}
