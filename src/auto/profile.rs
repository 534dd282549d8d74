//! A histogram of the points along some line across a border, and the dip in its middle.
//!
//! The links at a border count only the points next to it, and chance voids have steered its course.
//! A histogram counts every point, and so sees a wider and shallower valley.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::regions::Mesh;

/// The histogram has so many bins to a unit, and covers so many units on each side of 0.
const BINS: usize = 24;
const UNITS: usize = 3;
/// Windows reach so many bins to each side: from a wide valley down to a narrow gap.
const WINDOWS: [usize; 4] = [16, 8, 4, 2];
/// No dip counts for more standard deviations than this.
const DEEPEST: f64 = 12.0;
/// Nor any thinning for more than this, or for more points than this.
const THINNEST: f64 = 0.5;
const MOST_POINTS: f64 = 100.0;
/// Among random points, the nearest across a line is this share of the 4th neighbour's distance
/// further than the line itself.
const OVERSHOOT: f64 = 0.4;
/// A place is on a lattice if its two nearest are equally far, to within this factor.
const TIED: f64 = 1.001;
/// The fractional parts of its multiples are evenly spread.
const GOLDEN: f64 = 0.618_033_988_749_895;

/// For each edge of a bin: the points below it, and the sum of their sparseness.
pub struct Profile {
    below: [[f64; 2]; 2 * UNITS * BINS + 1],
    /// By how many bins the floor may miss the middle.
    slack: usize,
}

#[derive(Clone, Copy)]
struct Window {
    count: f64,
    sparseness: f64,
}

impl Profile {
    /// Of places at these positions. The valley should be within `slack` of 0, and a side about 1 deep.
    pub fn of(mesh: &Mesh, positions: impl Iterator<Item = (u32, f64)>, slack: f64) -> Self {
        let mut below = [[0.0; 2]; 2 * UNITS * BINS + 1];
        for (place, position) in positions.filter(|at| at.1.abs() < UNITS as f64) {
            let bin = ((position + UNITS as f64) * BINS as f64) as usize;
            let [count, sparseness] = &mut below[(bin + 1).min(2 * UNITS * BINS)];
            (*count, *sparseness) = (*count + 1.0, *sparseness + mesh.sparseness[place as usize]);
        }
        for edge in 1..below.len() {
            below[edge] = [0, 1].map(|sum| below[edge][sum] + below[edge - 1][sum]);
        }
        Self { below, slack: (slack * BINS as f64).round() as usize }
    }

    /// By each place's distance from the other side, walking within its own. This follows any shape.
    pub fn across(mesh: &Mesh, [a, b]: &[Vec<u32>; 2]) -> Self {
        let (smaller, larger) = if a.len() <= b.len() { (a, b) } else { (b, a) };
        let mut walk = Walk::from_border(mesh, [smaller, larger]);
        let near = walk.outwards(smaller, f64::INFINITY);
        let far = walk.outwards(larger, UNITS as f64 * near.last().map_or(0.0, |last| last.1));
        let depth = |distance: f64| (distance - walk.overshoot).max(f64::MIN_POSITIVE);
        let bulk = |side: &[(u32, f64)]| side.get(9 * side.len() / 10).map_or(0.0, |at| at.1);
        let unit = depth(bulk(&near).min(bulk(&far)));
        // A lattice has its places in layers, so each is spread over the step to its nearest.
        let position = |&(place, distance): &(u32, f64)| {
            let [step, next] = [1, 2].map(|rank| mesh.distance(place as usize, rank));
            let offset = step * ((f64::from(place) * GOLDEN).fract() - 0.5);
            let distance = if next <= TIED * step { distance + offset } else { distance };
            (depth(distance) / unit).max(0.5 / BINS as f64)
        };
        let near = near.iter().map(|reached| (reached.0, -position(reached)));
        let far = far.iter().map(|reached| (reached.0, position(reached)));
        Self::of(mesh, near.chain(far), 0.0)
    }

