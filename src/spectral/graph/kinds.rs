//! The kinds of graph: what a caller asks for, its defaults, and its [`Descriptor`].
//!
//! The rest of the crate goes by the descriptor, so a new kind is a change to this file alone.

use serde::{Deserialize, Serialize};

use crate::base::Mistake;
use crate::base::check::{check_count, check_positive, require};
use crate::base::error::Result;

/// The neighbour whose median distance is the usual Gaussian scale, and local scaling's default.
pub const SCALE_NEIGHBOR: usize = 7;
/// How many neighbours a kNN graph links by default.
pub const KNN_NEIGHBORS: usize = 10;
/// Many choices are not returned, so a mutual graph needs more to hold together.
const MUTUAL_NEIGHBORS: usize = 15;
/// The share of the points that have [`KNN_NEIGHBORS`] within the usual radius.
const COVERED: f64 = 0.95;

/// How points are linked. Distances `d` are Euclidean, and no point is its own neighbour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
#[serde(expecting = "an object with a kind: auto, rbf, local, knn, mutual or epsilon")]
pub enum Graph {
    /// One of the others, chosen from the data and reported back. For a network, its own links.
    #[default]
    #[serde(deserialize_with = "no_settings")]
    Auto,
    /// Gaussian weights `exp(−d²/2s²)`. Give `scale` or `gamma`, or neither.
    Rbf {
        /// The width `s`; by default the median distance to the 7th neighbour. Too narrow a scale
        /// shatters the graph, and too wide a one gives k-means' answer.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        scale: Option<f64>,
        /// `1/(2s²)`: scikit-learn's `gamma` and kernlab's `sigma`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        gamma: Option<f64>,
    },
    /// Weights `exp(−d²/(rᵢrⱼ))`, which adapt to the density (Zelnik-Manor and Perona, 2004).
    Local {
        /// `rᵢ` is measured to this neighbour; 7 by default.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        neighbors: Option<usize>,
        /// `rᵢ` is that distance times this; 1 by default.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        factor: Option<f64>,
    },
    /// Weight 1 for mutual neighbours and ½ for one-way ones. Sparse in any dimension.
    Knn {
        /// 10 by default, and fewer for up to 25 points. Of equally distant points, the earlier row
        /// is the nearer.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        neighbors: Option<usize>,
    },
    /// Weight 1 for mutual neighbours only. It keeps groups of different density apart, and leaves
    /// outliers unlinked.
    Mutual {
        /// 15 by default, and fewer for up to 38 points.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        neighbors: Option<usize>,
    },
    /// Weight 1 where `d ≤ radius`: the ε-graph. One radius suits only groups of similar density.
    Epsilon {
        /// By default, the least within which 19 of 20 points have 10 neighbours.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        radius: Option<f64>,
    },
}

/// Serde would let a variant without fields ignore any that it is given.
fn no_settings<'de, D: serde::Deserializer<'de>>(from: D) -> std::result::Result<(), D::Error> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Nothing {}
    Nothing::deserialize(from).map(drop)
}

impl Graph {
    /// Gaussian weights of this width.
    pub fn rbf(scale: f64) -> Self {
        Self::Rbf { scale: Some(scale), gamma: None }
    }

    /// Local scaling with these settings.
    pub fn local(neighbors: usize, factor: f64) -> Self {
        Self::Local { neighbors: Some(neighbors), factor: Some(factor) }
    }

    /// Links to this many neighbours.
    pub fn knn(neighbors: usize) -> Self {
        Self::Knn { neighbors: Some(neighbors) }
    }

    /// Links between points that are among each other's nearest this many.
    pub fn mutual(neighbors: usize) -> Self {
        Self::Mutual { neighbors: Some(neighbors) }
    }

    /// Links between points that are at most this far apart.
    pub fn epsilon(radius: f64) -> Self {
        Self::Epsilon { radius: Some(radius) }
    }

    pub(crate) fn check(self) -> Result<()> {
        match self {
            Self::Auto => Ok(()),
            Self::Rbf { scale, gamma } => {
                require(scale.is_none() || gamma.is_none(), Mistake::ScaleAndGamma)?;
                check_positive("scale", scale).and(check_positive("gamma", gamma))
            }
            Self::Local { neighbors, factor } => {
                check_count("neighbors", neighbors).and(check_positive("factor", factor))
            }
            Self::Knn { neighbors } | Self::Mutual { neighbors } => {
                check_count("neighbors", neighbors)
            }
            Self::Epsilon { radius } => check_positive("radius", radius),
        }
    }

    /// Fills in the defaults. [`Graph::Auto`] is not chosen here: it counts as rbf.
    pub(crate) fn resolve(self, points: &mut impl Spacing) -> Result<Affinity> {
        let others = points.others();
        let count = |given: Option<usize>, usual| given.unwrap_or(usual).min(others);
        let chosen = |given, usual| count(given, usual_neighbors(usual, others));
        Ok(match self {
            Self::Rbf { scale: Some(scale), .. } => Affinity::Rbf { scale },
            Self::Rbf { gamma: Some(gamma), .. } => Affinity::Rbf { scale: scale_of_gamma(gamma) },
            Self::Rbf { .. } | Self::Auto => Affinity::Rbf { scale: points.usual_scale()? },
            Self::Local { neighbors, factor } => Affinity::Local {
                neighbors: count(neighbors, SCALE_NEIGHBOR),
                factor: factor.unwrap_or(1.0),
            },
            Self::Knn { neighbors } => {
                Affinity::Knn { neighbors: chosen(neighbors, KNN_NEIGHBORS) }
            }
            Self::Mutual { neighbors } => {
                Affinity::Mutual { neighbors: chosen(neighbors, MUTUAL_NEIGHBORS) }
            }
            Self::Epsilon { radius: Some(radius) } => Affinity::Epsilon { radius },
            Self::Epsilon { radius: None } => {
                Affinity::Epsilon { radius: points.covering(KNN_NEIGHBORS, COVERED)? }
            }
        })
    }
}

