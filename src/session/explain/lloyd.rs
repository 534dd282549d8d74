//! One start of k-means, with every round of Lloyd's algorithm kept.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::base::check::{check_clusters, check_distinct, check_nodes, require};
use crate::base::error::Result;
use crate::base::{Mistake, Partition};
use crate::data::network::Network;
use crate::data::points::Points;
use crate::kmeans::adjacency::{self, Means};
use crate::kmeans::{Descent, Starts, Weighted};

const MOST_ROUNDS: usize = 50;

/// Centres, and the points' choice among them.
#[derive(Clone, Debug)]
pub struct Round {
    /// Where the centres are plotted, row by row: on points at first, then at the last round's means.
    pub centers: Vec<f64>,
    /// Each point's nearest centre.
    pub labels: Vec<u8>,
    /// The sum of squared distances to those centres.
    pub inertia: f64,
    /// The same once the centres have moved to these points' means.
    pub moved_inertia: f64,
}

/// The rounds of one start.
#[derive(Clone, Debug)]
pub struct Run {
    /// At least one.
    pub rounds: Vec<Round>,
    /// Whether the last round changed nothing. If not, the run was cut short.
    pub settled: bool,
}

/// Runs k-means on `points`, and follows the centres in `plotted`, a linear view of the same points.
pub fn kmeans_steps(points: &Points, plotted: &Points, k: usize, seed: u64) -> Result<Run> {
    let count = points.len();
    check_clusters(k).and(check_distinct(k, count)).and(check_plot(plotted, count))?;
    let (scaled, unit) = points.in_own_unit();
    let data = Weighted::plain(scaled);
    let mut starts = Starts::new(&data, k);
    let seeds = starts.seed(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    let row_of = |seed| data.points.rows().position(|row| row == seed).unwrap_or(0) as u32;
    let seed_rows: Vec<u32> = seeds.chunks(points.dims()).map(row_of).collect();
    let mut descent = Descent::new(seeds, &starts);
    Ok(follow(plotted, &seed_rows, || {
        let changed = starts.step(&mut descent);
        let lanes = descent.labels.iter().flat_map(|four| four.to_array());
        let parts =
            Partition { part_of: lanes.take(count).map(|label| label as u32).collect(), count: k };
        let sums = [descent.inertia, data.means_and_inertia(&parts).1];
        (parts, sums.map(|sum| sum * unit * unit), changed)
    }))
}

/// The same on the rows of the adjacency matrix. A centre is plotted at the mean of its nodes.
pub fn network_kmeans_steps(
    network: &Network,
    plotted: &Points,
    k: usize,
    seed: u64,
) -> Result<Run> {
    check_nodes(k, network.len()).and(check_plot(plotted, network.len()))?;
    let seeds = adjacency::seeds(network, k, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
    let (mut means, mut before) = (Means::at(network, &seeds), Vec::new());
    Ok(follow(plotted, &seeds, || {
        let (parts, inertia) = means.assign();
        means = Means::of(network, &parts);
        let changed = std::mem::replace(&mut before, parts.part_of.clone()) != parts.part_of;
        let moved = adjacency::inertia(network, &parts);
        (parts, [inertia, moved], changed)
    }))
}

fn check_plot(plotted: &Points, needed: usize) -> Result<()> {
    let (what, given) = ("a row for each point", plotted.len());
    require(given == needed, Mistake::BadPlot { what, needed, given })
}

/// `round` gives the points' choices, the sums of squares before and after the centres move, and
/// whether any choice changed.
fn follow(
    plotted: &Points,
    seeds: &[u32],
    mut round: impl FnMut() -> (Partition, [f64; 2], bool),
) -> Run {
    let view = Weighted::plain(plotted.clone());
    let mut centers = plotted.select(seeds).into_data();
    let mut run = Run { rounds: Vec::new(), settled: false };
    while !run.settled && run.rounds.len() < MOST_ROUNDS {
        let (parts, [inertia, moved_inertia], changed) = round();
        run.settled = !changed;
        let labels = parts.part_of.iter().map(|&label| label as u8).collect();
        run.rounds.push(Round { centers: centers.clone(), labels, inertia, moved_inertia });
        let means = view.means(&parts);
        let moves = centers.chunks_mut(plotted.dims()).zip(means.points.rows()).zip(&means.weights);
        moves
            .filter(|(_, size)| **size > 0.0)
            .for_each(|((center, mean), _)| center.copy_from_slice(mean));
    }
    run
}
