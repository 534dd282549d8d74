//! Assembles the Laplacian of a Gaussian kernel: [`tiles`] or a [`grid`] for most points, and
//! logarithms for outliers, whose weights are too small for either.

use super::coarse::{Coarse, Link, follow};
use super::distinct::Distinct;
use super::grid;
use super::kernel::Kernel;
use super::matrix::{Bulk, Mass, Matrix, Sparse};
use super::tiles;
use crate::base::{Partition, Sets, memory};
use crate::neighbors::Neighbors;
use crate::spectral::graph::SCALE_NEIGHBOR;

/// Under `D − W`, a point whose exponents are all over this is practically isolated: it has a
/// tiny eigenvalue of its own.
const ISOLATED: f64 = 14.0;
/// A link with an exponent under this ties its points together, however large the groups they are in.
const STRONG: f64 = 0.7;
/// A link with an exponent under this far outweighs the faint ones that it bypasses.
const SOLID: f64 = 3.0;
/// Up to this many points, even a picture is made from the whole graph.
const ROUGH_PAST: usize = 2000;
/// Groups stop growing while there are about this many, so that they can outline any cluster.
const FEWEST_GROUPS: f64 = 150.0;
/// What an outlier's link costs on its way into the matrix and the network.
const LINK_BYTES: f64 = 96.0;
/// What a weight in a tile costs, with its share of the network.
const WEIGHT_BYTES: f64 = 5.5;
/// Between distinct points, each weight may be a link of the network too.
const DISTINCT_WEIGHT_BYTES: f64 = 64.0;

/// A kernel, with a strong link for each point: its strongest, wherever that is weak.
pub struct Gaussian<'a> {
    kernel: &'a Kernel<'a>,
    neighbors: &'a Neighbors,
    normalized: bool,
    partners: Vec<Option<u32>>,
    exponents: Vec<f64>,
    /// Set where most points are copies.
    distinct: Option<Distinct>,
    /// Set where a grid would be quicker than tiles.
    grid: Option<grid::Plan>,
    /// Set where the graph is rough: the parts that strong links hold together.
    solid: Option<Partition>,
}

impl<'a> Gaussian<'a> {
    pub fn new(kernel: &'a Kernel<'a>, neighbors: &'a Neighbors, normalized: bool) -> Self {
        let uniform = kernel.inverses.iter().all(|&q| q == kernel.inverses[0]);
        let strongest = |place| match strongest(near_links(kernel, neighbors, place)) {
            // Under local scaling, a farther point with a longer reach can be the stronger link.
            (_, exponent) if exponent > ISOLATED && !uniform => {
                strongest(kernel.strongest_links(place).into_iter())
            }
            near => near,
        };
        let (partners, exponents) = (0..kernel.tree.len()).map(strongest).unzip();
        let distinct = Distinct::of(kernel.tree, neighbors);
        let mut gaussian = Self {
            kernel,
            neighbors,
            normalized,
            partners,
            exponents,
            distinct,
            grid: None,
            solid: None,
        };
        let count = kernel.tree.len();
        // The grid pays once a point has twice its cost in weights, or nearly every pair is linked.
        let crowded = || {
            let most = (2 * grid::WEIGHTS_PER_POINT).min(count * 2 / 5);
            gaussian.plan(|plan| plan.weights()) > (most * count) as f64
        };
        if uniform
            && kernel.tree.points.dims() <= 2
            && count > 2 * grid::WEIGHTS_PER_POINT
            && crowded()
        {
            let highest = if normalized { grid::OUTLYING } else { tiles::OUTLYING };
            let places = (0..count).filter(|&place| gaussian.exponents[place] <= highest);
            gaussian.grid = grid::Plan::new(kernel, places);
        }
        gaussian
    }

    /// For a picture: a large graph loses the faint links that strong ones bypass.
    pub fn roughen(&mut self) {
        let count = self.exponents.len();
        if count <= ROUGH_PAST {
            return;
        }
        let mut solid = Sets::new(count);
        for place in 0..count {
            for (other, exponent) in near_links(self.kernel, self.neighbors, place) {
                if exponent < SOLID {
                    solid.join(place as u32, other);
                }
            }
        }
        self.solid = Some(solid.into_partition());
    }

    fn plan<T>(&self, with: impl FnOnce(tiles::Plan) -> T) -> T {
        let whole = || tiles::Plan::new(self.kernel, &self.exponents);
        match (&self.distinct, &self.solid) {
            (Some(distinct), _) => distinct.plan(self.kernel, &self.exponents, with),
            (None, Some(solid)) => with(whole().roughened(solid)),
            (None, None) => with(whole()),
        }
    }

    /// About the most bytes that the weights will take.
    pub fn bytes(&self) -> f64 {
        let every_pair = (self.exponents.len() as f64).powi(2) * LINK_BYTES;
        if every_pair <= memory::PIECE as f64 {
            return every_pair;
        }
        let outliers = self.outliers();
        let stride = outliers.len().div_ceil(20).max(1);
        let sampled = outliers.iter().step_by(stride).map(|&at| self.kernel.links_of(at).len());
        let links = sampled.sum::<usize>() as f64 * stride as f64;
        let each = if self.distinct.is_some() { DISTINCT_WEIGHT_BYTES } else { WEIGHT_BYTES };
        let tiled = || self.plan(|plan| plan.weights()) * each;
        links * LINK_BYTES + if self.grid.is_some() { 0.0 } else { tiled() }
    }

