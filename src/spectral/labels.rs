//! From a spectrum to k clusters.

use crate::base::{Partition, Rows};
use crate::data::points::Points;
use crate::kmeans::{STARTS, Weighted};
use crate::neighbors::nearest_rows;
use crate::spectral::space::Space;

/// In an embedding most points nearly coincide, so k-means' starts need only a small summary.
const DETAIL: usize = 64;
/// How many of a stray piece's points look for the nearest cluster.
const SCOUTS: usize = 16;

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
        space.map_or_else(|| join_largest(pieces, k), |space| merge_pieces(space, pieces, k))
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

/// With `k` pieces or more, the eigenvectors say only that pieces should stay whole. The `k`
/// largest each found a cluster, and every other piece joins the nearest of those.
fn merge_pieces(space: &Space, pieces: &Partition, k: usize) -> Partition {
    if pieces.count == k {
        return pieces.clone();
    }
    let tree = &space.tree;
    let piece_at = tree.row_at.iter().map(|&row| pieces.part_of[row as usize]);
    let places = Rows::collect(pieces.count, piece_at.zip(0u32..));
    let founders: Vec<u32> = places.iter().take(k).flatten().copied().collect();
    let scouts_of = |piece: &[u32]| -> Vec<u32> {
        piece.iter().step_by(piece.len().div_ceil(SCOUTS)).copied().collect()
    };
    let scouts: Vec<u32> = places.iter().skip(k).flat_map(scouts_of).collect();
    let found = nearest_rows(&tree.points.select(&founders), &tree.points.select(&scouts));
    let piece_of = |place: u32| pieces.part_of[tree.row_at[place as usize] as usize];
    let mut clusters: Vec<u32> = (0..pieces.count as u32).collect();
    let mut gaps = vec![f64::INFINITY; pieces.count];
    for (&scout, (founder, gap)) in scouts.iter().zip(found) {
        let piece = piece_of(scout) as usize;
        if gap < gaps[piece] {
            (gaps[piece], clusters[piece]) = (gap, piece_of(founders[founder]));
        }
    }
    pieces.then(&Partition { part_of: clusters, count: k })
}
