//! The k-nearest-neighbour graph: weight 1 for mutual neighbours, ½ for one-way ones.

use super::matrix::Matrix;
use super::network::{Link, Network, follow};
use crate::base::Partition;
use crate::neighbors::Neighbors;

/// Links each of `points` places to its first `count` neighbours.
pub fn matrix(neighbors: &Neighbors, points: usize, count: usize, normalized: bool) -> Matrix {
    let mut links = vec![([0; 2], false); points * count + 1];
    let mut kept = 0;
    for place in 0..points {
        for &other in &neighbors.of(place)[..count] {
            let theirs = &neighbors.of(other as usize)[..count];
            let mutual = theirs.iter().fold(false, |seen, &back| seen | (back == place as u32));
            // A mutual link is met twice. Overwriting it is cheaper than a branch that is a coin toss.
            links[kept] = ([place as u32, other], mutual);
            kept += usize::from(!mutual | (other > place as u32));
        }
    }
    links.truncate(kept);
    let weighted =
        links.iter().map(|&(ends, mutual)| (ends, 0.5 * f64::from(1 + u8::from(mutual))));
    Matrix::of_links(points, weighted, normalized)
}

/// Groups each point with its nearest neighbour, and returns the groups and their network.
pub fn coarsen(matrix: &Matrix, neighbors: &Neighbors) -> (Partition, Network) {
    let nearest = (0..matrix.len()).map(|place| neighbors.of(place).first().copied());
    let parts = follow(&nearest.collect::<Vec<_>>()).into_partition();
    let network = network(matrix, &parts);
    (parts, network)
}

/// The network whose nodes are these parts.
fn network(matrix: &Matrix, parts: &Partition) -> Network {
    let link = |(ends, entry): ([u32; 2], f64)| {
        let [a, b] = ends.map(|end| matrix.masses[end as usize].factor);
        let ends = ends.map(|end| parts.part_of[end as usize]);
        (ends[0] != ends[1]).then(|| Link { ends, log_weight: (entry * (a * b).sqrt()).ln() })
    };
    let links: Vec<Link> = matrix.sparse.entries().filter_map(link).collect();
    let places: Vec<u32> = (0..matrix.len() as u32).collect();
    Network::of_parts(parts, &matrix.log_masses(), &places, &links)
}
