//! The k-nearest-neighbour graph: weight 1 for mutual neighbours, ½ for one-way ones.

use super::coarse::{Coarse, follow};
use super::matrix::Matrix;
use crate::base::Partition;
use crate::neighbors::Neighbors;

/// Links each of `points` places to its first `count` neighbours. A choice that is not returned
/// weighs `one_way`.
pub fn matrix(
    neighbors: &Neighbors,
    points: usize,
    count: usize,
    one_way: f64,
    normalized: bool,
) -> Matrix {
    let mut links = vec![([0; 2], false); points * count + 1];
    let mut kept = 0;
    let last_of =
        |place: usize| (neighbors.of(place)[count - 1], neighbors.distances(place)[count - 1]);
    let last: Vec<(u32, f64)> = (0..points).filter(|_| count > 0).map(last_of).collect();
    for place in 0..points {
        for (&other, &away) in neighbors.of(place)[..count].iter().zip(neighbors.distances(place)) {
            let (farthest, reach) = last[other as usize];
            let mut mutual = away <= reach;
            // Of several points at its reach, the other may have chosen only some.
            if (away == reach) & (farthest != place as u32) {
                mutual = neighbors.of(other as usize)[..count].contains(&(place as u32));
            }
            // A mutual link is met twice. Overwriting it is cheaper than a branch that is a coin toss.
            links[kept] = ([place as u32, other], mutual);
            kept += usize::from(!mutual | (other > place as u32));
        }
    }
    links.truncate(kept);
    if one_way == 0.0 {
        links.retain(|&(_, mutual)| mutual);
    }
    let weighted = links.iter().map(|&(ends, mutual)| (ends, [one_way, 1.0][usize::from(mutual)]));
    Matrix::of_links(points, weighted, normalized)
}

/// Groups each point with its nearest neighbour, and returns the groups and their network.
pub fn coarsen(matrix: &Matrix, neighbors: &Neighbors) -> (Partition, Coarse) {
    let nearest = (0..matrix.len()).map(|place| neighbors.of(place).first().copied());
    let parts = follow(&nearest.collect::<Vec<_>>()).into_partition();
    let network = matrix.between(&parts);
    (parts, network)
}
