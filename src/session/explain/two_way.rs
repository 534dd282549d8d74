//! Cutting a graph in two at a threshold on its Fiedler vector, the eigenvector of `λ₂`.
//!
//! Cheeger's inequality says `λ₂/2 ≤ φ ≤ √(2λ₂)` for the least conductance `φ` of any cut and the
//! normalised `λ₂`. Its proof shows that some threshold meets the upper bound (Chung, 1997).

use crate::base::Mistake;
use crate::base::check::{check_size, require};
use crate::base::error::Result;
use crate::spectral::eigen::ZERO;
use crate::spectral::spectrum::Spectrum;
use crate::spectral::weighted::{WeightedGraph, Weights};

/// Every link is visited, so past this many the answer would be too long in coming.
const MOST_LINKS: usize = 200_000_000;

/// Every cut along the Fiedler vector. Entry `i` of a curve is for the set `A` of the first `i + 1`
/// nodes in `order`. A quotient whose cut weighs nothing is 0.
#[derive(Clone, Debug)]
pub struct TwoWay {
    /// The Fiedler vector by node: that of the random walk, or of `D − W`.
    pub values: Vec<f64>,
    /// The nodes by ascending value.
    pub order: Vec<u32>,
    /// The weight of the links between `A` and the rest.
    pub cut: Vec<f64>,
    /// `cut/|A| + cut/|Ā|`.
    pub ratio_cut: Vec<f64>,
    /// `cut/vol(A) + cut/vol(Ā)`.
    pub normalized: Vec<f64>,
    /// `cut/min(vol(A), vol(Ā))`.
    pub conductance: Vec<f64>,
    /// The size of `A` when it holds the negative values.
    pub sign: usize,
    /// The size of `A` at the least conductance.
    pub best: usize,
    /// The second eigenvalue of the normalised Laplacian.
    pub lambda2: f64,
    /// No cut has a conductance under this.
    pub lower: f64,
    /// Under a normalised Laplacian, the best threshold has no conductance over this.
    pub upper: f64,
}

impl TwoWay {
    pub(super) fn new(graph: WeightedGraph, spectrum: &Spectrum, lambda2: f64) -> Result<Self> {
        let nodes = graph.len();
        require(nodes > 1, Mistake::NothingToCut)?;
        let links = (graph.link_count() / 2.0) as usize;
        check_size(links, "links", MOST_LINKS, "Narrow the scale to try every cut")?;
        let values = fiedler(spectrum);
        let mut order: Vec<u32> = (0..nodes as u32).collect();
        order.sort_unstable_by(|&a, &b| {
            values[a as usize].total_cmp(&values[b as usize]).then(a.cmp(&b))
        });
        let (cut, degrees) = cuts(&graph.weights()?, &order);
        let before = running_sums(degrees[..nodes - 1].iter());
        let mut after = running_sums(degrees[1..].iter().rev());
        after.reverse();
        let curve = |factor: &dyn Fn(usize, f64) -> f64| -> Vec<f64> {
            let quotient =
                |(at, &cut): (usize, &f64)| if cut > 0.0 { factor(at, cut) } else { 0.0 };
            cut.iter().enumerate().map(quotient).collect()
        };
        let conductance = curve(&|at, cut| cut / before[at].min(after[at]));
        let sign = values.iter().filter(|&&value| value < 0.0).count().clamp(1, nodes - 1);
        // Of equally good cuts, the one nearest the sign split.
        let score = |size: usize| (conductance[size - 1], size.abs_diff(sign));
        let best =
            (1..nodes).fold(sign, |best, size| if score(size) < score(best) { size } else { best });
        Ok(Self {
            ratio_cut: curve(&|at, cut| cut / (at + 1) as f64 + cut / (nodes - at - 1) as f64),
            normalized: curve(&|at, cut| cut / before[at] + cut / after[at]),
            conductance,
            cut,
            values,
            order,
            sign,
            best,
            lambda2,
            // An eigenvalue is known only to within rounding, and the bounds must hold regardless.
            lower: if lambda2 < ZERO { 0.0 } else { lambda2 / 2.0 },
            upper: (2.0 * lambda2.max(ZERO)).sqrt(),
        })
    }
}

/// The vector in the span of the first two eigenvectors that is at right angles to the constant.
/// That is the second itself, unless the graph is in pieces and each has a vector of its own.
fn fiedler(spectrum: &Spectrum) -> Vec<f64> {
    let rows = spectrum.functions.rows();
    let along = |rank: usize| -> f64 {
        rows.clone()
            .zip(&spectrum.log_masses)
            .map(|(row, log_mass)| row[rank] * log_mass.exp())
            .sum()
    };
    let (sin, cos) =
        if spectrum.values[1] < ZERO { along(1).atan2(along(0)).sin_cos() } else { (0.0, 1.0) };
    rows.map(|row| cos * row[1] - sin * row[0]).collect()
}

fn running_sums<'a>(values: impl Iterator<Item = &'a f64>) -> Vec<f64> {
    let add = |sum: &mut f64, value: &f64| {
        *sum += value;
        Some(*sum)
    };
    values.scan(0.0, add).collect()
}

/// The cut after each node in `order` but the last, and the degrees in that order.
///
/// A link counts for every threshold between its ends. Adding it at one end and subtracting it at
/// the other would drown a tiny cut in rounding, so it is added to ranges of a segment tree instead.
fn cuts(weights: &Weights, order: &[u32]) -> (Vec<f64>, Vec<f64>) {
    let nodes = order.len();
    let mut ranks = vec![0; nodes];
    order.iter().enumerate().for_each(|(rank, &node)| ranks[node as usize] = rank);
    let mut ranges = vec![0.0; 2 * nodes];
    let mut degrees = vec![weights.added * (nodes - 1) as f64; nodes];
    weights.each_link(nodes, |a, b, weight| {
        let (a, b) = (ranks[a as usize], ranks[b as usize]);
        degrees[a] += weight;
        degrees[b] += weight;
        let (mut low, mut high) = (nodes + a.min(b), nodes + a.max(b));
        while low < high {
            ranges[low] += weight * (low % 2) as f64;
            ranges[high - 1] += weight * (high % 2) as f64;
            (low, high) = (low.div_ceil(2), high / 2);
        }
    });
    (2..2 * nodes).for_each(|range| ranges[range] += ranges[range / 2]);
    let cut = |size: usize| {
        ranges[nodes + size - 1] + weights.added * size as f64 * (nodes - size) as f64
    };
    ((1..nodes).map(cut).collect(), degrees)
}
