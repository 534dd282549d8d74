//! The graph's weights, read one point at a time.

use crate::base::Rows;
use crate::base::error::Result;
use crate::data::points::squared_distance;
use crate::session::Session;
use crate::spectral::graph::{Affinity, Kernel};
use crate::spectral::options::Options;
use crate::spectral::space::Space;

/// Lighter links are not drawn or counted. For a Gaussian, they are longer than about `3s`.
const VISIBLE: f64 = 0.01;
/// The most links to draw of a whole graph, and of one point.
const MOST_EDGES: usize = 8_000;
const MOST_OWN_EDGES: usize = 300;
/// The most points whose links are looked up for one picture.
pub(super) const MOST_SOURCES: usize = 2_000;

/// Links to draw.
#[derive(Clone, Debug, Default)]
pub struct Edges {
    /// The two ends of each link, one after the other.
    pub ends: Vec<u32>,
    /// Each link's weight, which is at least 0.01.
    pub weights: Vec<f64>,
    /// Whether these are only a sample of such links.
    pub thinned: bool,
}

impl Edges {
    /// An even sample of at most `most` of the links.
    fn sample(links: &[(u32, u32, f64)], most: usize, thinned: bool) -> Self {
        let count = links.len().min(most);
        let kept = (0..count).map(|at| links[spread(at, count, links.len())]);
        Self {
            ends: kept.clone().flat_map(|(from, to, _)| [from, to]).collect(),
            weights: kept.map(|link| link.2).collect(),
            thinned: thinned || count < links.len(),
        }
    }
}

/// Where `at` of `count` falls when they are spread evenly over `length`.
pub(super) fn spread(at: usize, count: usize, length: usize) -> usize {
    (at as u64 * length as u64 / count as u64) as usize
}

/// One point's place in the graph.
#[derive(Clone, Debug)]
pub struct Probe {
    /// Its links, to draw.
    pub edges: Edges,
    /// How many of its links weigh at least 0.01.
    pub links: usize,
    /// The sum of all its weights.
    pub degree: f64,
    /// The scale `s`, its own reach `rᵢ`, or the distance to its last neighbour.
    pub reach: f64,
    /// How it stands to another point, if one was named.
    pub pair: Option<Pair>,
}

/// Two points.
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    /// In all the columns.
    pub distance: f64,
    /// Their entry in `W`.
    pub weight: f64,
}

/// Weights are given by their depth, the negated logarithm, which cannot underflow.
pub(super) struct Weights<'a> {
    space: &'a Space,
    source: Source<'a>,
}

enum Source<'a> {
    Kernel(Kernel<'a>),
    Listed(Rows<(u32, f64)>),
}

impl<'a> Weights<'a> {
    pub fn new(session: &'a mut Session, affinity: Affinity) -> Result<Self> {
        let space = session.cache.space(affinity.neighbors_needed())?;
        let Affinity::Knn { .. } = affinity else {
            return Ok(Self { space, source: Source::Kernel(space.kernel(affinity)) });
        };
        let laplacian = space.matrix(affinity, false, 0)?.sparse;
        let both_ways = laplacian.entries().flat_map(|([a, b], weight)| {
            let depth = -weight.ln();
            [(a, (b, depth)), (b, (a, depth))]
        });
        Ok(Self { space, source: Source::Listed(Rows::collect(space.tree.len(), both_ways)) })
    }

    /// The other end and the depth of each link that counts towards a point's degree.
    pub fn of(&self, point: usize) -> Vec<(u32, f64)> {
        let tree = &self.space.tree;
        let place = tree.place_of[point] as usize;
        let mut links = match &self.source {
            Source::Kernel(kernel) => kernel.links_of(place),
            Source::Listed(rows) => rows.row(place).to_vec(),
        };
        links.iter_mut().for_each(|link| link.0 = tree.row_at[link.0 as usize]);
        links
    }

    fn pair(&self, point: usize, other: usize) -> Pair {
        let tree = &self.space.tree;
        let [a, b] = [point, other].map(|row| tree.place_of[row] as usize);
        let depth = match &self.source {
            Source::Kernel(kernel) => (a != b).then(|| kernel.depth(a, b)),
            Source::Listed(rows) => rows.row(a).iter().find(|l| l.0 as usize == b).map(|l| l.1),
        };
        let square = squared_distance(tree.points.row(a), tree.points.row(b));
        Pair {
            distance: square.sqrt() * self.space.unit,
            weight: depth.map_or(0.0, |depth| (-depth).exp()),
        }
    }

    fn visible(&self, point: usize) -> impl Iterator<Item = (u32, u32, f64)> + use<> {
        let links = self.of(point).into_iter();
        let weighed = links.map(move |(other, depth)| (point as u32, other, (-depth).exp()));
        weighed.filter(|link| link.2 >= VISIBLE)
    }
}

impl Session {
    /// The graph's links, or a sample of them if they are too many to draw.
    pub fn edges(&mut self, options: &Options) -> Result<Edges> {
        let count = self.points().len();
        let (affinity, _) = self.choice(options)?;
        let weights = Weights::new(self, affinity)?;
        let sources = count.min(MOST_SOURCES);
        let mut thinned = sources < count;
        let mut links = Vec::new();
        for point in (0..sources).map(|at| spread(at, sources, count)) {
            let own: Vec<_> = weights.visible(point).filter(|link| link.0 < link.1).collect();
            thinned |= own.len() > MOST_OWN_EDGES;
            links.extend(own.iter().step_by(own.len().div_ceil(MOST_OWN_EDGES).max(1)));
        }
        Ok(Edges::sample(&links, MOST_EDGES, thinned))
    }

    /// A point's links and degree, and its distance from and affinity with `other`.
    pub fn probe(
        &mut self,
        options: &Options,
        point: usize,
        other: Option<usize>,
    ) -> Result<Probe> {
        self.check_point(point.max(other.unwrap_or(0)))?;
        let (affinity, _) = self.choice(options)?;
        let weights = Weights::new(self, affinity)?;
        let Space { tree, unit, .. } = weights.space;
        let links: Vec<_> = weights.visible(point).collect();
        Ok(Probe {
            edges: Edges::sample(&links, MOST_OWN_EDGES, false),
            links: links.len(),
            degree: weights.of(point).iter().map(|link| (-link.1).exp()).sum(),
            reach: match affinity {
                Affinity::Rbf { scale } => scale,
                _ => weights.space.reaches(affinity)[tree.place_of[point] as usize] * unit,
            },
            pair: other.map(|other| weights.pair(point, other)),
        })
    }
}