    /// In standard deviations: how far the floor is under the peaks, on average over the windows.
    /// The root of a count deviates by ½ (Anscombe, 1948).
    pub fn dip(&self) -> f64 {
        let root = |count: f64| (2.0 * (count + 0.375)).sqrt();
        let dip = |window: usize| {
            let [left, floor, right] = self.valley(window);
            // The harmonic mean, so that one high peak does not make a dip of its own flank.
            let peak = 2.0 * left.count * right.count / (left.count + right.count).max(1.0);
            (root(peak) - root(floor.count)).clamp(0.0, DEEPEST)
        };
        WINDOWS.map(dip).iter().sum::<f64>() / WINDOWS.len() as f64
    }

    /// How much sparser the points are on the floor than on the peaks, times the root of their
    /// number. The shadow of a ring has a dip, but no thinning.
    pub fn thinning(&self) -> f64 {
        let [left, floor, right] = self.valley(WINDOWS[1]);
        if left.count * floor.count * right.count == 0.0 {
            return 0.0;
        }
        let thinning = floor.sparseness - (left.sparseness + right.sparseness) / 2.0;
        thinning.clamp(0.0, THINNEST) * floor.count.min(MOST_POINTS).sqrt()
    }

    /// The emptiest window near the middle, between the fullest on each side of it.
    fn valley(&self, reach: usize) -> [Window; 3] {
        let window = |at: usize| {
            let [count, sum] =
                [0, 1].map(|sum| self.below[at + reach][sum] - self.below[at - reach][sum]);
            Window { count, sparseness: sum / count }
        };
        let count = |at: usize| self.below[at + reach][0] - self.below[at - reach][0];
        let extreme = |first: usize, last: usize, sign: f64| {
            (first..=last).fold(first, |best, at| {
                if sign * count(at) > sign * count(best) { at } else { best }
            })
        };
        let middle = UNITS * BINS;
        let floor = extreme(middle - self.slack, middle + self.slack, -1.0);
        let left = extreme(reach, floor - reach, 1.0);
        [left, floor, extreme(floor + reach, 2 * middle - reach, 1.0)].map(window)
    }
}

/// Dijkstra's search, from a border into the regions on its two sides.
struct Walk<'a> {
    mesh: &'a Mesh<'a>,
    /// 1 or 2 for the places of the two regions, and 0 for the rest.
    side: Vec<u8>,
    distances: Vec<f64>,
    overshoot: f64,
}

impl<'a> Walk<'a> {
    fn from_border(mesh: &'a Mesh, members: [&[u32]; 2]) -> Self {
        let places = mesh.sparseness.len();
        let (mut side, mut distances) = (vec![0; places], vec![f64::INFINITY; places]);
        for (number, members) in (1..).zip(members) {
            members.iter().for_each(|&place| side[place as usize] = number);
        }
        let (mut ends, mut spacings) = (0.0, 0.0);
        for place in members.into_iter().flatten().map(|&place| place as usize) {
            for (other, length) in mesh.links(place).filter(|to| side[to.0] + side[place] == 3) {
                for end in [place, other] {
                    distances[end] = distances[end].min(length);
                    (ends, spacings) = (ends + 1.0, spacings + mesh.distance(end, 4));
                }
            }
        }
        Self { mesh, side, distances, overshoot: OVERSHOOT * spacings / f64::max(ends, 1.0) }
    }

    /// The members within the limit, nearest first, with their distances.
    fn outwards(&mut self, members: &[u32], limit: f64) -> Vec<(u32, f64)> {
        // The bits of distances have the same order as they do.
        let entry = |place: u32, distance: f64| Reverse((distance.to_bits(), place));
        let starts = members.iter().map(|&place| (place, self.distances[place as usize]));
        let starts = starts.filter(|start| start.1.is_finite());
        let mut queue: BinaryHeap<_> = starts.map(|start| entry(start.0, start.1)).collect();
        let mut reached = Vec::with_capacity(members.len());
        while let Some(Reverse((bits, place))) = queue.pop() {
            let (distance, at) = (f64::from_bits(bits), place as usize);
            if distance > limit {
                break;
            } else if distance > self.distances[at] {
                continue;
            }
            reached.push((place, distance));
            for (other, length) in self.mesh.links(at) {
                if distance + length < self.distances[other] && self.side[other] == self.side[at] {
                    self.distances[other] = distance + length;
                    queue.push(entry(other as u32, distance + length));
                }
            }
        }
        reached
    }
}
