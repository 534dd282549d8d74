//! Groups that touch: a border across which few points lie, or where they thin out.
//!
//! Regions grow by joining across their busiest borders, and each remembers the widest border that
//! closed up inside it: its *girth*. In one cloud, a border is about as busy as the girths on both
//! sides. In a valley or at a neck it is less so, and that border is closed last.

use super::odds::{Measures, Odds};
use super::sites::neighbors_needed;
use crate::base::{Partition, Rows, Sets};
use crate::spectral::space::Space;

/// A smaller region has no girth to speak of.
const FEWEST: f64 = 8.0;
/// While there are more regions than this, borders of nearly equal depth are closed together.
const CROWD: usize = 200;
/// The weight of a link that only holds a piece together.
const SLENDER: f64 = 1e-3;
/// What a link counts for if the neighbour does not return it.
const ONE_WAY: f64 = 0.6;
/// Borders with lower log-odds than this are closed as they come.
const NEGLIGIBLE: f64 = -7.0;
/// A border may close once it has this share of the traffic of both regions' busiest.
const NEARLY: f64 = 0.5;

/// The closing of one border, named by a place on each side.
#[derive(Clone, Copy)]
pub struct Closing {
    pub ends: [u32; 2],
    /// The log-odds for the deepest valley so far.
    pub evidence: f64,
}

/// The links that cross a line.
#[derive(Clone, Copy, Default)]
struct Crossing {
    /// Their total weight.
    links: f64,
    /// The same with each weight over its reach: in proportion to the points per unit of distance.
    flux: f64,
}

impl Crossing {
    /// One over the links' typical reach.
    fn tightness(self) -> f64 {
        self.flux / self.links
    }
}

#[derive(Clone, Copy, Default)]
struct Border {
    regions: [u32; 2],
    crossing: Crossing,
}

#[derive(Clone, Copy, Default)]
struct Region {
    place: u32,
    size: f64,
    girth: Crossing,
    /// Ranks girths: a line through the core counts for more than a longer one around it.
    prominence: f64,
    /// The share of all the places that are in other pieces.
    elsewhere: f64,
}

/// Closes every border within the `pieces` of the places, the deepest valleys last. The `steps` of
/// a spanning tree hold each piece together where its neighbour lists do not.
pub fn close(
    space: &Space,
    pieces: &Partition,
    steps: impl Iterator<Item = [u32; 2]>,
    dimension: f64,
) -> Vec<Closing> {
    let places = space.tree.len();
    let listed = neighbors_needed(places).min((places / 3).max(1));
    if listed == 0 {
        return Vec::new();
    }
    let mut borders = links(space, pieces, steps, listed);
    let gauge = Gauge { odds: Odds::new(places, dimension), degree: (listed + 1) as f64 / 2.0 };
    let sizes = pieces.sizes();
    let region = |(place, &piece): (u32, &u32)| {
        let elsewhere = 1.0 - f64::from(sizes[piece as usize]) / places as f64;
        Region { place, size: 1.0, elsewhere, ..Region::default() }
    };
    let mut regions: Vec<Region> = (0..).zip(&pieces.part_of).map(region).collect();
    let (mut closings, mut level) = (Vec::with_capacity(places), NEGLIGIBLE);
    loop {
        borders = combined(borders, regions.len());
        let depths: Vec<f64> =
            borders.iter().map(|border| gauge.log_odds(border, &regions)).collect();
        let Some(least) = depths.iter().copied().reduce(f64::min) else { return closings };
        if least > level {
            level = if regions.len() > CROWD { least.max(level + 0.5) } else { least };
        }
        let open = borders.iter().zip(depths).filter(|entry| entry.1 <= level);
        let mut sets = Sets::new(regions.len());
        for border in busiest(open.map(|entry| entry.0), &regions) {
            let [a, b] = border.regions;
            if sets.size(a) == 1 && sets.size(b) == 1 {
                let sides = border.regions.map(|side| regions[side as usize]);
                let evidence = if level > NEGLIGIBLE { level } else { f64::NEG_INFINITY };
                closings.push(Closing { ends: sides.map(|side| side.place), evidence });
                let joined = Region::join(sides, border.crossing);
                (regions[a as usize], regions[b as usize]) = (joined, joined);
                sets.join(a, b);
            }
        }
        let Partition { part_of, count } = sets.into_partition();
        // Parts are numbered in order of first appearance, so none overwrites one yet to be read.
        (0..regions.len()).for_each(|old| regions[part_of[old] as usize] = regions[old]);
        regions.truncate(count);
        for border in &mut borders {
            border.regions = border.regions.map(|old| part_of[old as usize]);
        }
    }
}

