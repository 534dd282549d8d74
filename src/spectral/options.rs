//! What a caller can choose. [`Settings`](super::Settings) is the same once it has been checked.

use serde::{Deserialize, Serialize};

use super::graph::Graph;
use crate::base::limits;
use crate::data::metric::Metric;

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
    /// As many as there seem to be.
    #[default]
    Auto,
    /// This many.
    Exactly(usize),
    /// As many as there seem to be, within these bounds.
    Between {
        /// The fewest.
        min: usize,
        /// The most.
        max: usize,
    },
}

/// How much weight to add between all pairs of nodes, so that twigs and small pieces do not take
/// the eigenvectors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", expecting = "expected a number of 0 or more, or \"auto\"")]
pub enum Regularize {
    /// None for points. For a network, chosen from its links and reported back.
    #[default]
    Auto,
    /// This times the mean degree, shared evenly among a node's pairs. 0 is the textbook's graph.
    #[serde(untagged)]
    Exactly(f64),
}

/// Declares a struct with the settings of a clustering, and then its own.
macro_rules! clustering_options {
    ($(#[$about:meta])* pub struct $name:ident { $($own:tt)* }) => {
        $(#[$about])*
        #[derive(Clone, Debug, Default, PartialEq, serde::Deserialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(default, deny_unknown_fields)]
        pub struct $name {
            /// The number of clusters.
            #[cfg_attr(target_arch = "wasm32", tsify(type = "number | \"auto\" | { min?: number; max?: number }"))]
            pub k: Clusters,
            /// How distances between points are measured.
            pub metric: Metric,
            /// The weight added between all pairs, in mean degrees.
            #[cfg_attr(target_arch = "wasm32", tsify(type = "number | \"auto\""))]
            pub regularize: Regularize,
            /// Which matrix supplies the eigenvectors.
            pub laplacian: Laplacian,
            /// How many eigenvalues to report: by default max(10, k + 1), never under k or over n.
            /// Fewer are quicker, but say less about the number of clusters. A network of over
            /// 10,000 nodes with no small separators, where more are dear, reports k by default.
            pub eigenvalues: Option<usize>,
            /// Seeds k-means' starts and any sampling.
            pub seed: u64,
            /// Approximates: solves on this many landmarks, and extends the result to every point.
            pub nystrom: Option<usize>,
            /// Approximates: clusters this many random rows, and labels the rest by the nearest.
            pub subsample: Option<usize>,
            $($own)*
        }

        impl $name {
            /// The settings of one clustering on this graph.
            pub(crate) fn on(&self, graph: Graph) -> Options {
                let &Self {
                    k, metric, regularize, laplacian, eigenvalues, seed, nystrom, subsample, ..
                } = self;
                Options {
                    k, graph, metric, regularize, laplacian, eigenvalues, seed, nystrom, subsample,
                }
            }
        }
    };
}
pub(crate) use clustering_options;

clustering_options! {
    /// The settings of [`cluster`](crate::cluster).
    pub struct Options {
        /// How points are linked.
        pub graph: Graph,
    }
}

impl<'de> Deserialize<'de> for Clusters {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        from.deserialize_any(ClustersVisitor)
    }
}

struct ClustersVisitor;

impl<'de> serde::de::Visitor<'de> for ClustersVisitor {
    type Value = Clusters;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a whole number of 1 or more, \"auto\", or { min, max }")
    }

    fn visit_map<A: serde::de::MapAccess<'de>>(self, map: A) -> Result<Clusters, A::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Bounds {
            min: Option<usize>,
            max: Option<usize>,
        }
        let Bounds { min, max } =
            Bounds::deserialize(serde::de::value::MapAccessDeserializer::new(map))?;
        Ok(Clusters::Between { min: min.unwrap_or(1), max: max.unwrap_or(limits::CLUSTERS) })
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
