//! The forces of ForceAtlas2 (Jacomy et al., 2014): links pull in proportion to their length, and
//! nodes push each other by their degrees over their distance, which draws groups apart.
//!
//! Far nodes push as one, from the centre of a region of the kd-tree (Barnes and Hut, 1986).

use super::{Place, Springs, center};
use crate::data::points::Points;
use crate::neighbors::{Tree, summarize};

/// A region pushes as one from this many times its own diagonal away.
const FAR: f64 = 1.1;
/// The share of the way to its balance that a node moves in a round, and of its last move it keeps.
const STEP: f64 = 0.5;
const MOMENTUM: f64 = 0.6;
/// The longest move, as a share of the piece's radius: at first, and at last.
const LONGEST: (f64, f64) = (0.3, 0.003);
/// Keeps the push finite between nodes on one spot.
const SOFTENING: f64 = 1e-6;

/// `depth` is about the piece's width in hops.
pub fn relax(springs: &Springs, places: &mut [Place], depth: f64, rounds: usize) {
    if places.len() <= 2 {
        return;
    }
    let mass = |row: &[(u32, f64)]| 1.0 + row.iter().map(|link| link.1).sum::<f64>();
    let masses: Vec<f64> = springs.iter().map(mass).collect();
    // This keeps a weakly linked part within about `depth` of the rest.
    let gravity = depth.powi(-2);
    let mut moves = vec![[0.0; 2]; places.len()];
    for round in 0..rounds {
        let cooled = (LONGEST.1 / LONGEST.0).powf(round as f64 / rounds as f64);
        let longest = LONGEST.0 * cooled * center(places);
        let pushes = pushes(places, &masses);
        for (node, step) in moves.iter_mut().enumerate() {
            let own = places[node];
            let mut pull = [0.0; 2];
            for &(other, strength) in springs.row(node) {
                let other = places[other as usize];
                pull = [0, 1].map(|axis| pull[axis] + strength * (other[axis] - own[axis]));
            }
            let force =
                |axis: usize| pull[axis] / masses[node] + pushes[node][axis] - gravity * own[axis];
            let [x, y] = [0, 1].map(|axis| MOMENTUM * step[axis] + STEP * force(axis));
            let shortened = (longest / (x * x + y * y).sqrt()).min(1.0);
            *step = [x * shortened, y * shortened];
        }
        let values = places.as_flattened_mut().iter_mut();
        values.zip(moves.as_flattened()).for_each(|(value, step)| *value += step);
    }
}

/// The push on a unit of mass at each node, from masses that add up to 1.
fn pushes(places: &[Place], masses: &[f64]) -> Vec<Place> {
    let tree = Tree::new(&Points::unchecked(places.as_flattened().to_vec(), 2));
    let total: f64 = masses.iter().sum();
    let body = |&node: &u32| (places[node as usize], masses[node as usize] / total);
    let bodies: Vec<(Place, f64)> = tree.row_at.iter().map(body).collect();
    let regions = summarize(&bodies, |(a, first), (b, second)| {
        let mass = first + second;
        ([0, 1].map(|axis| (first * a[axis] + second * b[axis]) / mass), mass)
    });
    let mut pushes = vec![[0.0; 2]; places.len()];
    let (mut pending, mut sources) = (Vec::new(), Vec::new());
    // The nodes of a leaf are close together, and share one list of what pushes them.
    for leaf in tree.leaves() {
        sources.clear();
        pending.push(tree.root());
        while let Some(region) = pending.pop() {
            let (low, high) = tree.corners(region);
            let diagonal = (high[0] - low[0]).powi(2) + (high[1] - low[1]).powi(2);
            let (own_low, own_high) = tree.corners(leaf);
            let middle = regions[region.id].0;
            let gap = |axis: usize| {
                (own_low[axis] - middle[axis]).max(middle[axis] - own_high[axis]).max(0.0)
            };
            if gap(0).powi(2) + gap(1).powi(2) > FAR * FAR * diagonal {
                sources.push(regions[region.id]);
            } else if region.is_leaf() {
                sources.extend_from_slice(&bodies[region.places()]);
            } else {
                pending.extend(region.children());
            }
        }
        for at in leaf.places() {
            let [x, y] = bodies[at].0;
            let add = |sum: Place, &(from, mass): &(Place, f64)| {
                let (dx, dy) = (x - from[0], y - from[1]);
                let strength = mass / (dx * dx + dy * dy + SOFTENING);
                [sum[0] + strength * dx, sum[1] + strength * dy]
            };
            pushes[tree.row_at[at] as usize] = sources.iter().fold([0.0; 2], add);
        }
    }
    pushes
}
