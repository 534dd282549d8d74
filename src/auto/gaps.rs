//! Pieces: the groups that an empty gap sets apart.
//!
//! Sites are joined along their shortest spanning tree, from the shortest edge up. An edge between
//! two groups is a gap if chance would rarely leave one so long. Two tests say how rarely, each as
//! `−ln p` less the logarithm of the number of places where it could have happened.

use super::rings::Rings;
use super::sites::{NEIGHBORS, Sites, neighbors_needed};
use crate::base::{Partition, Sets, limits};
use crate::neighbors::{Edge, Neighbors, spanning_tree};

/// The most neighbours that measure the spacing beside a gap.
const BESIDE: usize = NEIGHBORS / 2;
/// Fewer sites than this are strays, unless they are a quarter of all.
const FEWEST: usize = 3;
/// So many sites are plainly a group, and so is one with so many times the usual number of rows.
pub const PLAIN: usize = 5;
/// A site faces a gap if it is within this multiple of the gap's length from the other side.
const FACING: f64 = 1.25;
/// The evidence that a gap needs: chance must be under 1 in 150. A handful of points cannot give so
/// much, so among `n` of them 1 in `2n` will do.
const BAR: f64 = 5.0;
const FEW_BAR: f64 = 0.7;
/// The bar already allows for this many other gaps.
const USUAL_GAPS: f64 = 2.0;
/// The tail of a large group often has a clump of three or four, so those need this much more.
const CLUMP: f64 = 3.0;

pub struct Gaps {
    /// Of the sites.
    pub pieces: Partition,
    /// The spanning tree of the sites, shortest edge first.
    pub tree: Vec<Edge>,
}

pub fn find(sites: &Sites) -> Gaps {
    let space = sites.space();
    let listed = BESIDE.min(neighbors_needed(sites.len()));
    let each = Partition { part_of: (0..sites.len() as u32).collect(), count: sites.len() };
    let tree = spanning_tree(&space.tree, &space.neighbors, listed, each.clone());
    // So few sites have no spacing to go by, but rows that are all repeated are plain groups.
    if sites.len() < 2 * FEWEST && sites.counts.iter().all(|&count| count > 1.0) {
        return Gaps { pieces: each, tree };
    }
    let tests = Tests {
        neighbors: &space.neighbors,
        listed,
        // A handful of sites have their neighbours in other groups, so only the columns can tell.
        dimension: match sites.len() < 4 * FEWEST {
            true => (sites.columns as f64).min(2.0),
            false => sites.dimension(4).min(2.0),
        },
        counts: &sites.counts,
        pile: PLAIN as f64 * sites.typical_count(),
    };
    // Each gap that is found makes the next less surprising. So the count starts high, and falls
    // until there are as many gaps as it assumes (Benjamini and Hochberg, 1995).
    let bar = BAR.min(FEW_BAR + (sites.len() as f64).ln());
    let mut assumed = (sites.len() / FEWEST).clamp(1, limits::CLUSTERS);
    loop {
        let pieces = tests.pieces(&tree, bar - (assumed as f64 - USUAL_GAPS).max(1.0).ln());
        let found = (pieces.count - 1).max(1);
        if found >= assumed {
            return Gaps { pieces, tree };
        }
        assumed = found;
    }
}

struct Tests<'a> {
    neighbors: &'a Neighbors,
    listed: usize,
    /// At most 2: in more directions, density changes too fast for one side to predict a gap.
    dimension: f64,
    counts: &'a [f64],
    pile: f64,
}

/// The pieces so far.
struct Forest {
    sets: Sets,
    /// Each set's longest edge, by the site that stands for it.
    longest: Vec<f64>,
    rings: Rings,
}

