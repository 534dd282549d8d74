//! How well a network divides: scores of a partition, and the gaps among its eigenvalues.

use crate::base::Partition;
use crate::data::network::Network;
use crate::spectral::eigen::ZERO;

/// A gap is clear at this ratio of eigenvalues, where a plain chain has at most 4.
const CLEAR_RATIO: f64 = 10.0;
/// Or at this multiple of the mean spacing of the eigenvalues after it.
const CLEAR_SPACING: f64 = 10.0;
/// Where eigenvalues repeat the spacing is nothing, so such a gap needs this ratio too.
const NARROWEST: f64 = 1.03;
/// The most eigenvalues after a gap that show the spacing.
pub(crate) const SPACINGS: usize = 4;
/// Or if it leads from under the first of these to over the second: from 1 on, no cut beats chance.
const LAST_GAP: (f64, f64) = (1.0 / 3.0, 0.9);
/// A finite random network's eigenvalues stray about this far past their limit.
const EDGE_MARGIN: f64 = 1.05;

/// The share of the weight that lies within parts, and the share that the degrees alone would give.
#[derive(Clone, Copy)]
pub(crate) struct Mixing {
    pub within: f64,
    pub by_chance: f64,
}

impl Mixing {
    /// Needs a link.
    pub fn new(network: &Network, parts: &Partition) -> Self {
        let (mut volumes, mut within) = (vec![0.0; parts.count], 0.0);
        for (node, &part) in parts.part_of.iter().enumerate() {
            for &(other, weight) in network.neighbors(node) {
                volumes[part as usize] += weight;
                within += weight * f64::from(parts.part_of[other as usize] == part);
            }
        }
        let total: f64 = volumes.iter().sum();
        let by_chance = volumes.iter().map(|volume| (volume / total).powi(2)).sum();
        Self { within: within / total, by_chance }
    }

    /// Newman and Girvan's (2004) at resolution 1. A lower one favours larger parts.
    pub fn modularity(self, resolution: f64) -> f64 {
        self.within - resolution * self.by_chance
    }

    /// The log-likelihood, per link, of a planted partition with these degrees against none.
    pub fn likelihood(self) -> f64 {
        let term = |seen: f64, expected: f64| {
            if seen > 0.0 && expected > 0.0 { seen * (seen / expected).ln() } else { 0.0 }
        };
        let gain =
            term(self.within, self.by_chance) + term(1.0 - self.within, 1.0 - self.by_chance);
        if self.within > self.by_chance { gain } else { 0.0 }
    }
}

/// About the lowest normalised eigenvalue that random links would give, past the zero.
///
/// For degree `d` it is `1 − 2√(d − 1)/d` (McKay, 1981). Here the mean of `Σ w²/(dᵢdⱼ)` over the
/// nodes stands for `1/d`, less the `1/n` that belongs to the constant eigenvector.
pub(crate) fn noise_edge(network: &Network, regularize: f64) -> f64 {
    let (degrees, nodes) = (network.degrees(), network.len() as f64);
    let added = regularize * degrees.iter().sum::<f64>() / nodes;
    let inverses: Vec<f64> = degrees.iter().map(|degree| (degree + added).recip()).collect();
    let squares = (0..network.len()).flat_map(|node| {
        let (own, inverses) = (inverses[node], &inverses);
        network
            .neighbors(node)
            .iter()
            .map(move |&(other, weight)| (weight * own) * (weight * inverses[other as usize]))
    });
    let variance = ((squares.sum::<f64>() - 1.0) / nodes).clamp(0.0, 0.5);
    1.0 - EDGE_MARGIN * 2.0 * (variance * (1.0 - variance)).sqrt()
}

/// Each `k` after which these eigenvalues have a clear gap: first the wide gaps, then those that
/// only stand out from their neighbours, and of each kind the largest `k` first. Only the normalised
/// Laplacians have a [`noise_edge`], and a scale on which to judge differences.
pub(crate) fn clear_gaps(values: &[f64], edge: Option<f64>) -> impl Iterator<Item = usize> {
    let is_wide = move |k: &usize| {
        let (before, after) = (values[k - 1], values[*k]);
        let is_last = edge.is_some() && before <= LAST_GAP.0 && after >= LAST_GAP.1;
        is_last || after >= CLEAR_RATIO * (before + ZERO)
    };
    let stands_out = move |&k: &usize| {
        let (before, after) = (values[k - 1], values[k]);
        let spacings = SPACINGS.min(values.len() - 1 - k);
        spacings >= 2
            && after - before >= CLEAR_SPACING * (values[k + spacings] - after) / spacings as f64
            && after >= NARROWEST * before + ZERO
            && edge.is_some_and(|edge| before < edge)
    };
    let all = (2..values.len()).rev();
    all.clone().filter(is_wide).chain(all.filter(move |k| !is_wide(k) && stands_out(k)))
}
