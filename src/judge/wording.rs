//! The sentences for notices and verdicts. No other code makes them, and none reads them.

use std::fmt::{Display, Formatter, Result};

use super::verdict::Resampled;
use super::{Communities, Conclusion, Finding, Joining};
use crate::base::words::{counted, number};

/// "1 point is", "2 points are".
fn are(count: usize, noun: &str) -> String {
    format!("{} {}", counted(count, noun), if count == 1 { "is" } else { "are" })
}

impl Display for Finding {
    fn fmt(&self, out: &mut Formatter) -> Result {
        out.write_str(&match *self {
            Self::Fragmented { pieces, k, joining } => format!(
                "The graph falls into {pieces} separate pieces, \
                 so whole pieces were merged to make {}. {joining}",
                counted(k, "cluster")
            ),
            Self::Outliers { count } => format!(
                "{} far from all others at this scale. {} nearest neighbours, \
                 unless given a cluster.",
                are(count, "point"),
                if count == 1 { "It follows its" } else { "They follow their" }
            ),
            Self::WeakNodes { count } => format!(
                "{} hardly linked to any other. \
                 Such a node follows its strongest links, unless given a cluster.",
                are(count, "node")
            ),
            Self::TinyCluster { size } => format!(
                "One cluster has only {}, which may be outliers rather than a group. \
                 Try a wider scale.",
                counted(size, "point")
            ),
            Self::TinyCommunity { size } => format!(
                "One cluster has only {}, which may be a twig or a stray piece \
                 rather than a group. Try more regularisation.",
                counted(size, "node")
            ),
            Self::WeakEvidence { k } => format!(
                "There is no clear gap after {k}, so the evidence is weak: \
                 k = {k} is only the best candidate."
            ),
            Self::Strays { k } => format!(
                "The wide gap after {k} only sets a few points apart, too few to count as a group."
            ),
            Self::AllLinked { points } => format!(
                "Each of the {points} points is linked to every other, \
                 so these clusters are arbitrary. Use fewer neighbours."
            ),
            Self::RepeatedLinks { count } => format!(
                "{} listed again. The weights of repeats were added up.",
                are(count, "link")
            ),
            Self::TwoWayLinks { count } => format!(
                "{} given in both directions. A network has no directions, \
                 so the larger weight was taken.",
                are(count, "link")
            ),
            Self::SelfLinks { count } => {
                format!("{} ignored: no node is linked to itself.", are(count, "self-link"))
            }
            Self::Unlinked { count } => format!(
                "{} not linked to any other, so nothing shows where such a node belongs.",
                are(count, "node")
            ),
        })
    }
}

impl Display for Resampled {
    fn fmt(&self, out: &mut Formatter) -> Result {
        out.write_str(match self {
            Self::Stable => "The same clusters come back when a fifth of the data is left out.",
            Self::Shifting => "Some clusters shift when a fifth of the data is left out.",
            Self::Unstable => "The clusters change when a fifth of the data is left out.",
        })
    }
}

impl Display for Joining {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match *self {
            Self::UsualScale(scale) => {
                write!(out, "A scale near {} fits these points.", number(scale))
            }
            Self::WiderScale(scale) => {
                write!(out, "Try more clusters, or a scale near {}.", number(scale))
            }
            Self::LargerFactor => write!(out, "Try more clusters, or a larger factor."),
            Self::MoreNeighbors => write!(out, "Try more clusters, or more neighbours."),
            Self::Regularize => write!(out, "Try more clusters, or regularise."),
        }
    }
}

