//! How far the candidate graphs reach. They are local scaling, which adapts to the density.
//!
//! Each point's reach is a small part of its distance to a far neighbour. That distance is steadier
//! than the one to a near neighbour, so chance clumps and overlapping strokes hardly move it.
//!
//! Rounded data, such as ages or ratings, is the exception. There a point's neighbours are mostly
//! its own copies, and its reach would jump with their number. So all points share one reach.

use std::f64::consts::{E, PI, SQRT_2};

use super::MOST_CLUSTERS;
use crate::base::error::Result;
use crate::base::median;
use crate::neighbors::distinct_rows;
use crate::spectral::Cache;
use crate::spectral::graph::SCALE_NEIGHBOR;
use crate::spectral::graph::{Affinity, Distinct};
use crate::spectral::space::Space;

/// The neighbour that sets each point's reach.
pub const NEIGHBORS: usize = 30;
/// The factors in the plane, √2 apart. From the middle outwards: the order of preference among equals.
const FACTORS: [f64; 5] = [0.35, 0.25, 0.5, 0.18, 0.7];
/// Points come in bunches of `c` if the `c`th neighbour is this many times as far as the one before.
const BUNCHED: f64 = 5.0;
/// The most links that a sketch may have.
const SKETCH_LINKS: usize = 6_000_000;

/// Data is rounded if a typical point has this many copies, counting itself.
const PILED: u32 = 4;
/// The most links in one of its graphs, all five of which are held at once.
const ROUNDED_LINKS: f64 = 2.5e7;

pub struct Widths {
    pub neighbors: usize,
    /// The middle one first.
    pub factors: Vec<f64>,
    pub rounded: Option<Rounded>,
}

pub struct Rounded {
    /// The distinct points, among which neighbours are counted.
    pub distinct: Space,
    /// The typical distance to the last of them.
    reach: f64,
}

impl Widths {
    /// Also finds the neighbours that these graphs need.
    pub fn of(cache: &mut Cache) -> Result<Self> {
        let n = cache.len();
        let space = cache.space(NEIGHBORS.min(n / 2).max(SCALE_NEIGHBOR))?;
        let bunch = bunch(space);
        if let Some(rounded) = Self::rounded(space, bunch)? {
            return Ok(rounded);
        }
        let neighbors = (NEIGHBORS * bunch).min(n / 2).min(SKETCH_LINKS / n);
        let factors = factors(cache.space(neighbors)?, neighbors);
        Ok(Self { neighbors, factors, rounded: None })
    }

    /// Neither even bunches of copies nor one big pile, such as of zeros, is a sign of rounding.
    fn rounded(space: &Space, bunch: usize) -> Result<Option<Self>> {
        let Space { tree, unit, .. } = space;
        let sizes = space.copies().largest_first().sizes();
        let piled: u32 = sizes[1..].iter().filter(|&&size| size >= PILED).sum();
        if 2 * piled <= tree.len() as u32 - sizes[0]
            || sizes.iter().all(|&size| size as usize == bunch)
        {
            return Ok(None);
        }
        let places = tree.places_of(&distinct_rows(&space.neighbors.originals(tree)));
        let mut distinct = Space::in_unit(&tree.points.select(&places), *unit);
        let neighbors = NEIGHBORS.min(places.len() - 1);
        distinct.find_neighbors(neighbors)?;
        let reach = distinct.neighbors.scale(&distinct.tree, neighbors) * unit;
        let weighed = if Distinct::pays(places.len(), tree.len()) { &distinct } else { space };
        let mut factors = factors(&distinct, neighbors);
        factors.retain(|factor| weighed.links(gaussian(factor * reach)) <= ROUNDED_LINKS);
        Ok((!factors.is_empty()).then_some(Self {
            neighbors,
            factors,
            rounded: Some(Rounded { distinct, reach }),
        }))
    }

    /// The candidate with this factor.
    pub fn graph(&self, factor: f64) -> Affinity {
        match &self.rounded {
            Some(rounded) => gaussian(factor * rounded.reach),
            None => Affinity::Local { neighbors: self.neighbors, factor },
        }
    }
}

/// Local scaling in which every point has this reach.
fn gaussian(reach: f64) -> Affinity {
    Affinity::Rbf { scale: reach / SQRT_2 }
}

fn factors(space: &Space, neighbors: usize) -> Vec<f64> {
    let dimension = dimension(space, neighbors);
    let mut factors = Vec::new();
    for factor in FACTORS.map(|factor| in_dimension(factor, dimension)) {
        if !factors.contains(&factor) {
            factors.push(factor);
        }
    }
    factors
}

/// The median of some measure of a point's distances to its neighbours, over a sample of points.
fn typical(space: &Space, measure: impl Fn(&[f64]) -> f64) -> f64 {
    let n = space.tree.len();
    let sampled = (0..n).step_by(n.div_ceil(1000));
    median(&mut sampled.map(|place| measure(space.neighbors.distances(place))).collect::<Vec<_>>())
}

/// How many copies or near-copies there are of a typical point. They count as one neighbour, unless
/// the bunches are few enough to be the clusters.
fn bunch(space: &Space) -> usize {
    let ranks = 0..NEIGHBORS.min(space.tree.len() / MOST_CLUSTERS);
    let distances: Vec<f64> = ranks.map(|rank| typical(space, |away| away[rank])).collect();
    distances.windows(2).rposition(|pair| pair[1] > BUNCHED * pair[0]).map_or(1, |at| at + 2)
}

/// The number of directions in which points have neighbours, but at least 2. In `d` of them, the
/// distance to a neighbour grows as the `d`th root of its rank.
fn dimension(space: &Space, neighbors: usize) -> f64 {
    let near = neighbors / 4;
    if near == 0 {
        return 2.0;
    }
    let growth = typical(space, |away| (away[neighbors - 1] / away[near - 1]).max(1.0));
    let estimate = (neighbors as f64 / near as f64).ln() / growth.ln();
    estimate.round().min(space.tree.points.dims() as f64).max(2.0)
}

/// The factor that gives points the same degree as `planar` does in the plane. Among evenly spread
/// points, the degree is `neighbors · factor^d · Γ(d/2 + 1)`.
fn in_dimension(planar: f64, dimension: f64) -> f64 {
    let half = dimension / 2.0;
    // Gosper's form of Stirling's formula.
    let log_gamma = half * (half / E).ln() + 0.5 * ((dimension + 1.0 / 3.0) * PI).ln();
    let factor = ((2.0 * planar.ln() - log_gamma) / dimension).exp();
    (100.0 * factor).round() / 100.0
}
