//! What a caller can choose, and the checks that need nothing but the choices themselves.

use serde::{Deserialize, Serialize};

use crate::base::check::{check_at_most, check_clusters, check_count, check_positive};
use crate::base::error::{Result, ensure};
use crate::base::limits;

/// The neighbour whose median distance is the usual Gaussian scale, and local scaling's default.
pub const SCALE_NEIGHBOR: usize = 7;
/// How many neighbours a kNN graph links by default.
pub const KNN_NEIGHBORS: usize = 10;

/// How points are linked. Distances `d` are Euclidean, and no point is its own neighbour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
#[serde(expecting = "an object with a kind: auto, rbf, local or knn")]
pub enum Graph {
    /// One of the others, chosen from the data and reported back.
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
        /// 10 by default. Of equally distant points, the earlier row is the nearer.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        neighbors: Option<usize>,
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

    pub(crate) fn check(self) -> Result<()> {
        match self {
            Self::Auto => Ok(()),
            Self::Rbf { scale, gamma } => {
                ensure!(
                    scale.is_none() || gamma.is_none(),
                    BadOption,
                    "The graph has both a scale and a gamma. Give only one: gamma = 1/(2·scale²)."
                );
                check_positive("scale", scale).and(check_positive("gamma", gamma))
            }
            Self::Local { neighbors, factor } => {
                check_count("neighbors", neighbors).and(check_positive("factor", factor))
            }
            Self::Knn { neighbors } => check_count("neighbors", neighbors),
        }
    }
}

/// scikit-learn's `gamma`, which is kernlab's `sigma`, for a Gaussian of width `scale`.
pub fn gamma_of_scale(scale: f64) -> f64 {
    0.5 / scale / scale
}

/// The width of a Gaussian with this `gamma`.
pub fn scale_of_gamma(gamma: f64) -> f64 {
    std::f64::consts::FRAC_1_SQRT_2 / gamma.sqrt()
}

/// Which matrix supplies the eigenvectors, for weights `W` and degrees `D`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Laplacian {
    /// `I − D^−½ W D^−½`, with rows scaled to length 1 (Ng, Jordan and Weiss; kernlab).
    #[default]
    Symmetric,
    /// The same eigenvalues, with rows divided by √degree (Shi and Malik; scikit-learn).
    RandomWalk,
    /// `D − W`, with rows as they are. It tends to split off poorly linked points.
    Unnormalized,
}

impl Laplacian {
    pub(crate) fn is_normalized(self) -> bool {
        self != Self::Unnormalized
    }
}

/// How many clusters to make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Clusters {
    /// As many as the eigenvalues suggest.
    #[default]
    Auto,
    /// This many.
    Exactly(usize),
}

/// The settings of [`cluster`](crate::cluster).
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// The number of clusters.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | \"auto\""))]
    pub k: Clusters,
    /// How points are linked.
    pub graph: Graph,
    /// Which matrix supplies the eigenvectors.
    pub laplacian: Laplacian,
    /// How many eigenvalues to report: by default max(10, k + 1), never under k or over n. Fewer
    /// are quicker, but say less about the number of clusters.
    pub eigenvalues: Option<usize>,
    /// Seeds k-means' starts and any sampling.
    pub seed: u64,
    /// Approximates: solves on this many landmarks and extends the eigenvectors to every point.
    pub nystrom: Option<usize>,
    /// Approximates: clusters this many random rows, and labels the rest by the nearest of them.
    pub subsample: Option<usize>,
}

impl Options {
    pub(crate) fn check(&self) -> Result<()> {
        self.given_k().map_or(Ok(()), check_clusters)?;
        check_at_most("eigenvalues", self.eigenvalues.unwrap_or(0), limits::EIGENVALUES)?;
        ensure!(
            self.nystrom.is_none() || self.subsample.is_none(),
            BadOption,
            "Both nystrom and subsample are set. Choose one approximation, or neither."
        );
        for (name, size) in [("nystrom", self.nystrom), ("subsample", self.subsample)] {
            let needed = self.given_k().unwrap_or(2).max(2);
            ensure!(
                size.is_none_or(|size| size >= needed),
                BadOption,
                "{name} is {}, too few points for {needed} clusters. Give at least {needed}.",
                size.unwrap_or(0)
            );
        }
        self.graph.check()
    }
}

impl<'de> Deserialize<'de> for Clusters {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        from.deserialize_any(ClustersVisitor)
    }
}

struct ClustersVisitor;

impl serde::de::Visitor<'_> for ClustersVisitor {
    type Value = Clusters;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a whole number of 1 or more, or \"auto\"")
    }

    fn visit_u64<E>(self, k: u64) -> std::result::Result<Clusters, E> {
        Ok(Clusters::Exactly(usize::try_from(k).unwrap_or(usize::MAX)))
    }

    fn visit_i64<E: serde::de::Error>(self, k: i64) -> std::result::Result<Clusters, E> {
        let negative = |_| E::invalid_value(serde::de::Unexpected::Signed(k), &self);
        let k = u64::try_from(k).map_err(negative)?;
        self.visit_u64(k)
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> std::result::Result<Clusters, E> {
        match text {
            "auto" => Ok(Clusters::Auto),
            _ => Err(E::invalid_value(serde::de::Unexpected::Str(text), &self)),
        }
    }
}

impl Options {
    /// How many eigenvalues to report.
    pub(crate) fn reported(&self, k: usize) -> usize {
        self.eigenvalues.map_or((k + 1).max(10), |count| count.max(k))
    }

    /// How many to compute. Rounding up lets neighbouring values of `k` share one spectrum.
    pub(crate) fn solved(&self, k: usize) -> usize {
        self.reported(k).next_multiple_of(if self.eigenvalues.is_some() { 1 } else { 5 })
    }

    pub(crate) fn given_k(&self) -> Option<usize> {
        match self.k {
            Clusters::Auto => None,
            Clusters::Exactly(k) => Some(k),
        }
    }
}
