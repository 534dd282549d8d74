//! Regions of points and the borders between them, summed up from the links to neighbours.
//!
//! Each region remembers the widest border that closed up inside it: its *girth*. In one cloud, a
//! border is about as busy as the girths on both sides. In a valley or at a neck it is less so.

use crate::base::{Partition, Rows};
use crate::spectral::space::Space;

/// The weight of a link that only holds a piece together.
const SLENDER: f64 = 1e-3;
/// What a link counts for if the neighbour does not return it.
const ONE_WAY: f64 = 0.6;
/// A point's scatter compares its nearest neighbour with this one.
const SCATTER_RANK: usize = 5;
/// Near-copies count for no more scatter than this.
const MOST_SCATTER: f64 = 3.0;

/// The links that cross a line.
#[derive(Clone, Copy, Default)]
pub struct Crossing {
    /// Their total weight.
    pub links: f64,
    /// The same for the shortest links, which even a narrow gap stops.
    pub short: f64,
    /// Each weight over its reach: in proportion to the points per unit of distance.
    pub flux: f64,
}

impl Crossing {
    /// One over the links' typical reach.
    pub fn tightness(self) -> f64 {
        self.flux / self.links
    }
}

#[derive(Clone, Copy, Default)]
pub struct Border {
    pub regions: [u32; 2],
    pub crossing: Crossing,
    /// The log-odds that it parts two groups, once they are worked out for these two regions.
    pub odds: Option<f64>,
    /// Whether they count a closer look at the points, which can only raise them.
    pub examined: bool,
}

/// The mean and variance of a figure that each point has.
#[derive(Clone, Copy, Default)]
pub struct Moments {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Moments {
    fn of(value: f64) -> Self {
        Self { count: 1.0, sum: value, squares: value * value }
    }

    pub fn and(self, other: Self) -> Self {
        let Self { count, sum, squares } = other;
        Self { count: self.count + count, sum: self.sum + sum, squares: self.squares + squares }
    }

    pub fn mean(self) -> f64 {
        self.sum / self.count
    }

    pub fn variance(self) -> f64 {
        (self.squares / self.count - self.mean().powi(2)).max(0.0)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Region {
    /// One of its places.
    pub place: u32,
    pub size: f64,
    pub girth: Crossing,
    /// Ranks girths: a line through the core counts for more than a longer one around it.
    pub prominence: f64,
    /// Of the logarithm of each point's reach.
    pub sparseness: Moments,
    /// Of the logarithm of a near neighbour's distance over the nearest's. It varies less among
    /// points that a hand has spaced than among those that fall at random.
    pub scatter: Moments,
    /// The share of all the places that are in other pieces.
    pub elsewhere: f64,
}

impl Region {
    /// The girth is the closed border, or else mostly the larger side's. The greatest of all the
    /// girths along a strand would be a matter of luck.
    pub fn join([a, b]: [Self; 2], border: Crossing) -> Self {
        let share = a.size.powi(2) / (a.size.powi(2) + b.size.powi(2));
        let mean = |of: fn(Self) -> f64| share * of(a) + (1.0 - share) * of(b);
        let (own, inherited) = (border.flux * border.tightness(), mean(|side| side.prominence));
        let (links, flux) = (mean(|side| side.girth.links), mean(|side| side.girth.flux));
        Self {
            size: a.size + b.size,
            girth: if own > inherited { border } else { Crossing { links, flux, ..border } },
            prominence: own.max(inherited),
            sparseness: a.sparseness.and(b.sparseness),
            scatter: a.scatter.and(b.scatter),
            ..a
        }
    }
}

/// Places with their first `listed` neighbours.
pub struct Mesh<'a> {
    pub space: &'a Space,
    pub listed: usize,
    /// Each place's distance to the last of them, and its logarithm.
    reaches: Vec<f64>,
    pub sparseness: Vec<f64>,
}

impl<'a> Mesh<'a> {
    pub fn new(space: &'a Space, listed: usize) -> Self {
        let reach = |place| space.neighbors.distances(place)[listed - 1].max(f64::EPSILON.powi(4));
        let reaches: Vec<f64> = (0..space.tree.len()).map(reach).collect();
        let sparseness = reaches.iter().map(|reach| reach.ln()).collect();
        Self { space, listed, reaches, sparseness }
    }

