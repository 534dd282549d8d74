//! What a user should know about a result, in plain words.

use serde::{Deserialize, Serialize};

use crate::base::error::Result;
use crate::base::median;
use crate::base::words::{counted, number};
use crate::spectral::Cache;
use crate::spectral::graph::Affinity;
use crate::spectral::spectrum::Spectrum;

/// An outlier's degree is under this share of the median degree.
const OUTLYING: f64 = 1e-6;
/// A tiny cluster has under this share of an even split.
const TINY: f64 = 0.1;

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
}

/// Something that is not an error, but changes how a result should be read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Notice {
    /// The kind.
    pub code: NoticeCode,
    /// What happened, and what to try.
    pub message: String,
}

pub(crate) fn notices(
    cache: &mut Cache,
    affinity: Affinity,
    spectrum: &Spectrum,
    sizes: &[u32],
) -> Result<Vec<Notice>> {
    let mut notices = Vec::new();
    let mut add = |code, message| notices.push(Notice { code, message });
    let (k, n) = (sizes.len(), spectrum.log_masses.len());
    if spectrum.pieces.count > k {
        let message = format!(
            "The graph falls into {} separate pieces, so whole pieces were merged to make {}. {}",
            spectrum.pieces.count,
            counted(k, "cluster"),
            joining(cache, affinity)?
        );
        add(NoticeCode::Fragmented, message);
    }
    if matches!(affinity, Affinity::Knn { neighbors } if neighbors + 1 == n) && 1 < k && k < n {
        let message = format!(
            "Each of the {n} points is linked to every other, so these clusters are arbitrary. Use fewer neighbours."
        );
        add(NoticeCode::AllLinked, message);
    }
    let limit = median(&mut spectrum.log_masses.clone()) + OUTLYING.ln();
    let outliers = spectrum.log_masses.iter().filter(|&&mass| mass < limit).count();
    if outliers > 0 {
        let (is, follows) =
            if outliers == 1 { ("is", "It follows its") } else { ("are", "They follow their") };
        let message = format!(
            "{} {is} far from all others at this scale. {follows} nearest neighbours, unless given a cluster.",
            counted(outliers, "point")
        );
        add(NoticeCode::Outliers, message);
    }
    let smallest = sizes.iter().copied().min().unwrap_or(0) as usize;
    if (smallest as f64) < TINY * n as f64 / k as f64 {
        let message = format!(
            "One cluster has only {}, which may be outliers rather than a group. Try a wider scale.",
            counted(smallest, "point")
        );
        add(NoticeCode::TinyCluster, message);
    }
    Ok(notices)
}

pub(crate) fn weak_evidence(k: usize) -> Notice {
    let message = format!(
        "There is no clear gap after {k}, so the evidence is weak: k = {k} is only the best candidate."
    );
    Notice { code: NoticeCode::WeakEvidence, message }
}

pub(crate) fn strays(k: usize) -> Notice {
    let message = format!(
        "The wide gap after {k} only sets a few points apart, too few to count as a group."
    );
    Notice { code: NoticeCode::Strays, message }
}

/// How to get fewer pieces.
fn joining(cache: &mut Cache, affinity: Affinity) -> Result<String> {
    Ok(match affinity {
        Affinity::Rbf { scale } if scale < 0.99 * cache.neighbor_scale()? => {
            format!("A scale near {} fits these points.", number(cache.neighbor_scale()?))
        }
        Affinity::Rbf { scale } => {
            format!("Try more clusters, or a scale near {}.", number(2.0 * scale))
        }
        Affinity::Local { .. } => "Try more clusters, or a larger factor.".into(),
        Affinity::Knn { .. } => "Try more clusters, or more neighbours.".into(),
    })
}