/// A default number of neighbours, shrunk for few points. Each point links to under half of the
/// others, so that two groups of equal size can stay apart.
pub fn usual_neighbors(usual: usize, others: usize) -> usize {
    usual.min((2 * others / 5).max(1))
}

/// scikit-learn's `gamma`, which is kernlab's `sigma`, for a Gaussian of width `scale`.
pub fn gamma_of_scale(scale: f64) -> f64 {
    0.5 / scale / scale
}

/// The width of a Gaussian with this `gamma`.
pub fn scale_of_gamma(gamma: f64) -> f64 {
    std::f64::consts::FRAC_1_SQRT_2 / gamma.sqrt()
}

/// What the defaults need to know about the points.
pub trait Spacing {
    /// How many neighbours a point can have.
    fn others(&self) -> usize;
    /// The median distance to the 7th neighbour.
    fn usual_scale(&mut self) -> Result<f64>;
    /// The least distance within which this share of the points have so many neighbours.
    fn covering(&mut self, neighbors: usize, share: f64) -> Result<f64>;
}

/// A [`Graph`] with every default resolved, and its neighbour count below the number of points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Affinity {
    Rbf { scale: f64 },
    Local { neighbors: usize, factor: f64 },
    Knn { neighbors: usize },
    Mutual { neighbors: usize },
    Epsilon { radius: f64 },
}

/// All that differs between the kinds.
pub struct Descriptor {
    /// Such as "a Gaussian graph".
    pub name: &'static str,
    /// The setting that a sweep varies and a remedy widens: its name and its value.
    pub parameter: (&'static str, f64),
    pub reach: Reach,
    pub weight: Weight,
    /// The same kind with its defaults.
    pub usual: Graph,
    /// The same graph with another value of the parameter.
    pub at: Box<dyn Fn(f64) -> Graph>,
}

/// How far a point's links go.
#[derive(Clone, Copy)]
pub enum Reach {
    /// One distance for all points.
    Fixed(f64),
    /// A multiple of the distance to the point's own neighbour of this rank.
    Neighbor { rank: usize, times: f64 },
}

/// What a link weighs.
#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    /// `exp(−d²/2s²)` for a fixed reach, and otherwise `exp(−d²/(rᵢrⱼ))`.
    Gaussian,
    /// 1 if each point is in the other's reach, and `one_way` if only one is.
    Step { one_way: f64 },
}

impl Affinity {
    pub fn describe(self) -> Descriptor {
        let whole = |count: f64| (count.round() as usize).max(1);
        match self {
            Self::Rbf { scale } => Descriptor {
                name: "a Gaussian graph",
                parameter: ("scale", scale),
                reach: Reach::Fixed(scale),
                weight: Weight::Gaussian,
                usual: Graph::Rbf { scale: None, gamma: None },
                at: Box::new(Graph::rbf),
            },
            Self::Local { neighbors, factor } => Descriptor {
                name: "local scaling",
                parameter: ("factor", factor),
                reach: Reach::Neighbor { rank: neighbors, times: factor },
                weight: Weight::Gaussian,
                usual: Graph::Local { neighbors: None, factor: None },
                // A lone point has no neighbours, but this graph must be one that can be asked for.
                at: Box::new(move |factor| Graph::local(neighbors.max(1), factor)),
            },
            Self::Knn { neighbors } => Descriptor {
                name: "links to the nearest neighbours",
                parameter: ("neighbour count", neighbors as f64),
                reach: Reach::Neighbor { rank: neighbors, times: 1.0 },
                weight: Weight::Step { one_way: 0.5 },
                usual: Graph::Knn { neighbors: None },
                at: Box::new(move |count| Graph::knn(whole(count))),
            },
            Self::Mutual { neighbors } => Descriptor {
                name: "links between mutual neighbours",
                parameter: ("neighbour count", neighbors as f64),
                reach: Reach::Neighbor { rank: neighbors, times: 1.0 },
                weight: Weight::Step { one_way: 0.0 },
                usual: Graph::Mutual { neighbors: None },
                at: Box::new(move |count| Graph::mutual(whole(count))),
            },
            Self::Epsilon { radius } => Descriptor {
                name: "an ε-graph",
                parameter: ("radius", radius),
                reach: Reach::Fixed(radius),
                weight: Weight::Step { one_way: 0.0 },
                usual: Graph::Epsilon { radius: None },
                at: Box::new(Graph::epsilon),
            },
        }
    }

    /// The value of the graph's own parameter.
    pub fn scale(self) -> f64 {
        self.describe().parameter.1
    }

    /// The graph whose parameter is `times` as large.
    pub fn widened(self, times: f64) -> Graph {
        (self.describe().at)(self.scale() * times)
    }

    /// How many neighbours each point chooses, if the graph is made of those choices alone.
    pub fn chosen_neighbors(self) -> Option<usize> {
        match self.describe() {
            Descriptor {
                reach: Reach::Neighbor { rank, .. }, weight: Weight::Step { .. }, ..
            } => Some(rank),
            _ => None,
        }
    }

    /// How many of each point's neighbours the graph is built from.
    pub fn neighbors_needed(self) -> usize {
        self.chosen_neighbors().unwrap_or(match self.describe().reach {
            Reach::Fixed(_) => SCALE_NEIGHBOR,
            Reach::Neighbor { rank, .. } => rank.max(SCALE_NEIGHBOR),
        })
    }
}

impl From<Affinity> for Graph {
    fn from(affinity: Affinity) -> Self {
        affinity.widened(1.0)
    }
}
