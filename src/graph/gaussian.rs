//! Assembles the Laplacian of a Gaussian kernel: tiles for most points, logarithms for faint ones.

use super::kernel::Kernel;
use super::matrix::{Mass, Matrix, Sparse};
use super::network::{Link, Network, follow};
use super::tiles::{FAINT, Plan, Tiles};
use crate::lanes::GROUP;
use crate::neighbors::Neighbors;
use crate::options::SCALE_NEIGHBOR;
use crate::sparse::{Partition, Rows, Sets};

/// Under `D − W`, a point with no link shallower than this has a tiny eigenvalue of its own.
const LONELY: f64 = 14.0;
/// A link this shallow ties its points together, however large the groups they are in.
const TIGHT: f64 = 0.7;
/// Groups stop growing while there are about this many, so that they can outline any cluster.
const FEWEST_GROUPS: f64 = 150.0;
/// What a faint point's link costs on its way into the matrix and the network.
const LINK_BYTES: f64 = 96.0;

/// A kernel, with a strong link for each point: its strongest, wherever that is weak.
pub struct Gaussian<'a> {
    kernel: &'a Kernel<'a>,
    neighbors: &'a Neighbors,
    normalized: bool,
    partners: Vec<Option<u32>>,
    depths: Vec<f64>,
}

impl<'a> Gaussian<'a> {
    pub fn new(kernel: &'a Kernel<'a>, neighbors: &'a Neighbors, normalized: bool) -> Self {
        let uniform = kernel.sharpness.iter().all(|&q| q == kernel.sharpness[0]);
        let strongest = |place| match strongest(near_links(kernel, neighbors, place)) {
            // Under local scaling, a farther point with a longer reach can be the stronger link.
            (_, depth) if depth > LONELY && !uniform => {
                strongest(kernel.strongest_links(place).into_iter())
            }
            near => near,
        };
        let (partners, depths) = (0..kernel.tree.len()).map(strongest).unzip();
        Self { kernel, neighbors, normalized, partners, depths }
    }

    /// Whether the weights will take no more than `bytes`.
    pub fn fits(&self, bytes: f64) -> bool {
        if (self.depths.len() as f64).powi(2) * LINK_BYTES <= bytes {
            return true;
        }
        let faint = self.faint_places();
        let stride = faint.len().div_ceil(20).max(1);
        let sampled = faint.iter().step_by(stride).map(|&at| self.kernel.links_of(at).len());
        let links = sampled.sum::<usize>() as f64 * stride as f64;
        // The network between groups is at worst about a third the size of the tiles.
        1.3 * Plan::new(self.kernel, &self.depths).bytes() + links * LINK_BYTES <= bytes
    }

    pub fn matrix(mut self) -> Matrix {
        let count = self.depths.len();
        let tiles = Plan::new(self.kernel, &self.depths).build();
        let mut degrees = tiles.multiply(&[vec![1.0; count.next_multiple_of(GROUP)]]).remove(0);
        degrees.truncate(count);
        let mut masses: Vec<Mass> = degrees.iter().map(|&degree| Mass::plain(degree)).collect();
        let mut links = self.faint_links(&mut masses);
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
        let groups = self.groups(&degrees);
        for link in &mut links {
            link.ends = link.ends.map(|end| groups.part_of[end as usize]);
        }
        add_links_between(&groups, &tiles, &mut links);
        let log_masses: Vec<f64> = masses.iter().map(|mass| mass.ln()).collect();
        let places: Vec<u32> = (0..count as u32).collect();
        let network = Network::of_parts(&groups, &log_masses, &places, &links);
        Matrix {
            masses,
            sparse: Sparse::new(diagonal, entries.iter().copied()),
            tiles,
            components: groups.then(&network.pieces(0.0)).largest_first(),
            coarse: Some((groups, network)),
        }
    }

    /// Under `D − W` there are none: weights that small cannot move an eigenvalue.
    fn faint_places(&self) -> Vec<usize> {
        let all = 0..self.depths.len();
        all.filter(|&place| self.normalized && self.depths[place] > FAINT).collect()
    }

