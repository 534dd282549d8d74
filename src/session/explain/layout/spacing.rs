//! Forces leave the nodes of a tight group on top of each other. This moves them apart.

use super::Place;
use crate::data::points::Points;
use crate::neighbors::{Neighbors, Tree};

/// The distance that nodes are to keep, and how many near ones each minds.
const ROOM: f64 = 0.7;
const NEAREST: usize = 6;

pub fn separate(places: &mut [Place], rounds: usize) {
    for _ in 0..rounds {
        let tree = Tree::new(&Points::unchecked(places.as_flattened().to_vec(), 2));
        let neighbors = Neighbors::find(&tree, NEAREST.min(places.len() - 1));
        let mut crowded = false;
        for (at, &node) in tree.row_at.iter().enumerate() {
            let near = neighbors.of(at).iter().zip(neighbors.distances(at));
            for (&other, &away) in near.filter(|&(_, &away)| 0.0 < away && away < ROOM) {
                let (own, theirs) = (tree.points.row(at), tree.points.row(other as usize));
                let share = 0.5 * (ROOM - away) / away;
                let place = &mut places[node as usize];
                *place = [0, 1].map(|axis| place[axis] + share * (own[axis] - theirs[axis]));
                crowded |= away < 0.9 * ROOM;
            }
        }
        if !crowded {
            break;
        }
    }
}