    pub fn matrix(mut self) -> Matrix {
        let count = self.exponents.len();
        let bulk = match &self.grid {
            Some(plan) => Bulk::Grid(plan.build()),
            None => match (self.plan(|plan| plan.build()), self.distinct.take()) {
                (tiles, Some(distinct)) => Bulk::Copies(tiles, Box::new(distinct)),
                (tiles, None) => Bulk::Tiles(tiles),
            },
        };
        let degrees = bulk.multiply(vec![vec![1.0; count]]).remove(0);
        let mut masses: Vec<Mass> = degrees.iter().map(|&degree| Mass::plain(degree)).collect();
        let mut links = self.outlier_links(&mut masses);
        let entry = |link: &Link| {
            let roots = link.ends.map(|end| {
                let Mass { factor, log_unit } = masses[end as usize];
                ((link.log_weight - log_unit).exp() / factor).sqrt()
            });
            (link.ends, roots[0] * roots[1])
        };
        let entries: Vec<_> = links.iter().map(entry).collect();
        let diagonal = if self.normalized && count > 1 {
            vec![1.0; count]
        } else {
            masses.fill(Mass::plain(1.0));
            degrees.clone()
        };
        let (groups, between) = match &bulk {
            Bulk::Grid(grid) => grid.coarsen(count),
            Bulk::Tiles(tiles) => {
                let groups = self.groups(&degrees);
                let between = tiles.links_between(&groups, &vec![1; count]);
                (groups, between)
            }
            Bulk::Copies(tiles, distinct) => distinct.coarsen(tiles, &self.groups(&degrees)),
        };
        for link in &mut links {
            link.ends = link.ends.map(|end| groups.part_of[end as usize]);
        }
        links.extend(between);
        let log_masses: Vec<f64> = masses.iter().map(|mass| mass.ln()).collect();
        let places: Vec<u32> = (0..count as u32).collect();
        let network = Coarse::of_parts(&groups, &log_masses, &places, &links);
        Matrix {
            masses,
            sparse: Sparse::new(diagonal, entries.iter().copied()),
            bulk: Some(bulk),
            rank_one: None,
            components: groups.then(&network.pieces(0.0)).largest_first(),
            coarse: Some((groups, network)),
            rough: self.solid.is_some(),
        }
    }

    /// Under `D − W` there are none: weights that small cannot move an eigenvalue.
    fn outliers(&self) -> Vec<usize> {
        let highest = if self.grid.is_some() { grid::OUTLYING } else { tiles::OUTLYING };
        let all = 0..self.exponents.len();
        all.filter(|&place| self.normalized && self.exponents[place] > highest).collect()
    }

    /// Every link of an outlier, once. Adds them to the masses of both ends.
    fn outlier_links(&self, masses: &mut [Mass]) -> Vec<Link> {
        let mut links = Vec::new();
        for place in self.outliers() {
            let own = self.kernel.links_of(place);
            masses[place] = Mass { factor: 0.0, log_unit: -strongest(own.iter().copied()).1 };
            links.extend(own.into_iter().map(|(other, exponent)| Link {
                ends: [other.min(place as u32), other.max(place as u32)],
                log_weight: -exponent,
            }));
        }
        links.sort_by_key(|link| link.ends);
        links.dedup_by_key(|link| link.ends);
        for link in &links {
            for end in link.ends {
                let mass = &mut masses[end as usize];
                mass.factor += (link.log_weight - mass.log_unit).exp();
            }
        }
        links
    }

    /// Each point joins its partner. Where the kernel is wide, groups then grow along strong links
    /// to a fraction of its reach, which keeps their network small.
    fn groups(&mut self, degrees: &[f64]) -> Partition {
        if !self.normalized {
            let isolated =
                self.partners.iter_mut().zip(&self.exponents).filter(|(_, d)| **d > ISOLATED);
            isolated.for_each(|(partner, _)| *partner = None);
        }
        let mut sets: Sets = follow(&self.partners);
        let largest = degrees.len() as f64 / FEWEST_GROUPS;
        for rank in 1..self.neighbors.count.min(SCALE_NEIGHBOR) {
            for (place, &degree) in degrees.iter().enumerate() {
                let room = (0.5 * degree).min(largest) as usize;
                let other = self.neighbors.of(place)[rank];
                let square = self.neighbors.distances(place)[rank].powi(2);
                if room >= 4
                    && self.kernel.exponent_at(place, other as usize, square) < STRONG
                    && sets.size(place as u32) + sets.size(other) <= room
                {
                    sets.join(place as u32, other);
                }
            }
        }
        sets.into_partition()
    }
}

/// Looks no further than the 7th neighbour, so that a longer cached list changes nothing.
fn near_links(
    kernel: &Kernel,
    neighbors: &Neighbors,
    place: usize,
) -> impl Iterator<Item = (u32, f64)> {
    let near = neighbors.of(place).iter().zip(neighbors.distances(place)).take(SCALE_NEIGHBOR);
    near.map(move |(&other, away)| (other, kernel.exponent_at(place, other as usize, away * away)))
}

fn strongest(links: impl Iterator<Item = (u32, f64)>) -> (Option<u32>, f64) {
    let best = links.min_by(|a, b| a.1.total_cmp(&b.1));
    best.map_or((None, 0.0), |(other, exponent)| (Some(other), exponent))
}