    /// A place's neighbours, nearest first, with their distances.
    pub fn links(&self, place: usize) -> impl Iterator<Item = (usize, f64)> {
        let neighbors = &self.space.neighbors;
        let others = neighbors.of(place)[..self.listed].iter().map(|&other| other as usize);
        others.zip(neighbors.distances(place).iter().copied())
    }

    /// The distance to a place's neighbour of this rank, or to its last.
    pub fn distance(&self, place: usize, rank: usize) -> f64 {
        self.space.neighbors.distances(place)[rank.min(self.listed) - 1]
    }

    /// A region for each place.
    pub fn regions(&self, pieces: &Partition) -> Vec<Region> {
        let sizes = pieces.sizes();
        let region = |(place, &piece): (usize, &u32)| {
            let scatter = self.distance(place, SCATTER_RANK) / self.distance(place, 1);
            Region {
                place: place as u32,
                size: 1.0,
                sparseness: Moments::of(self.sparseness[place]),
                scatter: Moments::of(scatter.ln().min(MOST_SCATTER)),
                elsewhere: 1.0 - f64::from(sizes[piece as usize]) / self.reaches.len() as f64,
                ..Region::default()
            }
        };
        pieces.part_of.iter().enumerate().map(region).collect()
    }

    /// A border for each link within a piece. Weights fall evenly with the rank, so that no figure
    /// jumps when a point just enters a list. The `steps` of a spanning tree hold each piece
    /// together where the lists do not.
    pub fn borders(
        &self,
        pieces: &Partition,
        steps: impl Iterator<Item = [u32; 2]>,
    ) -> Vec<Border> {
        let mut borders = Vec::with_capacity(self.reaches.len() * (self.listed + 1));
        let mut add = |[a, b]: [usize; 2], links: f64, short: f64| {
            if pieces.part_of[a] == pieces.part_of[b] {
                let flux = links / self.reaches[a].max(self.reaches[b]);
                let (regions, crossing) = ([a as u32, b as u32], Crossing { links, short, flux });
                borders.push(Border { regions, crossing, ..Border::default() });
            }
        };
        for (place, &own) in self.reaches.iter().enumerate() {
            for (rank, (other, distance)) in self.links(place).enumerate() {
                let theirs = self.reaches[other];
                let returned = if distance <= theirs { 1.0 } else { ONE_WAY };
                let short = (1.0 - (distance / own.min(theirs)).powi(2)).max(0.0).powi(4);
                add([place, other], returned * (1.0 - rank as f64 / self.listed as f64), short);
            }
        }
        steps.for_each(|ends| add(ends.map(|end| end as usize), SLENDER, 0.0));
        borders
    }
}

/// Adds up the borders between the same two regions, and drops those within one.
pub fn combined(borders: &[Border], regions: usize) -> Vec<Border> {
    let by_first = borders.iter().zip(0u32..).filter_map(|(border, at)| {
        let [a, b] = border.regions;
        (a != b).then_some((a.min(b), at))
    });
    let order = Rows::collect(regions, by_first).items;
    let mut combined: Vec<Border> = Vec::with_capacity(order.len());
    let mut seen_at = vec![usize::MAX; regions];
    for border in order.into_iter().map(|at| &borders[at as usize]) {
        let [a, b] = border.regions;
        let regions = [a.min(b), a.max(b)];
        let at = &mut seen_at[regions[1] as usize];
        match combined.get_mut(*at).filter(|seen| seen.regions == regions) {
            Some(Border { crossing, .. }) => {
                crossing.links += border.crossing.links;
                crossing.short += border.crossing.short;
                crossing.flux += border.crossing.flux;
            }
            None => {
                *at = combined.len();
                combined.push(Border { regions, ..*border });
            }
        }
    }
    combined
}
