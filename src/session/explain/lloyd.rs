//! One start of k-means, with every round of Lloyd's algorithm kept.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::base::check::{check_clusters, check_distinct, require};
use crate::base::error::Result;
use crate::base::{Mistake, Partition};
use crate::data::points::Points;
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
    check_clusters(k).and(check_distinct(k, count))?;
    let (what, given) = ("a row for each point", plotted.len());
    require(given == count, Mistake::BadPlot { what, needed: count, given })?;
    let (scaled, unit) = points.in_own_unit();
    let (data, view) = (Weighted::plain(scaled), Weighted::plain(plotted.clone()));
    let mut starts = Starts::new(&data, k);
    let seeds = starts.seed(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    let row_of = |seed| data.points.rows().position(|row| row == seed).unwrap_or(0) as u32;
    let seed_rows: Vec<u32> = seeds.chunks(points.dims()).map(row_of).collect();
    let mut centers = plotted.select(&seed_rows).into_data();
    let mut descent = Descent::new(seeds, &starts);
    let mut run = Run { rounds: Vec::new(), settled: false };
    while !run.settled && run.rounds.len() < MOST_ROUNDS {
        run.settled = !starts.step(&mut descent);
        let lanes = descent.labels.iter().flat_map(|four| four.to_array());
        let parts =
            Partition { part_of: lanes.take(count).map(|label| label as u32).collect(), count: k };
        let labels = parts.part_of.iter().map(|&label| label as u8).collect();
        run.rounds.push(Round {
            centers: centers.clone(),
            labels,
            inertia: descent.inertia * unit * unit,
            moved_inertia: data.means_and_inertia(&parts).1 * unit * unit,
        });
        let means = view.means(&parts);
        let moves = centers.chunks_mut(plotted.dims()).zip(means.points.rows()).zip(&means.weights);
        moves
            .filter(|(_, size)| **size > 0.0)
            .for_each(|((center, mean), _)| center.copy_from_slice(mean));
    }
    Ok(run)
}
