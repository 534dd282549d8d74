//! From a spectrum to k clusters.

use crate::base::Partition;
use crate::data::points::Points;
use crate::kmeans::{STARTS, Weighted};
use crate::spectral::pieces::merge;
use crate::spectral::space::Space;

/// In an embedding most points nearly coincide, so k-means' starts need only a small summary.
const DETAIL: usize = 64;

/// Divides the rows into exactly `k` clusters, which needs `k` distinct rows. Copies stay together.
/// A network has no `space`.
pub(crate) fn assign(
    space: Option<&Space>,
    pieces: &Partition,
    embedding: &Points,
    seed: u64,
) -> Partition {
    let k = embedding.dims();
    let copies = space.map(Space::copies).filter(|copies| copies.count < embedding.len());
    // A mutual graph can leave copies in different pieces.
    let joined = copies.map(|copies| pieces.joined_by(copies).largest_first());
    let pieces = joined.as_ref().unwrap_or(pieces);
    let labels = if k == 1 {
        Partition::whole(embedding.len())
    } else if pieces.count >= k {
        space.map_or_else(|| join_largest(pieces, k), |space| merge(space, pieces, k))
    } else {
        let rows = Weighted::plain(embedding.in_own_unit().0);
        match copies {
            Some(copies) => copies.then(&rows.means(copies).partition(k, STARTS, seed, DETAIL)),
            None => rows.partition(k, STARTS, seed, DETAIL),
        }
    };
    Partition::renumbered(labels.part_of.into_iter(), k)
}

/// No piece of a network is nearer than another, so those past the first `k` join the largest.
pub(crate) fn join_largest(pieces: &Partition, k: usize) -> Partition {
    let cluster = |&piece: &u32| if (piece as usize) < k { piece } else { 0 };
    Partition { part_of: pieces.part_of.iter().map(cluster).collect(), count: k }
}
