//! The graph's weights, read one point at a time.

use crate::base::error::Result;
use crate::data::points::squared_distance;
use crate::spectral::graph::Reach;
use crate::spectral::weighted::{Source, WeightedGraph, Weights};

/// Lighter links are not drawn or counted. For a Gaussian, they are longer than about `3s`.
const VISIBLE: f64 = 0.01;
/// The most links to draw of a whole graph, and of one point.
const MOST_EDGES: usize = 8_000;
const MOST_OWN_EDGES: usize = 300;
/// The links are all that a network has to show, so more of them are drawn.
const MOST_NETWORK_EDGES: usize = 50_000;
/// The most weights to look at for the links of a whole graph, which are drawn after every change.
const MOST_WEIGHTS: f64 = 1e6;
/// The most points whose links are looked up for one picture.
pub(super) const MOST_SOURCES: usize = 2_000;

/// Links to draw.
#[derive(Clone, Debug, Default)]
pub struct Edges {
    /// The two ends of each link, one after the other.
    pub ends: Vec<u32>,
    /// Each link's weight, without regularisation. Between points, it is at least 0.01.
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
    /// How many of its links are heavy enough to draw.
    pub links: usize,
    /// The sum of all its weights, with any regularisation.
    pub degree: f64,
    /// The scale `s`, its own reach `rᵢ`, or the distance to its last neighbour. NaN for a node.
    pub reach: f64,
    /// How it stands to another point, if one was named.
    pub pair: Option<Pair>,
}

/// Two points.
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    /// In all the columns. NaN for nodes.
    pub distance: f64,
    /// Their entry in `W`.
    pub weight: f64,
}

/// A point's links that are heavy enough to draw. Every link of a network is.
fn visible(graph: WeightedGraph, weights: &Weights, point: usize) -> Vec<(u32, u32, f64)> {
    let least = if graph.geometry().is_some() { VISIBLE } else { 0.0 };
    let links = weights.of(point).into_iter().filter(|link| link.1 >= least);
    links.map(|(other, weight)| (point as u32, other, weight)).collect()
}

pub(super) fn edges(graph: WeightedGraph) -> Result<Edges> {
    if let Source::Network(network, _) = graph.source {
        let stride = network.link_count().div_ceil(MOST_NETWORK_EDGES).max(1);
        let links: Vec<_> = network.links().step_by(stride).collect();
        return Ok(Edges::sample(&links, MOST_NETWORK_EDGES, stride > 1));
    }
    let (count, weights) = (graph.len(), graph.weights()?);
    let affordable = MOST_WEIGHTS * count as f64 / graph.link_count().max(1.0);
    let sources = count.min(MOST_SOURCES).min(affordable.ceil() as usize);
    let mut thinned = sources < count;
    let mut links = Vec::new();
    for point in (0..sources).map(|at| spread(at, sources, count)) {
        let mut own = visible(graph, &weights, point);
        own.retain(|link| link.0 < link.1);
        thinned |= own.len() > MOST_OWN_EDGES;
        links.extend(own.iter().step_by(own.len().div_ceil(MOST_OWN_EDGES).max(1)));
    }
    Ok(Edges::sample(&links, MOST_EDGES, thinned))
}

pub(super) fn probe(graph: WeightedGraph, point: usize, other: Option<usize>) -> Result<Probe> {
    let weights = graph.weights()?;
    let links = visible(graph, &weights, point);
    let place = |row: usize| graph.place_of()[row] as usize;
    let reach = match graph.source {
        Source::Points(space, affinity) => match affinity.describe().reach {
            Reach::Fixed(distance) => distance,
            Reach::Neighbor { .. } => space.reaches(affinity)[place(point)] * space.unit,
        },
        Source::Network(..) => f64::NAN,
    };
    let pair = |other: usize| Pair {
        distance: graph.geometry().map_or(f64::NAN, |space| {
            let [a, b] = [point, other].map(|row| space.tree.points.row(place(row)));
            squared_distance(a, b).sqrt() * space.unit
        }),
        weight: weights.between(point, other) + weights.added * f64::from(point != other),
    };
    let own: f64 = weights.of(point).iter().map(|link| link.1).sum();
    Ok(Probe {
        edges: Edges::sample(&links, MOST_OWN_EDGES, false),
        links: links.len(),
        degree: own + weights.added * (graph.len() - 1) as f64,
        reach,
        pair: other.map(pair),
    })
}
