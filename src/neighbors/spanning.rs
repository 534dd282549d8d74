//! The shortest edges that join parts of the points into one tree (Borůvka, 1926).
//!
//! In each round, every part takes its shortest edge to another. Neighbour lists nearly always hold
//! it. Across a gap they do not, and then a few scouts search the kd-tree. On many points or columns
//! the scouts may miss the very shortest edge, and find one a little longer.

use super::{Neighbors, Node, Tree, summarize};
use crate::base::{Partition, Rows, Sets};
use crate::data::points::squared_distance;

/// The scouts of one round, times the columns.
const SCOUT_CELLS: usize = 1024;
/// The points that one scout may measure, times the columns.
const SEARCH_CELLS: usize = 50_000;
/// Marks a node whose points are in several parts.
const MIXED: u32 = u32::MAX;

/// A step between two places.
#[derive(Clone, Copy)]
pub struct Edge {
    pub ends: [u32; 2],
    pub length: f64,
}

impl Edge {
    const NONE: Self = Self { ends: [0; 2], length: f64::INFINITY };

    fn shorten(&mut self, ends: [u32; 2], length: f64) {
        if length < self.length {
            *self = Self { ends, length };
        }
    }
}

/// One edge fewer than there are `parts` of the places, shortest first. Only the first `listed`
/// neighbours are read, so that a longer list changes nothing.
pub fn spanning_tree(
    tree: &Tree,
    neighbors: &Neighbors,
    listed: usize,
    mut parts: Partition,
) -> Vec<Edge> {
    let mut edges = Vec::with_capacity(parts.count);
    // How many of each point's first neighbours are known to be in its own part.
    let mut inside = vec![0; tree.len()];
    while parts.count > 1 {
        let mut shortest = vec![Edge::NONE; parts.count];
        for (place, rank) in inside.iter_mut().enumerate() {
            let (own, near) = (parts.part_of[place], &neighbors.of(place)[..listed]);
            let is_inside = |other: &&u32| parts.part_of[**other as usize] == own;
            *rank += near[*rank..].iter().take_while(is_inside).count();
            if let Some(&other) = near.get(*rank) {
                let length = neighbors.distances(place)[*rank];
                shortest[own as usize].shorten([place as u32, other], length);
            }
        }
        let may_have_shorter = |&(part, place): &(u32, u32)| {
            inside[place as usize] == listed && {
                let seen = neighbors.distances(place as usize)[..listed].last().unwrap_or(&0.0);
                *seen < shortest[part as usize].length
            }
        };
        let unsure: Vec<_> =
            parts.part_of.iter().copied().zip(0..).filter(may_have_shorter).collect();
        if !unsure.is_empty() {
            scout(tree, &parts, &Rows::collect(parts.count, unsure.into_iter()), &mut shortest);
        }
        let mut sets = Sets::new(parts.count);
        for edge in shortest {
            let [a, b] = edge.ends.map(|end| sets.find(parts.part_of[end as usize]));
            if a != b {
                sets.join(a, b);
                edges.push(edge);
            }
        }
        parts = parts.then(&sets.into_partition());
    }
    edges.sort_by(|a, b| a.length.total_cmp(&b.length));
    edges
}

/// Looks for shorter edges from some of each part's `unsure` places.
fn scout(tree: &Tree, parts: &Partition, unsure: &Rows<u32>, shortest: &mut [Edge]) {
    let part_under = summarize(&parts.part_of, |a, b| if a == b { a } else { MIXED });
    let search = Search { tree, part_of: &parts.part_of, part_under };
    let searching = unsure.iter().filter(|places| !places.is_empty()).count();
    let scouts = (SCOUT_CELLS / tree.points.dims() / searching).max(1);
    for ((own, places), edge) in (0..).zip(unsure.iter()).zip(shortest) {
        let listed = edge.length;
        for &place in places.iter().step_by(places.len().div_ceil(scouts).max(1)) {
            search.shorten(edge, place, |part| part != own);
        }
        // Going there and back again slides the edge to where the gap is narrowest.
        if edge.length < listed && places.len() > scouts {
            search.shorten(edge, edge.ends[1], |part| part == own);
            search.shorten(
                edge,
                edge.ends[usize::from(search.part(edge.ends[1]) == own)],
                |part| part != own,
            );
        }
    }
}

struct Search<'a> {
    tree: &'a Tree,
    part_of: &'a [u32],
    /// The one part that each node's points are in, or [`MIXED`].
    part_under: Vec<u32>,
}

impl Search<'_> {
    fn part(&self, place: u32) -> u32 {
        self.part_of[place as usize]
    }

    /// Replaces `edge` by any shorter one from the place `from` to a `wanted` part.
    fn shorten(&self, edge: &mut Edge, from: u32, wanted: impl Fn(u32) -> bool) {
        let points = &self.tree.points;
        let point = points.row(from as usize);
        let gap = |node: Node| {
            let part = self.part_under[node.id];
            (part == MIXED || wanted(part))
                .then(|| self.tree.squared_gap(node, (point, point)).sqrt())
        };
        let mut allowance = SEARCH_CELLS / points.dims();
        self.tree.explore(edge.length.next_down(), gap, |node| {
            for other in node.places().filter(|&other| wanted(self.part_of[other])) {
                let length = squared_distance(point, points.row(other)).sqrt();
                edge.shorten([from, other as u32], length);
                allowance = allowance.saturating_sub(1);
            }
            if allowance == 0 { f64::NEG_INFINITY } else { edge.length.next_down() }
        });
    }
}
