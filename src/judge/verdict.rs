//! What a result means, in a sentence or two, and what to try next.

use serde::{Deserialize, Serialize};

use super::{Notice, NoticeCode, SAME_PARTITION, gap};
use crate::base::error::Result;
use crate::base::words::counted;
use crate::spectral::Cache;
use crate::spectral::eigen::ZERO;
use crate::spectral::graph::Affinity;
use crate::spectral::options::{Graph, KNN_NEIGHBORS, SCALE_NEIGHBOR};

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

/// A change of options that may help.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Remedy {
    /// The words for its button.
    pub label: String,
    /// The number of clusters to ask for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub k: Option<usize>,
    /// The graph to ask for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub graph: Option<Graph>,
}

/// The result of [`Session::verdict`](crate::Session::verdict).
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Verdict {
    /// The kind.
    pub code: VerdictCode,
    /// One or two plain sentences.
    pub message: String,
    /// The likeliest first.
    pub remedies: Vec<Remedy>,
}

/// The parts of a [`Clustering`](crate::Clustering) that its verdict rests on.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Findings {
    pub sizes: Vec<u32>,
    pub suggested_k: Option<usize>,
    pub eigenvalues: Vec<f64>,
    pub graph: Graph,
    pub notices: Vec<Notice>,
    pub reason: Option<String>,
}

pub(crate) fn verdict(cache: &mut Cache, findings: &Findings, agreement: f64) -> Result<Verdict> {
    findings.graph.check()?;
    let affinity = cache.resolve(findings.graph)?;
    // In the plane, a neighbourhood's width grows as the root of its points.
    let root = |neighbors: usize, usual: usize| {
        (neighbors as f64 / usual.min(cache.points().len() - 1).max(1) as f64).sqrt()
    };
    let (width, usual) = match affinity {
        Affinity::Local { neighbors, factor } => (
            factor * root(neighbors, SCALE_NEIGHBOR),
            Graph::Local { neighbors: None, factor: None },
        ),
        Affinity::Knn { neighbors } => {
            (root(neighbors, KNN_NEIGHBORS), Graph::Knn { neighbors: None })
        }
        Affinity::Rbf { scale } => {
            (scale / cache.neighbor_scale()?, Graph::Rbf { scale: None, gamma: None })
        }
    };
    // Auto has compared widths already, so its own is never the one to blame.
    let width = if findings.reason.is_some() { 1.0 } else { width };
    let wider = match affinity {
        _ if width < NARROW => usual,
        Affinity::Knn { neighbors } => Graph::knn(2 * neighbors),
        _ => affinity.widened(2.0).into(),
    };
    Ok(decide(findings, agreement >= SAME_PARTITION, width, usual, wider))
}

fn decide(findings: &Findings, agrees: bool, width: f64, usual: Graph, wider: Graph) -> Verdict {
    use VerdictCode::*;
    let &Findings { ref sizes, suggested_k, .. } = findings;
    let k = sizes.len();
    let notice = |code| findings.notices.iter().find(|notice| notice.code == code);
    let noticed = |code| notice(code).is_some();
    let finding =
        if k < findings.eigenvalues.len() && gap(&findings.eigenvalues, k, ZERO) < TOUCHING.ln() {
            format!("The gap points to {k} groups, though they may touch.")
        } else {
            format!("There are {k} clearly separate groups.")
        };
    let with_k = |k| Remedy { label: format!("Use k = {k}"), k: Some(k), graph: None };
    let with_graph =
        |label: &str, graph| Remedy { label: label.into(), k: None, graph: Some(graph) };
    let widen = || with_graph("Widen the scale", wider);
    let search = findings.reason.is_none().then(|| with_graph("Find a scale for me", Graph::Auto));
    let (code, message, remedies): (_, String, Vec<Remedy>) = match suggested_k {
        _ if noticed(NoticeCode::AllLinked) => (
            TooWide,
            "There are too many neighbours: every point is linked to every other, so these clusters are arbitrary.".into(),
            search.into_iter().collect(),
        ),
        _ if noticed(NoticeCode::Fragmented) && (suggested_k.is_none() || width < NARROW) => (
            TooNarrow,
            "The scale is too narrow: the graph has broken into fragments, and these clusters are only fragments merged.".into(),
            [widen()].into_iter().chain(search).collect(),
        ),
        Some(pieces) if noticed(NoticeCode::Fragmented) => (
            OtherK,
            format!("The graph falls into {pieces} separate groups, more than k = {k}. If they are only fragments, the scale is too narrow."),
            vec![with_k(pieces), widen()],
        ),
        _ if noticed(NoticeCode::TinyCluster) => (
            Outliers,
            format!(
                "One cluster is just {}, more likely outliers than a group.{}",
                counted(sizes.iter().copied().min().unwrap_or(0) as usize, "point"),
                if width < NARROW { " The scale is too narrow to link them to the rest." } else { "" }
            ),
            [widen()].into_iter().chain((k > 2).then(|| with_k(k - 1))).collect(),
        ),
        Some(groups) if groups != k => (
            OtherK,
            format!(
                "The clearest gap is after {groups}, not {k}. {}",
                if groups > k { "Some of these clusters hold more than one group." } else { "Some of these clusters touch, so the evidence for them is weak." }
            ),
            vec![with_k(groups)],
        ),
        Some(_) if agrees => (
            KmeansAgrees,
            format!("{finding} k-means finds them too, so prefer the simpler method."),
            vec![],
        ),
        Some(_) => (
            Clear,
            format!("{finding} Spectral clustering finds them by following their connections; k-means does not."),
            vec![],
        ),
        None if width > WIDE => (
            TooWide,
            "The scale is too wide: points are linked far beyond their neighbours, which hides any gaps between groups.".into(),
            [with_graph("Narrow the scale", usual)].into_iter().chain(search).collect(),
        ),
        None if noticed(NoticeCode::Strays) => (
            NoGap,
            format!("{} The evidence for groups among the rest is weak.", notice(NoticeCode::Strays).map_or("", |notice| &notice.message)),
            vec![],
        ),
        None if k == 1 => (NoGap, "There is no clear gap, so nothing speaks against a single group.".into(), vec![]),
        None if agrees => (
            KmeansAgrees,
            "There is no clear gap, so the evidence for separate groups is weak. k-means gives much the same split, so prefer the simpler method.".into(),
            vec![],
        ),
        None => (
            NoGap,
            format!("There is no clear gap, so the evidence for {k} separate groups is weak. They touch, or this is one cloud cut into parts."),
            search.into_iter().collect(),
        ),
    };
    Verdict { code, message, remedies }
}
