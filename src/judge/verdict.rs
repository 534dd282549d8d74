//! What a result means, in a sentence or two, and what to try next.

use serde::{Deserialize, Serialize};

use super::Communities;
use crate::spectral::graph::Graph;
use crate::spectral::options::Regularize;

/// Clusters are stable from this mean overlap under resampling, and dissolve under that.
const STABLE: f64 = 0.9;
const UNSTABLE: f64 = 0.7;

/// The kind of a [`Verdict`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum VerdictCode {
    /// There are `k` clearly separate groups, which k-means misses.
    Clear,
    /// k-means gives the same answer.
    KmeansAgrees,
    /// The eigenvalues give no sign of separate groups.
    NoGap,
    /// There is a clear gap, but for another `k`.
    OtherK,
    /// The graph is in more pieces than there are clusters.
    TooNarrow,
    /// The graph links so far that it hides any gaps.
    TooWide,
    /// A cluster is just a few outliers.
    Outliers,
}

/// What a [`Verdict`] says, as data.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are the figures in each sentence")]
pub enum Conclusion {
    /// Every point is linked to every other.
    AllLinked,
    /// The clusters are merged fragments.
    Shattered,
    /// The graph has more pieces than `k`, and they may be real.
    MorePieces { pieces: usize, k: usize },
    /// A cluster is a few points.
    TinyCluster { size: usize, narrow: bool },
    /// The gap is not after `k`.
    GapElsewhere { groups: usize, k: usize },
    /// The points fall into another number of groups, though this graph has no gap there.
    OtherGroups { groups: usize, k: usize },
    /// The points allow this `k`, and speak more for another.
    Alternative { k: usize, groups: usize },
    /// The graph is so narrow that chance leaves gaps in its eigenvalues.
    ChanceGaps,
    /// The points fall into `k` groups, and the clusters are not those.
    Misfit { k: usize },
    /// The eigenvalues have a gap, and the points do not bear out these clusters.
    Unconfirmed { k: usize },
    /// The clusters are groups.
    Groups { k: usize, touching: bool, kmeans_agrees: bool },
    /// Links reach too far.
    TooWide,
    /// The only gap, after `k`, sets strays apart.
    OnlyStrays { k: usize },
    /// Nothing speaks against one cluster.
    OneGroup,
    /// Nothing speaks for `k` clusters.
    NoGap { k: usize, kmeans_agrees: bool },
    /// What only a network can show.
    Network(Communities),
}

impl Conclusion {
    fn code(self) -> VerdictCode {
        match self {
            Self::AllLinked | Self::TooWide => VerdictCode::TooWide,
            Self::Network(communities) => communities.code(),
            Self::Shattered | Self::ChanceGaps => VerdictCode::TooNarrow,
            Self::MorePieces { .. } | Self::GapElsewhere { .. } | Self::OtherGroups { .. } => {
                VerdictCode::OtherK
            }
            Self::TinyCluster { .. } => VerdictCode::Outliers,
            Self::Groups { kmeans_agrees: true, .. } | Self::NoGap { kmeans_agrees: true, .. } => {
                VerdictCode::KmeansAgrees
            }
            Self::Groups { .. } => VerdictCode::Clear,
            Self::Misfit { .. }
            | Self::Alternative { .. }
            | Self::Unconfirmed { .. }
            | Self::OnlyStrays { .. }
            | Self::OneGroup
            | Self::NoGap { .. } => VerdictCode::NoGap,
        }
    }
}

/// How far to trust that the clusters are the groups in the data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Confidence {
    /// Something speaks against them, or nothing for them.
    Low,
    /// They are a fair reading, and there are others.
    Medium,
    /// They are separate groups, and no test casts doubt on them.
    High,
}

/// The result of [`Session::stability`](crate::Session::stability).
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Stability {
    /// The mean of `clusters` over the points.
    pub overall: f64,
    /// For each cluster, from 0 to 1: its mean Jaccard overlap with the most similar one in a sample.
    pub clusters: Vec<f64>,
    /// How many samples were clustered.
    pub rounds: usize,
}

/// What becomes of the clusters under resampling.
pub(super) enum Resampled {
    Stable,
    Shifting,
    Unstable,
}

/// A change of options that may help.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Remedy {
    /// Ask for this many clusters.
    Clusters(usize),
    /// Ask for this graph, whose links reach further.
    Widen(Graph),
    /// Ask for this graph, whose links are shorter.
    Narrow(Graph),
    /// Leave the graph to Auto.
    Search,
    /// Ask for this regularisation.
    Regularize(Regularize),
}

impl Remedy {
    /// The number of clusters to ask for, if that is what changes.
    pub fn k(self) -> Option<usize> {
        if let Self::Clusters(k) = self { Some(k) } else { None }
    }

    /// The regularisation to ask for, if that is what changes.
    pub fn regularize(self) -> Option<Regularize> {
        if let Self::Regularize(amount) = self { Some(amount) } else { None }
    }

    /// The graph to ask for, if that is what changes.
    pub fn graph(self) -> Option<Graph> {
        match self {
            Self::Widen(graph) | Self::Narrow(graph) => Some(graph),
            Self::Search => Some(Graph::Auto),
            _ => None,
        }
    }
}

/// The result of [`Session::verdict`](crate::Session::verdict).
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// The kind.
    pub code: VerdictCode,
    /// One or two plain sentences.
    pub message: String,
    /// The same as data.
    pub conclusion: Conclusion,
    /// How far to trust the clusters.
    pub confidence: Confidence,
    /// The likeliest first.
    pub remedies: Vec<Remedy>,
}

impl Verdict {
    pub(super) fn new(
        conclusion: Conclusion,
        remedies: impl IntoIterator<Item = Option<Remedy>>,
    ) -> Self {
        let remedies = remedies.into_iter().flatten().collect();
        let confidence = match conclusion {
            Conclusion::Groups { touching: false, .. } => Confidence::High,
            Conclusion::Network(Communities::Clear { .. }) => Confidence::High,
            Conclusion::Groups { .. } => Confidence::Medium,
            _ => Confidence::Low,
        };
        let (code, message) = (conclusion.code(), conclusion.to_string());
        Self { code, message, conclusion, confidence, remedies }
    }

    /// Weighs the result's stability too. Clusters that always come back have medium confidence at
    /// least, unless the verdict has found a fault, and those that dissolve have low.
    pub fn with_stability(self, stability: &Stability) -> Self {
        let sound = matches!(self.code, VerdictCode::Clear | VerdictCode::KmeansAgrees)
            || matches!(
                self.conclusion,
                Conclusion::NoGap { .. } | Conclusion::Network(Communities::NoGap { .. })
            );
        if !sound {
            return self;
        }
        let (confidence, resampled) = match stability.overall {
            STABLE.. => (self.confidence.max(Confidence::Medium), Resampled::Stable),
            UNSTABLE.. => (self.confidence.min(Confidence::Medium), Resampled::Shifting),
            _ => (Confidence::Low, Resampled::Unstable),
        };
        // That clearly separate groups are stable goes without saying.
        let message = match self.confidence.min(confidence) {
            Confidence::High => self.message,
            _ => format!("{} {resampled}", self.message),
        };
        Self { confidence, message, ..self }
    }
}
