//! Picks `k`, and the rung whose partition into `k` is best.

use crate::order;
use std::ops::RangeInclusive;

use super::FIRST_LOOK;
use super::ladder::{Ladder, NEIGHBORS, Rung};
use crate::diagnostics::{SAME_PARTITION, adjusted_rand, faint, gap, gap_evidence};
use crate::error::Result;
use crate::graph::Affinity;
use crate::kmeans::Weighted;
use crate::options::Laplacian;
use crate::points::squared_distance;
use crate::sparse::Partition;

/// How many values of `k` have their partitions looked at.
const SHORTLIST: usize = 3;
/// A trial partition needs fewer k-means starts than the final one, on a summary this large.
const STARTS: usize = 4;
const DETAIL: usize = 64;
/// An embedding this tight is as good as a perfect one.
const TIGHT: f64 = 0.01;
/// Below this, a sketch's eigenvalues depend on the links that it leaves out.
const UNRESOLVED: f64 = 1e-10;

pub struct Ruling {
    pub graph: Affinity,
    pub k: usize,
    /// How many graphs could have been chosen, and how many of them give the chosen partition.
    pub compared: usize,
    pub agreeing: usize,
}

/// One rung's partition into `k`.
struct Trial {
    graph: Affinity,
    clusters: Partition,
    /// The gap over the normalised cut, for comparing graphs.
    merit: f64,
    /// From 0 to 1: how well the smallest cluster fills a neighbourhood.
    substance: f64,
    /// The mean squared distance of the embedding's rows from their centres.
    looseness: f64,
}

/// The values of `k` to consider, given the scout's. Many eigenvalues on every rung are worth their
/// cost only for many clusters.
pub fn range(scouted: usize, most: usize) -> RangeInclusive<usize> {
    let (low, high) =
        if scouted <= FIRST_LOOK { (2, FIRST_LOOK) } else { (2, scouted + scouted / 8) };
    low.min(most)..=high.min(most)
}

pub fn rule(ladder: &Ladder, range: RangeInclusive<usize>) -> Result<Ruling> {
    let evidence = |k| ladder.rungs.iter().map(|rung| gap_evidence(&rung.spectrum, k)).sum::<f64>();
    let mut shortlist: Vec<(f64, usize)> = range.map(|k| (evidence(k), k)).collect();
    order::sort_by(&mut shortlist, |entry| -entry.0);
    let mut best: (f64, usize, Vec<Trial>) = (-1.0, 0, Vec::new());
    for &(evidence, k) in shortlist.iter().take(SHORTLIST) {
        // More clusters are looser by nature, so looseness is taken for each one.
        let score = |substance: f64, looseness: f64| {
            evidence * substance.sqrt() / ((looseness + TIGHT) / k as f64).sqrt().sqrt()
        };
        if score(1.0, 0.0) <= best.0 {
            continue;
        }
        let eligible = ladder.rungs.iter().filter(|rung| rung.eligible);
        let mut trials: Vec<Trial> = eligible.map(|rung| trial(ladder, rung, k)).collect();
        // Of equals, the widest comes first: it is the least likely to shed fragments.
        trials.reverse();
        order::sort_by(&mut trials, |trial| -trial.merit);
        let score = score(trials[0].substance, trials[0].looseness);
        if score > best.0 {
            best = (score, k, trials);
        }
    }
    let (_, k, trials) = best;
    let mut agreeing = 0;
    for other in &trials {
        let agreement = adjusted_rand(&trials[0].clusters.part_of, &other.clusters.part_of)?;
        agreeing += usize::from(agreement >= SAME_PARTITION);
    }
    Ok(Ruling { graph: trials[0].graph, k, compared: trials.len(), agreeing })
}

fn trial(ladder: &Ladder, Rung { sketch, spectrum, .. }: &Rung, k: usize) -> Trial {
    let rows = Weighted::plain(spectrum.embedding(k, Laplacian::Symmetric));
    let clusters = rows.partition(k, STARTS, 0, DETAIL);
    let n = clusters.part_of.len();
    let centers = rows.means(&clusters).points;
    let members = rows.points.rows().zip(&clusters.part_of);
    let squares =
        members.map(|(row, &cluster)| squared_distance(row, centers.row(cluster as usize)));
    let smallest = clusters.sizes().into_iter().min().unwrap_or(0) as usize;
    let substance = smallest.min(NEIGHBORS) as f64 / NEIGHBORS as f64;
    let cut = ladder.referee.cut(&clusters) + faint(n);
    Trial {
        graph: sketch.graph,
        merit: gap(&spectrum.values, k, UNRESOLVED) * substance / cut,
        substance,
        looseness: squares.sum::<f64>() / n as f64,
        clusters,
    }
}