impl Display for Conclusion {
    fn fmt(&self, out: &mut Formatter) -> Result {
        out.write_str(&match *self {
            Self::AllLinked => "There are too many neighbours: every point is linked to every \
                 other, so these clusters are arbitrary."
                .into(),
            Self::Network(communities) => communities.to_string(),
            Self::Shattered => "The scale is too narrow: the graph has broken into fragments, \
                 and these clusters are only fragments merged."
                .into(),
            Self::MorePieces { pieces, k } => format!(
                "The points fall into {pieces} separate groups, more than k = {k}, \
                 so the nearest share a cluster."
            ),
            Self::TinyCluster { size, narrow } => format!(
                "One cluster is just {}, more likely outliers than a group.{}",
                counted(size, "point"),
                if narrow { " The scale is too narrow to link them to the rest." } else { "" }
            ),
            Self::GapElsewhere { groups, k } if groups > k => format!(
                "The clearest gap is after {groups}, not {k}. \
                 Some of these clusters hold more than one group."
            ),
            Self::GapElsewhere { groups, k } => format!(
                "The clearest gap is after {groups}, not {k}. \
                 Some of these clusters touch, so the evidence for them is weak."
            ),
            Self::OtherGroups { groups, k } => format!(
                "Going by the gaps and thin places between them, the points form {groups} groups, \
                 not {k}."
            ),
            Self::Alternative { k, groups } => format!(
                "k = {k} is a possible reading of these points, \
                 but the evidence for {groups} is stronger."
            ),
            Self::ChanceGaps => "The scale is too narrow: the graph is nearly in fragments, \
                 and cuts where points happen to be sparse."
                .into(),
            Self::Misfit { k } => {
                format!("The points do form {k} groups, but this graph cuts them elsewhere.")
            }
            Self::Unconfirmed { k } => format!(
                "The eigenvalues have a gap, but the points show no clear borders \
                 between these {k} clusters, so the evidence is weak."
            ),
            Self::Groups { k, touching, kmeans_agrees } => {
                let finding = if touching {
                    format!("There are {k} groups, though they may touch.")
                } else {
                    format!("There are {k} clearly separate groups.")
                };
                let comparison = if kmeans_agrees {
                    "k-means finds them too, so prefer the simpler method."
                } else {
                    "Spectral clustering finds them by following their connections; \
                     k-means does not."
                };
                format!("{finding} {comparison}")
            }
            Self::TooWide => "The scale is too wide: points are linked far beyond their \
                 neighbours, which hides any gaps between groups."
                .into(),
            Self::OnlyStrays { k } => {
                format!("{} The evidence for groups among the rest is weak.", Finding::Strays { k })
            }
            Self::OneGroup => {
                "There is no clear gap, so nothing speaks against a single group.".into()
            }
            Self::NoGap { kmeans_agrees: true, .. } => {
                "There is no clear gap, so the evidence for separate groups is weak. \
                 k-means gives much the same split, so prefer the simpler method."
                    .into()
            }
            Self::NoGap { k, .. } => format!(
                "There is no clear gap, so the evidence for {k} separate groups is weak. \
                 They touch, or this is one cloud cut into parts."
            ),
        })
    }
}

impl Display for Communities {
    fn fmt(&self, out: &mut Formatter) -> Result {
        out.write_str(&match *self {
            Self::MorePieces { pieces, k } => format!(
                "The network falls into {pieces} separate pieces, more than k = {k}, \
                 so these clusters are only pieces merged."
            ),
            Self::Twig { size } => format!(
                "One cluster is just {}: a twig or a stray piece, which is cheap to cut off, \
                 rather than a group.",
                counted(size, "node")
            ),
            Self::Clear { k, kmeans_agrees } => format!(
                "The gap points to {k} groups, with more links within them than between. \
                 k-means on the rows of the adjacency matrix {}.",
                if kmeans_agrees { "finds them too" } else { "divides the nodes otherwise" }
            ),
            Self::Unjudged { k } => format!(
                "The result has only {}, too few to show a gap. Ask for more to judge k.",
                counted(k, "eigenvalue")
            ),
            Self::Swamped => "The added links weigh so much that they hide any gaps \
                 between groups."
                .into(),
            Self::NoGap { k } => format!(
                "There is no clear gap, so the evidence for exactly {k} groups is weak. \
                 The groups may overlap, hold smaller groups, or be chance."
            ),
        })
    }
}