/// A border for each link to a neighbour in the same piece. Weights fall evenly with the rank, so
/// that no figure jumps when a point just enters a list.
fn links(
    space: &Space,
    pieces: &Partition,
    steps: impl Iterator<Item = [u32; 2]>,
    listed: usize,
) -> Vec<Border> {
    let neighbors = &space.neighbors;
    let reach = |place: usize| neighbors.distances(place)[listed - 1].max(f64::EPSILON.powi(4));
    let reaches: Vec<f64> = (0..space.tree.len()).map(reach).collect();
    let mut links = Vec::with_capacity(reaches.len() * listed);
    for (place, &own) in reaches.iter().enumerate() {
        for (rank, &other) in neighbors.of(place)[..listed].iter().enumerate() {
            if pieces.part_of[place] == pieces.part_of[other as usize] {
                let returned = neighbors.distances(place)[rank] <= reaches[other as usize];
                let weight =
                    (1.0 - rank as f64 / listed as f64) * if returned { 1.0 } else { ONE_WAY };
                let flux = weight / own.max(reaches[other as usize]);
                let crossing = Crossing { links: weight, flux };
                links.push(Border { regions: [place as u32, other], crossing });
            }
        }
    }
    for regions @ [a, b] in steps {
        if a != b && pieces.part_of[a as usize] == pieces.part_of[b as usize] {
            let flux = SLENDER / reaches[a as usize].max(reaches[b as usize]);
            links.push(Border { regions, crossing: Crossing { links: SLENDER, flux } });
        }
    }
    links
}

/// Adds up the borders between the same two regions, and drops those within one.
fn combined(borders: Vec<Border>, regions: usize) -> Vec<Border> {
    let ordered = borders.iter().filter_map(|&Border { regions: [a, b], crossing }| {
        (a != b).then_some((a.min(b), Border { regions: [a.min(b), a.max(b)], crossing }))
    });
    let mut combined: Vec<Border> = Vec::with_capacity(borders.len());
    let mut seen_at = vec![usize::MAX; regions];
    for border in Rows::collect(regions, ordered).items {
        let at = &mut seen_at[border.regions[1] as usize];
        match combined.get_mut(*at).filter(|seen| seen.regions == border.regions) {
            Some(Border { crossing, .. }) => {
                crossing.links += border.crossing.links;
                crossing.flux += border.crossing.flux;
            }
            None => {
                *at = combined.len();
                combined.push(border);
            }
        }
    }
    combined
}

/// The borders that are nearly the busiest of both their regions, for their sizes; busiest first.
fn busiest<'a>(borders: impl Iterator<Item = &'a Border>, regions: &[Region]) -> Vec<&'a Border> {
    let mut most = vec![0.0f64; regions.len()];
    let rated = |border: &'a Border| {
        let [a, b] = border.regions.map(|side| side as usize);
        let traffic = border.crossing.flux / (regions[a].size * regions[b].size);
        (most[a], most[b]) = (most[a].max(traffic), most[b].max(traffic));
        (traffic, border)
    };
    let mut rated: Vec<_> = borders.map(rated).collect();
    rated.retain(|(traffic, border)| {
        border.regions.iter().all(|&side| *traffic >= NEARLY * most[side as usize])
    });
    rated.sort_by(|a, b| b.0.total_cmp(&a.0));
    rated.into_iter().map(|(_, border)| border).collect()
}

impl Region {
    /// The girth is the closed border, or else mostly the larger side's. The greatest of all the
    /// girths along a strand would be a matter of luck.
    fn join([a, b]: [Self; 2], border: Crossing) -> Self {
        let share = a.size.powi(2) / (a.size.powi(2) + b.size.powi(2));
        let mean = |of: fn(Self) -> f64| share * of(a) + (1.0 - share) * of(b);
        let (own, inherited) = (border.flux * border.tightness(), mean(|side| side.prominence));
        let girth = match own > inherited {
            true => border,
            false => Crossing { links: mean(|s| s.girth.links), flux: mean(|s| s.girth.flux) },
        };
        Self { size: a.size + b.size, girth, prominence: own.max(inherited), ..a }
    }
}

/// The evidence for each border within one set of places.
struct Gauge {
    odds: Odds,
    /// The weight of one point's links.
    degree: f64,
}

impl Gauge {
    fn log_odds(&self, border: &Border, regions: &[Region]) -> f64 {
        let mut sides = border.regions.map(|side| regions[side as usize]);
        let smaller = sides[0].size.min(sides[1].size);
        if smaller < FEWEST {
            return f64::NEG_INFINITY;
        }
        sides.sort_by(|a, b| a.prominence.total_cmp(&b.prominence));
        let [lesser, greater] = sides.map(|side| side.girth);
        self.odds.of(&Measures {
            points: lesser.links / self.degree,
            width: border.crossing.links / (lesser.links * greater.links).sqrt(),
            thinning: (lesser.tightness() / border.crossing.tightness()).ln(),
            contrast: (greater.tightness() / lesser.tightness()).ln().abs(),
            smaller,
            elsewhere: sides[0].elsewhere,
        })
    }
}
