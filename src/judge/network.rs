//! What the clustering of a network means, and what to try next.

use super::{Clustering, Conclusion, Finding, Remedy, Verdict, VerdictCode};
use crate::spectral::options::Regularize;

/// Past this much regularisation, the added links weigh more than half as much as the real ones.
const HEAVY: f64 = 0.5;

/// What a [`Verdict`] says about a network.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are the figures in each sentence")]
pub enum Communities {
    /// The network has more pieces than `k`.
    MorePieces { pieces: usize, k: usize },
    /// A cluster is a few nodes.
    Twig { size: usize },
    /// The gap is after `k`.
    Clear { k: usize, kmeans_agrees: bool },
    /// The added links outweigh the real ones.
    Swamped,
    /// No eigenvalue past the `k`th was computed.
    Unjudged { k: usize },
    /// No gap singles out `k`.
    NoGap { k: usize },
}

impl Communities {
    pub(super) fn code(self) -> VerdictCode {
        match self {
            Self::MorePieces { .. } => VerdictCode::OtherK,
            Self::Twig { .. } => VerdictCode::Outliers,
            Self::Clear { kmeans_agrees: true, .. } => VerdictCode::KmeansAgrees,
            Self::Clear { .. } => VerdictCode::Clear,
            Self::Swamped => VerdictCode::TooWide,
            Self::NoGap { .. } | Self::Unjudged { .. } => VerdictCode::NoGap,
        }
    }
}

pub(crate) fn verdict(result: &Clustering, kmeans_agrees: bool) -> Verdict {
    let k = result.sizes.len();
    let auto = result.reason.is_none().then_some(Remedy::Regularize(Regularize::Auto));
    let other_k = result.suggested_k.filter(|&groups| groups != k).map(Remedy::Clusters);
    let trouble = result.notices.iter().find_map(|notice| match notice.finding {
        Finding::Fragmented { pieces, .. } => Some(Communities::MorePieces { pieces, k }),
        Finding::TinyCommunity { size } => Some(Communities::Twig { size }),
        _ => None,
    });
    let nodes = result.sizes.iter().map(|&size| size as usize).fold(0, usize::saturating_add);
    let unjudged = result.eigenvalues.len() <= k && k < nodes;
    let (conclusion, remedies) = match (trouble, result.suggested_k) {
        (Some(trouble), _) => (Conclusion::Network(trouble), [other_k, auto]),
        (_, Some(groups)) if groups != k => {
            (Conclusion::GapElsewhere { groups, k }, [other_k, None])
        }
        (_, Some(_)) => (Conclusion::Network(Communities::Clear { k, kmeans_agrees }), [None; 2]),
        _ if unjudged => (Conclusion::Network(Communities::Unjudged { k }), [None; 2]),
        _ if k == 1 => (Conclusion::OneGroup, [None; 2]),
        _ if result.regularize > HEAVY => (Conclusion::Network(Communities::Swamped), [auto, None]),
        _ => (Conclusion::Network(Communities::NoGap { k }), [None; 2]),
    };
    Verdict::new(conclusion, remedies)
}