impl Tests<'_> {
    fn pieces(&self, tree: &[Edge], bar: f64) -> Partition {
        let sites = self.counts.len();
        let (longest, rings) = (vec![0.0; sites], Rings::new(sites));
        let mut forest = Forest { sets: Sets::new(sites), longest, rings };
        for edge in tree {
            if self.evidence(&mut forest, edge) <= bar {
                let [a, b] = edge.ends;
                forest.longest[forest.sets.join(a, b) as usize] = edge.length;
                forest.rings.join(edge.ends);
            }
        }
        forest.sets.into_partition()
    }

    fn evidence(&self, forest: &mut Forest, edge: &Edge) -> f64 {
        let mut ends = edge.ends;
        ends.sort_by_key(|&end| forest.sets.size(end));
        let (smaller, sites) = (forest.sets.size(ends[0]), self.counts.len());
        let reach = |end: u32, rank: usize| self.neighbors.distances(end as usize)[rank - 1];
        if smaller >= FEWEST.min(sites / 4).max(2) {
            let rank = (smaller - 1).min(self.listed);
            let emptiness = self.emptiness(edge.length, ends.map(|end| reach(end, rank)), rank);
            let in_tail = smaller < PLAIN && forest.sets.size(ends[1]) > PLAIN * smaller;
            let evidence = emptiness.max(self.abruptness(forest, ends, edge.length));
            evidence - if in_tail { CLUMP } else { 0.0 }
        } else if self.counts[ends[0] as usize] >= self.pile {
            let rank = (PLAIN - 1).min(self.listed);
            self.emptiness(edge.length, [0.0, reach(ends[1], rank)], rank)
        } else {
            f64::NEG_INFINITY
        }
    }

    /// Each end has `m` neighbours within its reach. Among points that fall at random, the chance
    /// of then finding none in a ball of volume `V` is `(1 + V/(V₁ + V₂))^(−2m)`.
    fn emptiness(&self, length: f64, reaches: [f64; 2], m: usize) -> f64 {
        let volumes: f64 = reaches.iter().map(|reach| (reach / length).powf(self.dimension)).sum();
        2.0 * m as f64 * volumes.recip().ln_1p() - (self.counts.len() as f64).ln()
    }

    /// The gap is `c` times the longest step within either side. Of `s` random steps along a line,
    /// the longest is `c` times the next with chance `∏ (j + 1)/(j + c)`, for `j` up to `s − 1`.
    /// Strands that run side by side repeat that gap at every other site.
    fn abruptness(&self, forest: &mut Forest, ends: [u32; 2], length: f64) -> f64 {
        let [a, b] = ends.map(|end| forest.longest[forest.sets.find(end) as usize]);
        let c = length / a.max(b);
        if c <= FACING {
            return f64::NEG_INFINITY;
        }
        // Far from a small side, steps may be shorter just because the points are denser there.
        let [smaller, larger] = ends.map(|end| forest.sets.size(end));
        let size = smaller + larger.min(PLAIN * smaller);
        let once: f64 = (1..size - 2).map(|j| ((j as f64 + c) / (j as f64 + 1.0)).ln()).sum();
        let repeats = (self.facing(forest, ends, length) as f64 / 2.0).max(1.0);
        repeats * once - (self.counts.len() as f64 / size as f64).ln()
    }

    /// How many different sites of the second side are the nearest to one of the first, and face it.
    fn facing(&self, forest: &mut Forest, [first, second]: [u32; 2], length: f64) -> usize {
        let Forest { sets, rings, .. } = forest;
        let other_side = sets.find(second);
        let across = |site: u32| {
            let (near, away) =
                (self.neighbors.of(site as usize), self.neighbors.distances(site as usize));
            let within =
                near[..self.listed].iter().zip(away).take_while(|to| *to.1 <= FACING * length);
            within.map(|to| *to.0).find(|&other| sets.find(other) == other_side)
        };
        let mut faced: Vec<u32> = rings.members(first).filter_map(across).collect();
        faced.sort_unstable();
        faced.dedup();
        faced.len()
    }
}
