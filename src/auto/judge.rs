//! Picks `k`, and the rung whose partition into `k` is best.

use std::ops::RangeInclusive;

use super::ladder::{Ladder, Rung};
use super::widths::NEIGHBORS;
use crate::base::Partition;
use crate::base::error::Result;
use crate::judge::{
    SAME_PARTITION, WIDE_GAP, adjusted_rand, faint, few, gap, gap_evidence, groups, stands_out,
};
use crate::kmeans::Weighted;
use crate::spectral::graph::Affinity;
use crate::spectral::options::Laplacian;

/// How many values of `k` have their partitions looked at.
const SHORTLIST: usize = 3;
/// A trial partition needs fewer k-means starts than the final one, on a summary this large.
const STARTS: usize = 4;
const DETAIL: usize = 64;
/// An embedding this tight is as good as a perfect one.
const TIGHT: f64 = 0.01;

/// Every eligible rung's partition into one `k`, best first.
pub struct Ruling(Vec<Trial>);

/// One rung's partition.
pub struct Trial {
    graph: Affinity,
    pub clusters: Partition,
    /// Ascending.
    pub sizes: Vec<u32>,
    /// A wide gap, a light cut and no tiny cluster.
    merit: f64,
    /// The mean squared distance of the embedding's rows from their centres.
    looseness: f64,
    /// Whether the gap after `k` stands out.
    clear: bool,
    /// See [`Sketch::resolution`](super::sketch::Sketch::resolution).
    resolution: f64,
}

/// The best of the `range` of `k`, on the best graph.
pub fn rule(ladder: &mut Ladder, range: RangeInclusive<usize>) -> Result<Ruling> {
    let ruling = best_k(ladder, range.clone());
    let (winner, middle) = (&ruling.0[0], &ladder.rungs[0]);
    // A far clump, such as one click of the brush, is a piece of every Gaussian graph. It takes up a
    // cluster, or a wide graph ties it down at the risk of joining the groups too. A kNN graph ties
    // it to the nearest group and nothing else.
    let strays = winner.strays();
    let has_clump = groups(&middle.spectrum, ruling.k() + 1) <= ruling.k();
    let is_wide = winner.resolution > middle.sketch.resolution();
    if strays == 0 && !(has_clump && is_wide) {
        return Ok(ruling);
    }
    ladder.add_knn()?;
    let k = (ruling.k() - strays).max(*range.start());
    let mut second = Ruling::new(ladder, k);
    if strays == 0 {
        return Ok(second);
    }
    let given = k == ruling.k();
    let mends = |trial: &Trial| {
        trial.strays() == 0 && if given { trial.clear } else { trial.agrees_with(&ruling.0[0]) }
    };
    let Some(at) = second.0.iter().position(mends) else { return Ok(ruling) };
    second.0.swap(0, at);
    Ok(second)
}

fn best_k(ladder: &Ladder, range: RangeInclusive<usize>) -> Ruling {
    let evidence = |k| ladder.rungs.iter().map(|rung| gap_evidence(&rung.spectrum, k)).sum::<f64>();
    let mut shortlist: Vec<(f64, usize)> = range.map(|k| (evidence(k), k)).collect();
    shortlist.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut best = (f64::NEG_INFINITY, Ruling(Vec::new()));
    for &(evidence, k) in shortlist.iter().take(SHORTLIST) {
        // More clusters are looser by nature, so looseness is shared out among them.
        let score = |substance: f64, looseness: f64| {
            evidence * substance / ((looseness + TIGHT) / k as f64).sqrt().sqrt()
        };
        if score(1.0, 0.0) <= best.0 {
            continue;
        }
        let ruling = Ruling::new(ladder, k);
        // Splitting a few points from all the rest is no division into groups.
        let Trial { sizes, looseness, .. } = &ruling.0[0];
        let score = score(substance(sizes[sizes.len().saturating_sub(2)]), *looseness);
        if score > best.0 {
            best = (score, ruling);
        }
    }
    best.1
}

/// From 0 to 1: how well a cluster fills a neighbourhood.
fn substance(size: u32) -> f64 {
    (f64::from(size) / NEIGHBORS as f64).min(1.0)
}

impl Ruling {
    fn new(ladder: &Ladder, k: usize) -> Self {
        let eligible = ladder.rungs.iter().filter(|rung| rung.eligible);
        let mut trials: Vec<Trial> = eligible.map(|rung| Trial::new(ladder, rung, k)).collect();
        trials.sort_by(|a, b| b.merit.total_cmp(&a.merit));
        Self(trials)
    }

    pub fn graph(&self) -> Affinity {
        self.0[0].graph
    }

    pub fn k(&self) -> usize {
        self.0[0].sizes.len()
    }

    /// How many of the graphs give the chosen partition, and how many there are.
    pub fn support(&self) -> (usize, usize) {
        (self.0.iter().filter(|trial| trial.agrees_with(&self.0[0])).count(), self.0.len())
    }
}

impl Trial {
    pub fn new(ladder: &Ladder, Rung { sketch, spectrum, .. }: &Rung, k: usize) -> Self {
        let rows = Weighted::plain(spectrum.embedding(k, Laplacian::Symmetric));
        let clusters = rows.partition(k, STARTS, 0, DETAIL);
        let n = clusters.part_of.len();
        let looseness = rows.means_and_inertia(&clusters).1 / n as f64;
        let mut sizes = clusters.sizes();
        sizes.sort_unstable();
        let (values, resolution) = (&spectrum.values, sketch.resolution());
        let gap = gap(values, k, resolution).min(WIDE_GAP.ln());
        let merit = gap * substance(sizes[0]) / (ladder.rungs[0].sketch.cut(&clusters) + faint(n));
        Self {
            graph: sketch.graph,
            clusters,
            sizes,
            merit,
            looseness,
            clear: stands_out(values, k),
            resolution,
        }
    }

    /// How many of the clusters are only a few points.
    fn strays(&self) -> usize {
        let few = few(self.clusters.part_of.len(), self.sizes.len());
        self.sizes.iter().filter(|&&size| f64::from(size) < few).count()
    }

    fn agrees_with(&self, other: &Self) -> bool {
        adjusted_rand(&self.clusters.part_of, &other.clusters.part_of)
            .is_ok_and(|index| index >= SAME_PARTITION)
    }
}
