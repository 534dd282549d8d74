//! The candidate graphs: local scaling, which adapts to the density, at widths a step of √2 apart.
//!
//! Each point's reach is a small part of its distance to a far neighbour. That distance is steadier
//! than the one to a near neighbour, so chance clumps and overlapping strokes hardly move it.

use super::FIRST_LOOK;
use super::sketch::{Links, Sketch};
use crate::diagnostics::likeliest_k;
use crate::error::Result;
use crate::graph::Affinity;
use crate::options::KNN_NEIGHBORS;
use crate::order::median;
use crate::session::Session;
use crate::space::Space;
use crate::spectrum::Spectrum;

/// The neighbour that sets each point's reach.
pub const NEIGHBORS: usize = 30;
const FACTORS: [f64; 5] = [0.18, 0.25, 0.35, 0.5, 0.7];
/// The middle of the ladder.
const MIDDLE: f64 = FACTORS[2];

/// Points come in bunches of `c` if the `c`th neighbour is this many times as far as the one before.
const BUNCHED: f64 = 5.0;
/// The most links that a sketch may have.
const SKETCH_LINKS: usize = 6_000_000;
/// A graph is too dense to be chosen with more links than these: for each point, and in all.
const DENSE: (f64, f64) = (2500.0, 6e7);

/// The fewest and the most points that the scout looks at.
const SCOUTED: (usize, usize) = (600, 2000);
/// The most clusters that are looked for.
const MOST_CLUSTERS: usize = 64;

pub struct Rung<'a> {
    pub sketch: Sketch<'a>,
    pub spectrum: Spectrum,
    /// Whether the real graph is sparse enough to be chosen. If not, it still has a say in `k`.
    pub eligible: bool,
}

pub struct Ladder<'a> {
    pub rungs: Vec<Rung<'a>>,
    /// The graph on which every rung's partition is judged.
    pub referee: Sketch<'a>,
}

/// Which neighbour sets the reach. Copies and near-copies of a point count as one.
pub fn neighbors(session: &mut Session) -> Result<usize> {
    let n = session.points().len();
    let Space { neighbors, .. } = session.space(NEIGHBORS.min(n / 2))?;
    let typical = |rank: usize| {
        let sampled = (0..n).step_by(n.div_ceil(1000));
        median(&mut sampled.map(|place| neighbors.distances(place)[rank - 1]).collect::<Vec<_>>())
    };
    // Bunches that are few enough to be the clusters are left to be the clusters.
    let distances: Vec<f64> = (1..=NEIGHBORS.min(n / MOST_CLUSTERS)).map(typical).collect();
    let jump = distances.windows(2).rposition(|pair| pair[1] > BUNCHED * pair[0]);
    let bunch = jump.map_or(1, |at| at + 2);
    Ok((NEIGHBORS * bunch).min(n / 2).min(SKETCH_LINKS / n))
}

/// The graph to report when there is nothing to choose by.
pub fn plain(space: &Space, neighbors: usize) -> Affinity {
    let middle = Affinity::Local { neighbors, factor: MIDDLE };
    if affordable(space, middle) {
        middle
    } else {
        Affinity::Knn { neighbors: sparse_neighbors(neighbors) }
    }
}

fn affordable(space: &Space, graph: Affinity) -> bool {
    let n = space.tree.len() as f64;
    let most = (DENSE.0 * n).min(DENSE.1);
    n * n <= most || space.links(graph) <= most
}

fn sparse_neighbors(neighbors: usize) -> usize {
    (neighbors * KNN_NEIGHBORS).div_ceil(NEIGHBORS)
}

/// Solves each rung for `count` eigenpairs. Where local scaling is dense, a kNN graph joins them.
pub fn climb(
    space: &Space,
    neighbors: usize,
    normalized: bool,
    count: usize,
) -> Result<Ladder<'_>> {
    let links = Links::new(space, neighbors, normalized);
    let mut sketches: Vec<Sketch> = FACTORS.iter().map(|&factor| links.local(factor)).collect();
    if let Affinity::Knn { neighbors } = plain(space, neighbors) {
        sketches.push(links.knn(neighbors));
    }
    let mut rungs = Vec::new();
    for sketch in sketches {
        let eligible = affordable(space, sketch.graph);
        rungs.push(Rung { spectrum: sketch.spectrum(count)?, sketch, eligible });
    }
    Ok(Ladder { rungs, referee: links.local(MIDDLE) })
}

/// The likeliest `k` in a long spectrum, which is too dear to compute for every rung and point.
/// It is computed for one graph, on a sample that is even because places follow space.
pub fn scout(space: &Space, neighbors: usize, normalized: bool) -> Result<usize> {
    let n = space.tree.len();
    let count = (n.isqrt() + 1).min(MOST_CLUSTERS + 1);
    if count <= FIRST_LOOK {
        return Ok(1);
    }
    let size = (n / 4).clamp(SCOUTED.0, SCOUTED.1).min(n);
    let places: Vec<u32> =
        (0..size as u64).map(|at| (at * n as u64 / size as u64) as u32).collect();
    let mut sample = Space::in_unit(&space.tree.points.select(&places), space.unit);
    let neighbors = (neighbors * size / n).max(NEIGHBORS / 2);
    sample.find_neighbors(neighbors)?;
    let factor = MIDDLE * (NEIGHBORS as f64 / neighbors.min(NEIGHBORS) as f64).sqrt();
    let spectrum = Links::new(&sample, neighbors, normalized).local(factor).spectrum(count)?;
    Ok(likeliest_k(&spectrum))
}
