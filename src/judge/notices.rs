//! What a user should know about a result.

use serde::{Deserialize, Serialize};

use crate::base::error::Result;
use crate::data::network::Network;
use crate::spectral::graph::{Affinity, Reach};
use crate::spectral::spectrum::Spectrum;
use crate::spectral::weighted::outliers;
use crate::spectral::{Cache, pieces};

/// The kind of a [`Notice`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum NoticeCode {
    /// The graph has more separate pieces than there are clusters.
    Fragmented,
    /// Some points are hardly linked to any other.
    Outliers,
    /// A cluster has very few points.
    TinyCluster,
    /// `k` was left open, and the eigenvalues have no clear gap there.
    WeakEvidence,
    /// The only wide gap sets a few points apart from all the rest.
    Strays,
    /// Each point's nearest neighbours are all the other points.
    AllLinked,
    /// A network lists a link more than once.
    RepeatedLinks,
    /// A network gives a link in both directions.
    TwoWayLinks,
    /// A network links a node to itself.
    SelfLinks,
    /// A network has nodes with no links.
    Unlinked,
}

/// What a [`Notice`] says, as data.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "`NoticeCode` describes the kinds")]
pub enum Finding {
    Fragmented { pieces: usize, k: usize, joining: Joining },
    Outliers { count: usize },
    WeakNodes { count: usize },
    TinyCluster { size: usize },
    TinyCommunity { size: usize },
    WeakEvidence { k: usize },
    Strays { k: usize },
    AllLinked { points: usize },
    RepeatedLinks { count: usize },
    TwoWayLinks { count: usize },
    SelfLinks { count: usize },
    Unlinked { count: usize },
}

/// How to get fewer pieces.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Joining {
    /// The graph is narrower than this, its usual scale.
    UsualScale(f64),
    /// Try this scale.
    WiderScale(f64),
    /// Raise the local factor.
    LargerFactor,
    /// Raise the neighbour count.
    MoreNeighbors,
    /// Link the pieces of a network weakly.
    Regularize,
}

/// Something that is not an error, but changes how a result should be read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Notice {
    /// The kind.
    pub code: NoticeCode,
    /// What happened, and what to try.
    pub message: String,
    /// The figures in the message.
    pub finding: Finding,
}

impl From<Finding> for Notice {
    fn from(finding: Finding) -> Self {
        let code = match finding {
            Finding::Fragmented { .. } => NoticeCode::Fragmented,
            Finding::Outliers { .. } | Finding::WeakNodes { .. } => NoticeCode::Outliers,
            Finding::TinyCluster { .. } | Finding::TinyCommunity { .. } => NoticeCode::TinyCluster,
            Finding::WeakEvidence { .. } => NoticeCode::WeakEvidence,
            Finding::Strays { .. } => NoticeCode::Strays,
            Finding::AllLinked { .. } => NoticeCode::AllLinked,
            Finding::RepeatedLinks { .. } => NoticeCode::RepeatedLinks,
            Finding::TwoWayLinks { .. } => NoticeCode::TwoWayLinks,
            Finding::SelfLinks { .. } => NoticeCode::SelfLinks,
            Finding::Unlinked { .. } => NoticeCode::Unlinked,
        };
        Self { code, message: finding.to_string(), finding }
    }
}

impl Notice {
    /// How a network's links were tidied, and whether any nodes have none.
    pub fn about(network: &Network) -> Vec<Self> {
        about_links(network).into_iter().map(Self::from).collect()
    }
}

/// What there is to say about clusters of these sizes. A network has no `affinity`.
pub(crate) fn findings(
    cache: &mut Cache,
    affinity: Option<Affinity>,
    spectrum: &Spectrum,
    sizes: &[u32],
) -> Result<Vec<Finding>> {
    let mut findings = cache.network().map_or_else(Vec::new, about_links);
    let (k, points, pieces) = (sizes.len(), spectrum.log_masses.len(), spectrum.pieces.count);
    if pieces > k {
        let joining = affinity.map_or(Ok(Joining::Regularize), |graph| joining(cache, graph))?;
        findings.push(Finding::Fragmented { pieces, k, joining });
    }
    if affinity.and_then(Affinity::chosen_neighbors) == Some(points - 1) && 1 < k && k < points {
        findings.push(Finding::AllLinked { points });
    }
    let count = outliers(&spectrum.log_masses);
    let size = sizes.iter().copied().min().unwrap_or(0) as usize;
    let (outlying, tiny) = match affinity {
        Some(_) => (Finding::Outliers { count }, Finding::TinyCluster { size }),
        None => (Finding::WeakNodes { count }, Finding::TinyCommunity { size }),
    };
    findings.extend((count > 0).then_some(outlying));
    findings.extend(((size as f64) < pieces::tiny(points as f64, k)).then_some(tiny));
    Ok(findings)
}

fn about_links(network: &Network) -> Vec<Finding> {
    let some = |count: usize| (count > 0).then_some(count);
    let unlinked = (0..network.len()).filter(|&node| network.neighbors(node).is_empty());
    let findings = [
        some(network.tidied.repeated).map(|count| Finding::RepeatedLinks { count }),
        some(network.tidied.two_way).map(|count| Finding::TwoWayLinks { count }),
        some(network.tidied.self_links).map(|count| Finding::SelfLinks { count }),
        some(unlinked.count()).map(|count| Finding::Unlinked { count }),
    ];
    findings.into_iter().flatten().collect()
}

fn joining(cache: &mut Cache, affinity: Affinity) -> Result<Joining> {
    let descriptor = affinity.describe();
    Ok(match descriptor.reach {
        Reach::Fixed(scale) => match cache.resolve(descriptor.usual)?.scale() {
            usual if scale < 0.99 * usual => Joining::UsualScale(usual),
            _ => Joining::WiderScale(2.0 * scale),
        },
        _ if affinity.chosen_neighbors().is_some() => Joining::MoreNeighbors,
        _ => Joining::LargerFactor,
    })
}
