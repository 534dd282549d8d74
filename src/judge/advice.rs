//! Decides the verdict on a clustering of points.
//!
//! The eigenvalues speak only for one graph, and a narrow one has wide gaps by chance. So they are
//! checked against a second [`Opinion`], from the points themselves.
//!
//! Advice cannot go round in circles. `k` only ever moves to the second opinion's. The graph moves to
//! its usual width, to twice that at most, or to Auto, which is never asked to change it again.

use super::{Clustering, Conclusion, Finding, NoticeCode, Remedy, Verdict, gap};
use crate::base::error::Result;
use crate::spectral::Cache;
use crate::spectral::eigen::ZERO;
use crate::spectral::graph::{Affinity, Graph, Reach};

/// A graph is narrow or wide outside these multiples of its usual width.
const NARROW: f64 = 0.7;
const WIDE: f64 = 2.05;
/// Groups that touch, such as the arms of a cross, can have a clear gap of up to about this ratio.
const TOUCHING: f64 = 30.0;

/// What Auto's survey of the points says about a result.
pub(crate) struct Opinion {
    /// How many groups it finds.
    pub groups: usize,
    /// Whether all of them are beyond doubt.
    pub sure: bool,
    /// Whether none of them came near to being two.
    pub whole: bool,
    /// How many groups have empty gaps between them.
    pub pieces: usize,
    /// Whether the result's `k` is that of the groups, or a plausible alternative.
    pub plausible: bool,
    /// Whether the result's clusters are its best `k` groups.
    pub fits: bool,
}

/// How a graph compares with its kind's usual one, and the ways to change it.
struct Width {
    narrow: bool,
    wide: bool,
    widen: Option<Remedy>,
    narrow_down: Option<Remedy>,
    search: Option<Remedy>,
}

impl Width {
    fn of(cache: &mut Cache, result: &Clustering) -> Result<Self> {
        result.graph.check()?;
        // Auto has compared widths already, so its own is never the one to blame.
        if result.reason.is_some() {
            return Ok(Self {
                narrow: false,
                wide: false,
                widen: None,
                narrow_down: None,
                search: None,
            });
        }
        let affinity = cache.resolve(result.graph)?;
        let usual = affinity.describe().usual;
        let width = extent(affinity) / extent(cache.resolve(usual)?);
        let narrow = width < NARROW;
        let doubled = affinity.widened(2.0);
        let room = 2.0 * width <= WIDE && cache.resolve(doubled)? != affinity;
        Ok(Self {
            narrow,
            // A sample's points lie further apart, so its usual width is wider.
            wide: width > WIDE && !result.approximate,
            widen: if narrow { Some(usual) } else { room.then_some(doubled) }.map(Remedy::Widen),
            narrow_down: Some(Remedy::Narrow(usual)),
            search: Some(Remedy::Search),
        })
    }
}

/// In proportion to how far links reach. In the plane, that grows as the root of the neighbours.
fn extent(affinity: Affinity) -> f64 {
    match affinity.describe().reach {
        Reach::Fixed(distance) => distance,
        Reach::Neighbor { rank, times } => times * (rank.max(1) as f64).sqrt(),
    }
}

pub(crate) fn verdict(
    cache: &mut Cache,
    result: &Clustering,
    opinion: &Opinion,
    kmeans_agrees: bool,
) -> Result<Verdict> {
    use Conclusion::*;
    let Width { narrow, wide, widen, narrow_down, search } = Width::of(cache, result)?;
    let &Clustering { ref sizes, ref eigenvalues, suggested_k, .. } = result;
    let &Opinion { groups, sure, whole, pieces, plausible, fits } = opinion;
    let k = sizes.len();
    let noticed = |code| result.notices.iter().any(|notice| notice.code == code);
    let strays = result.notices.iter().find_map(|notice| match notice.finding {
        Finding::Strays { k } => Some(k),
        _ => None,
    });
    let fragmented = noticed(NoticeCode::Fragmented);
    // The points speak for these groups, alone or with the eigenvalues.
    let found = groups > 1 && (sure || suggested_k == Some(groups));
    // Where groups nest, a coarser level is as right as the finest.
    let is_level = plausible && fits && 1 < k && k < pieces;
    // The result has offered this k itself, so no advice may take it back.
    let is_alternative = plausible && groups != k && (fits || result.reason.is_some());
    let other_k = (found && groups != k && !is_level).then_some(Remedy::Clusters(groups));
    let confirmed = fits && other_k.is_none() && plausible && (found || suggested_k == Some(k));

    Ok(match strays {
        _ if noticed(NoticeCode::AllLinked) => Verdict::new(AllLinked, [search]),
        _ if fragmented && narrow => Verdict::new(Shattered, [widen, search]),
        _ if confirmed => {
            let slight = k < eigenvalues.len() && gap(eigenvalues, k, ZERO) < TOUCHING.ln();
            // Auto turns to another kind of graph only where neighbours cross between the groups.
            let crossed = result.reason.is_some() && !matches!(result.graph, Graph::Knn { .. });
            let touching = k > pieces && (slight || fragmented || narrow || crossed);
            let touching = touching || (k == groups && !whole);
            Verdict::new(Groups { k, touching, kmeans_agrees }, [])
        }
        _ if is_alternative => Verdict::new(Alternative { k, groups }, []),
        _ if fragmented && pieces > k => Verdict::new(MorePieces { pieces, k }, [other_k]),
        _ if fragmented && k > 1 => Verdict::new(Shattered, [widen, search]),
        _ if noticed(NoticeCode::TinyCluster) && !(fits && k <= groups) => {
            let size = sizes.iter().copied().min().unwrap_or(0) as usize;
            Verdict::new(TinyCluster { size, narrow }, [other_k, widen, search])
        }
        _ if other_k.is_some() && suggested_k == Some(groups) => {
            Verdict::new(GapElsewhere { groups, k }, [other_k])
        }
        _ if other_k.is_some() => Verdict::new(OtherGroups { groups, k }, [other_k]),
        _ if k == 1 => Verdict::new(OneGroup, []),
        _ if wide => Verdict::new(TooWide, [narrow_down, search]),
        _ if narrow && (suggested_k.is_some() || found) => {
            Verdict::new(ChanceGaps, [widen, search])
        }
        _ if found => Verdict::new(Misfit { k }, [search]),
        Some(k) => Verdict::new(OnlyStrays { k }, []),
        None if suggested_k.is_some() => Verdict::new(Unconfirmed { k }, []),
        None => Verdict::new(NoGap { k, kmeans_agrees }, [search.filter(|_| !kmeans_agrees)]),
    })
}
