//! What a result means, in a sentence or two, and what to try next.

use serde::{Deserialize, Serialize};

use super::{Communities, Finding, Notice, NoticeCode, SAME_PARTITION, gap, network};
use crate::base::Mistake;
use crate::base::check::require;
use crate::base::error::Result;
use crate::data::metric::Metric;
use crate::spectral::Cache;
use crate::spectral::eigen::ZERO;
use crate::spectral::graph::{Affinity, Graph, Reach};
use crate::spectral::options::Regularize;

/// A graph is narrow or wide outside these multiples of its usual width.
const NARROW: f64 = 0.7;
const WIDE: f64 = 2.05;
/// Groups that touch, such as the arms of a cross, can have a clear gap of up to about this ratio.
const TOUCHING: f64 = 30.0;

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
    /// The gap is after `k`.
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
            Self::Shattered => VerdictCode::TooNarrow,
            Self::MorePieces { .. } | Self::GapElsewhere { .. } => VerdictCode::OtherK,
            Self::TinyCluster { .. } => VerdictCode::Outliers,
            Self::Groups { kmeans_agrees: true, .. } | Self::NoGap { kmeans_agrees: true, .. } => {
                VerdictCode::KmeansAgrees
            }
            Self::Groups { .. } => VerdictCode::Clear,
            Self::OnlyStrays { .. } | Self::OneGroup | Self::NoGap { .. } => VerdictCode::NoGap,
        }
    }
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
    /// The likeliest first.
    pub remedies: Vec<Remedy>,
}

impl Verdict {
    pub(super) fn new(
        conclusion: Conclusion,
        remedies: impl IntoIterator<Item = Option<Remedy>>,
    ) -> Self {
        let remedies = remedies.into_iter().flatten().collect();
        Self { code: conclusion.code(), message: conclusion.to_string(), conclusion, remedies }
    }
}

/// The parts of a [`Clustering`](crate::Clustering) that its verdict rests on.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Evidence {
    pub sizes: Vec<u32>,
    pub suggested_k: Option<usize>,
    pub eigenvalues: Vec<f64>,
    pub graph: Graph,
    pub metric: Metric,
    pub regularize: f64,
    pub notices: Vec<Notice>,
    pub reason: Option<String>,
}

pub(crate) fn verdict(cache: &mut Cache, evidence: &Evidence, agreement: f64) -> Result<Verdict> {
    require(!evidence.sizes.is_empty(), Mistake::NotAClustering)?;
    if cache.network().is_some() {
        return Ok(network::verdict(evidence, agreement >= SAME_PARTITION));
    }
    evidence.graph.check()?;
    cache.measure(evidence.metric)?;
    let affinity = cache.resolve(evidence.graph)?;
    let usual = affinity.describe().usual;
    // Auto has compared widths already, so its own is never the one to blame.
    let width = match evidence.reason {
        Some(_) => 1.0,
        None => extent(affinity) / extent(cache.resolve(usual)?),
    };
    let wider = if width < NARROW { usual } else { affinity.widened(2.0) };
    Ok(decide(evidence, agreement >= SAME_PARTITION, width, usual, wider))
}

/// In proportion to how far links reach. In the plane, that grows as the root of the neighbours.
fn extent(affinity: Affinity) -> f64 {
    match affinity.describe().reach {
        Reach::Fixed(distance) => distance,
        Reach::Neighbor { rank, times } => times * (rank.max(1) as f64).sqrt(),
    }
}

fn decide(
    evidence: &Evidence,
    kmeans_agrees: bool,
    width: f64,
    usual: Graph,
    wider: Graph,
) -> Verdict {
    use Conclusion::*;
    let &Evidence { ref sizes, ref eigenvalues, suggested_k, .. } = evidence;
    let k = sizes.len();
    let noticed = |code| evidence.notices.iter().any(|notice| notice.code == code);
    let strays = evidence.notices.iter().find_map(|notice| match notice.finding {
        Finding::Strays { k } => Some(k),
        _ => None,
    });
    let narrow = width < NARROW;
    let widen = Some(Remedy::Widen(wider));
    let search = evidence.reason.is_none().then_some(Remedy::Search);
    match (suggested_k, strays) {
        _ if noticed(NoticeCode::AllLinked) => Verdict::new(AllLinked, [search]),
        _ if noticed(NoticeCode::Fragmented) && (suggested_k.is_none() || narrow) => {
            Verdict::new(Shattered, [widen, search])
        }
        (Some(pieces), _) if noticed(NoticeCode::Fragmented) => {
            Verdict::new(MorePieces { pieces, k }, [Some(Remedy::Clusters(pieces)), widen])
        }
        _ if noticed(NoticeCode::TinyCluster) => {
            let size = sizes.iter().copied().min().unwrap_or(0) as usize;
            Verdict::new(
                TinyCluster { size, narrow },
                [widen, (k > 2).then(|| Remedy::Clusters(k - 1))],
            )
        }
        (Some(groups), _) if groups != k => {
            Verdict::new(GapElsewhere { groups, k }, [Some(Remedy::Clusters(groups))])
        }
        (Some(_), _) => {
            let touching = k < eigenvalues.len() && gap(eigenvalues, k, ZERO) < TOUCHING.ln();
            Verdict::new(Groups { k, touching, kmeans_agrees }, [])
        }
        _ if width > WIDE => Verdict::new(TooWide, [Some(Remedy::Narrow(usual)), search]),
        (_, Some(k)) => Verdict::new(OnlyStrays { k }, []),
        _ if k == 1 => Verdict::new(OneGroup, []),
        _ => Verdict::new(NoGap { k, kmeans_agrees }, [search.filter(|_| !kmeans_agrees)]),
    }
}
