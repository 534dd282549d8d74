//! The ε-graph: weight 1 between points that are at most a radius apart.

use super::matrix::Matrix;
use crate::data::points::squared_distance;
use crate::neighbors::{Node, Tree};

/// Links each pair of places within `radius`.
pub fn matrix(tree: &Tree, radius: f64, normalized: bool) -> Matrix {
    let mut links = Vec::new();
    for place in 0..tree.len() {
        later_within(tree, place, radius, |other| links.push([place as u32, other as u32]));
    }
    Matrix::of_links(tree.len(), links.iter().map(|&ends| (ends, 1.0)), normalized)
}

/// Visits the places after `place` that are within `radius` of it.
pub fn later_within(tree: &Tree, place: usize, radius: f64, mut visit: impl FnMut(usize)) {
    let point = tree.points.row(place);
    let gap =
        |node: Node| (node.end > place).then(|| tree.squared_gap(node, (point, point)).sqrt());
    tree.explore(radius, gap, |node| {
        // Roots, not squares: a pair at exactly the radius must not be lost to rounding.
        let near =
            |&other: &usize| squared_distance(point, tree.points.row(other)).sqrt() <= radius;
        (node.start.max(place + 1)..node.end).filter(near).for_each(&mut visit);
        radius
    });
}