    /// Every link of a faint point, once. Adds them to the masses of both ends.
    fn faint_links(&self, masses: &mut [Mass]) -> Vec<Link> {
        let mut links = Vec::new();
        for place in self.faint_places() {
            let own = self.kernel.links_of(place);
            masses[place] = Mass { factor: 0.0, log_unit: -strongest(own.iter().copied()).1 };
            links.extend(own.into_iter().map(|(other, depth)| Link {
                ends: [other.min(place as u32), other.max(place as u32)],
                log_weight: -depth,
            }));
        }
        links.sort_unstable_by_key(|link| link.ends);
        links.dedup_by_key(|link| link.ends);
        for link in &links {
            for end in link.ends {
                let mass = &mut masses[end as usize];
                mass.factor += (link.log_weight - mass.log_unit).exp();
            }
        }
        links
    }

    /// Each point joins its partner. Where the kernel is wide, groups then grow along tight links
    /// to a fraction of its reach, which keeps their network small.
    fn groups(&mut self, degrees: &[f64]) -> Partition {
        if !self.normalized {
            let lonely = self.partners.iter_mut().zip(&self.depths).filter(|(_, d)| **d > LONELY);
            lonely.for_each(|(partner, _)| *partner = None);
        }
        let mut sets: Sets = follow(&self.partners);
        let largest = degrees.len() as f64 / FEWEST_GROUPS;
        for rank in 1..self.neighbors.count.min(SCALE_NEIGHBOR) {
            for (place, &degree) in degrees.iter().enumerate() {
                let room = (0.5 * degree).min(largest) as usize;
                let other = self.neighbors.of(place)[rank];
                let square = self.neighbors.distances(place)[rank].powi(2);
                if room >= 4
                    && self.kernel.depth_at(place, other as usize, square) < TIGHT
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
    near.map(move |(&other, away)| (other, kernel.depth_at(place, other as usize, away * away)))
}

fn strongest(links: impl Iterator<Item = (u32, f64)>) -> (Option<u32>, f64) {
    let best = links.min_by(|a, b| a.1.total_cmp(&b.1));
    best.map_or((None, 0.0), |(other, depth)| (Some(other), depth))
}

/// Sums the tiles' weights between each two groups.
fn add_links_between(groups: &Partition, tiles: &Tiles, links: &mut Vec<Link>) {
    let mut group_of = groups.part_of.clone();
    group_of.resize(group_of.len().next_multiple_of(GROUP), 0);
    let leaves: &[[u32; GROUP]] = group_of.as_chunks().0;
    let members = Rows::collect(groups.count, groups.part_of.iter().copied().zip(0u32..));
    let mut sums = vec![0.0f32; groups.count];
    let mut met = vec![0; groups.count + 1];
    for (group, members) in (0u32..).zip(members.iter()) {
        let mut count = 0;
        for together in members.chunk_by(|a, b| *a as usize / GROUP == *b as usize / GROUP) {
            let (columns, weights) = &tiles.rows[together[0] as usize / GROUP];
            let mut masks = [wide::f32x4::ZERO; GROUP];
            together.iter().for_each(|&place| masks[place as usize % GROUP] = wide::f32x4::ONE);
            for (&column, tile) in columns.iter().zip(weights) {
                let row = (tile[0] * masks[0] + tile[1] * masks[1])
                    + (tile[2] * masks[2] + tile[3] * masks[3]);
                for (&other, weight) in leaves[column as usize].iter().zip(row.to_array()) {
                    let sum = &mut sums[other as usize];
                    met[count] = other;
                    count += usize::from((*sum == 0.0) & (weight > 0.0));
                    *sum += weight;
                }
            }
        }
        for &other in &met[..count] {
            let sum = std::mem::take(&mut sums[other as usize]);
            links.push(Link { ends: [group, other], log_weight: sum.ln().into() });
        }
    }
}
