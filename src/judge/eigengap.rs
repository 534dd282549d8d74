//! The number of clusters that the eigenvalues suggest.
//!
//! The gap after `k` is the ratio `λₖ₊₁ / λₖ`. The first eigenvalue is always zero, so `k` starts at 2.

use std::ops::RangeInclusive;

use crate::spectral::eigen::ZERO;
use crate::spectral::spectrum::Spectrum;

/// A gap is clear at this multiple of a plain chain's, whose eigenvalues grow as 0, 1, 4, 9, …
const OVER_CHAIN: f64 = 3.0;
/// Or at this multiple of the gap after it, which no smooth growth gives.
const OVER_NEXT: f64 = 5.5;
/// A gap of this ratio is as good as any wider one, and too wide to come by chance.
const WIDE_GAP: f64 = 1e4;
/// Fewer points than this are strays, not a group, unless there are hardly more to go round.
const FEW: f64 = 8.0;
/// A cut that weighs less than this part of one link is as good as none.
const LIGHT_LINK: f64 = 0.01;

/// The eigenvalue of so light a cut through `n` points.
fn light_cut(n: usize) -> f64 {
    LIGHT_LINK / n as f64
}

/// The logarithm of the gap after `k`, where eigenvalues under `floor` hardly differ.
pub(crate) fn gap(values: &[f64], k: usize, floor: f64) -> f64 {
    ((values[k] + floor) / (values[k - 1] + floor)).ln().max(0.0)
}

/// How strongly one spectrum speaks for `k` clusters. A wide gap gains little by being wider, and
/// a later gap counts for more, since eigenvalues crowd together as they rise.
fn gap_evidence(spectrum: &Spectrum, k: usize) -> f64 {
    gap(&spectrum.values, k, light_cut(spectrum.functions.len())).ln_1p() * (k as f64).sqrt()
}

fn strongest(spectrum: &Spectrum, candidates: impl Iterator<Item = usize>) -> Option<usize> {
    candidates.max_by(|&a, &b| gap_evidence(spectrum, a).total_cmp(&gap_evidence(spectrum, b)))
}

/// The best of the `allowed` values of `k`, clear or not, or else the most that has a gap after it.
pub(crate) fn likeliest_k(spectrum: &Spectrum, allowed: RangeInclusive<usize>) -> usize {
    let most = (spectrum.values.len() - 1).min(spectrum.functions.len() / 2);
    let by_gap = strongest(
        spectrum,
        (2..=most).filter(|&k| allowed.contains(&k) && spectrum.values[k] >= ZERO),
    );
    by_gap.unwrap_or(most.max(1))
}

/// The clearest gap among the first `count` eigenvalues, or `favored` if its gap is clear too.
pub(crate) fn suggested_k(
    spectrum: &Spectrum,
    count: usize,
    favored: Option<usize>,
) -> Option<usize> {
    let values = &spectrum.values[..count.min(spectrum.values.len())];
    let pieces = &spectrum.pieces;
    if pieces.count >= values.len().max(2) {
        // The gap lies past the last eigenvalue, but there is a zero for each piece.
        let few = few(pieces.part_of.len(), pieces.count).max(2.0);
        let whole = pieces.sizes().into_iter().all(|size| f64::from(size) >= few);
        return (whole && pieces.count <= crate::base::limits::CLUSTERS).then_some(pieces.count);
    }
    let clear = clear_gaps(spectrum, count);
    if let Some(k) = favored.filter(|k| clear.contains(k)) {
        return Some(k);
    }
    let floor = light_cut(spectrum.functions.len());
    if clear.iter().any(|&k| stands_out_above(values, k, floor)) {
        return strongest(spectrum, clear.into_iter());
    }
    // At a narrow scale every cut is light, and then only the gaps' widths tell them apart.
    clear.into_iter().max_by(|&a, &b| gap(values, a, ZERO).total_cmp(&gap(values, b, ZERO)))
}

/// Every clear gap among the first `count` eigenvalues, the strongest first.
pub(crate) fn clear_gaps(spectrum: &Spectrum, count: usize) -> Vec<usize> {
    let values = &spectrum.values[..count.min(spectrum.values.len())];
    let clear = (2..values.len()).filter(|&k| stands_out(values, k) && groups(spectrum, k) > 1);
    let mut clear: Vec<usize> = clear.collect();
    clear.sort_by(|&a, &b| gap_evidence(spectrum, b).total_cmp(&gap_evidence(spectrum, a)));
    clear
}

/// The first gap among the first `count` eigenvalues that would be clear, did it not just set strays apart.
pub(crate) fn strays_gap(spectrum: &Spectrum, count: usize) -> Option<usize> {
    let values = &spectrum.values[..count.min(spectrum.values.len())];
    (2..values.len()).find(|&k| gap(values, k, ZERO) > WIDE_GAP.ln() && groups(spectrum, k) <= 1)
}

/// Whether the gap after `k` is wider than one connected cloud would give.
fn stands_out(values: &[f64], k: usize) -> bool {
    stands_out_above(values, k, ZERO)
}

fn stands_out_above(values: &[f64], k: usize, floor: f64) -> bool {
    let ratio = |k: usize| gap(values, k, floor).exp();
    let chain = (k as f64 / (k - 1) as f64).powi(2);
    ratio(k) >= OVER_CHAIN * chain || (k + 1 < values.len() && ratio(k) >= OVER_NEXT * ratio(k + 1))
}

/// The size under which a cluster is only strays, when `n` points make `k` clusters.
fn few(n: usize, k: usize) -> f64 {
    FEW.min(n as f64 / (3 * k) as f64)
}

/// How many of the parts that the first `k` eigenvectors tell apart are groups, and not just strays.
///
/// A point's squared entries in them add up to about one over the size of its group. So the sum of
/// those totals over some points counts their groups, with no need to find the groups.
fn groups(spectrum: &Spectrum, k: usize) -> usize {
    let few = few(spectrum.functions.len(), k);
    let shares = spectrum.functions.rows().zip(&spectrum.log_masses).map(|(row, log_mass)| {
        log_mass.exp() * row[..k].iter().map(|value| value * value).sum::<f64>()
    });
    shares.filter(|share| share * few < 1.0).sum::<f64>().round() as usize
}
