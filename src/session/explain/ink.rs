//! Ink dropped on a point: a random walk that hops from `i` to `j` with chance `wᵢⱼ/dᵢ`.
//!
//! Hops come at random moments, one per step on average, so after `t` steps the ink is
//! `p = √D · exp(−tL) · e/√d`, and each eigenvector's share of it has decayed by `exp(−λt)`.
//! Early times are summed as a Chebyshev series in `I − L`, which takes about `5√t` products with
//! the Laplacian. After that only the lowest eigenvectors are left, and any time costs the same.

use crate::spectral::eigen::ZERO;
use crate::spectral::graph::Matrix;
use crate::spectral::spectrum::Spectrum;

/// How many eigenpairs to know past the first `k`.
pub(super) const EIGENPAIRS: usize = 20;
/// An eigenvector has died out when `λt` reaches this, and a ten-thousandth of it is left.
const FADED: f64 = 9.2;
/// The series is not taken past this time, which needs 1,600 products.
const LONGEST_SERIES: f64 = 1e5;
const MOMENTS_PER_DECADE: f64 = 6.0;

/// The ink at one time.
#[derive(Clone, Debug)]
pub struct Moment {
    /// In steps.
    pub time: f64,
    /// Each point's ink per degree, relative to where most ink is, and at most 1.
    pub concentrations: Vec<f32>,
    /// The share of the drop's cluster with at least half that concentration.
    pub filled: f64,
    /// The share of the ink that is outside the drop's cluster.
    pub leaked: f64,
}

/// The course of a drop of ink.
#[derive(Clone, Debug)]
pub struct Ink {
    /// Time 0, and then even steps on a log scale from 1.
    pub moments: Vec<Moment>,
    /// The second eigenvalue of the normalised Laplacian, which sets the pace of the leak.
    pub lambda2: f64,
    /// Whether the ink was followed until it came to rest.
    pub complete: bool,
}

impl Ink {
    /// Takes the normalised Laplacian, each row's place in it, and its spectrum.
    pub(super) fn new(
        matrix: &Matrix,
        place_of: &[u32],
        spectrum: &Spectrum,
        point: usize,
        labels: &[u32],
    ) -> Self {
        let Spectrum { values, log_masses, .. } = spectrum;
        let knows_all = values.len() == labels.len();
        let handover = if knows_all { 10.0 } else { FADED / values[values.len() - 1].max(ZERO) };
        let mut complete = handover <= LONGEST_SERIES;
        let slowest = values.iter().find(|&&value| value >= ZERO).unwrap_or(&1.0);
        let times = times_until(if complete { FADED / slowest } else { LONGEST_SERIES });
        let early = times.partition_point(|&time| !complete || time < handover);

        let by_row = |x: Vec<f64>| -> Vec<f64> {
            let amount = |(&place, log_mass): (&u32, &f64)| {
                (x[place as usize].max(0.0).ln() + 0.5 * (log_mass - log_masses[point])).exp()
            };
            place_of.iter().zip(log_masses).map(amount).collect()
        };
        let series = diffuse(matrix, place_of[point] as usize, &times[..early]);
        let series: Vec<Vec<f64>> = series.into_iter().map(by_row).collect();
        let mut moments = Vec::new();
        for (at, &time) in times.iter().enumerate() {
            let late = || decay(spectrum, &series[early - 1], time - times[early - 1]);
            let amounts = series.get(at).cloned().unwrap_or_else(late);
            // Degrees many powers of ten apart can defeat the arithmetic, which shows as lost ink.
            let conserved = (amounts.iter().sum::<f64>() - 1.0).abs() < 5e-3;
            complete &= conserved;
            if !conserved {
                break;
            }
            moments.push(Moment::new(time, &amounts, log_masses, (labels, labels[point])));
        }
        Self { moments, lambda2: values.get(1).copied().unwrap_or(0.0), complete }
    }
}

impl Moment {
    fn new(time: f64, amounts: &[f64], log_masses: &[f64], (labels, home): (&[u32], u32)) -> Self {
        let levels: Vec<f64> =
            amounts.iter().zip(log_masses).map(|(p, mass)| p.ln() - mass).collect();
        let inked = amounts.iter().zip(&levels).filter(|(amount, _)| **amount > 0.0);
        let usual: f64 = inked.map(|(amount, level)| amount * level).sum();
        let mut concentrations = Vec::with_capacity(amounts.len());
        let (mut members, mut filled, mut leaked) = (0.0, 0.0, 0.0);
        for ((amount, level), &label) in amounts.iter().zip(levels).zip(labels) {
            let concentration = (level - usual).exp().min(1.0);
            concentrations.push(concentration as f32);
            if label == home {
                members += 1.0;
                filled += f64::from(concentration >= 0.5);
            } else {
                leaked += amount;
            }
        }
        Self { time, concentrations, filled: filled / members, leaked }
    }
}

/// Zero, then times from 1 to the first that reaches `end`.
fn times_until(end: f64) -> Vec<f64> {
    let last = (MOMENTS_PER_DECADE * end.max(10.0).log10() - 1e-9).ceil() as u32;
    let times = (0..=last).map(|at| 10f64.powf(f64::from(at) / MOMENTS_PER_DECADE));
    std::iter::once(0.0).chain(times).collect()
}

/// `exp(−tL) e` at each time, for the unit vector `e` at a place.
fn diffuse(matrix: &Matrix, place: usize, times: &[f64]) -> Vec<Vec<f64>> {
    let series: Vec<Vec<f64>> = times.iter().map(|&time| coefficients(time)).collect();
    let mut sums = vec![vec![0.0; matrix.len()]; times.len()];
    let (mut before, mut term) = (vec![0.0; matrix.len()], vec![0.0; matrix.len()]);
    term[place] = 1.0;
    let multiply = matrix.multiplier();
    for degree in 0..series[series.len() - 1].len() {
        for (sum, coefficients) in sums.iter_mut().zip(&series) {
            let Some(coefficient) = coefficients.get(degree) else { continue };
            sum.iter_mut().zip(&term).for_each(|(sum, term)| *sum += coefficient * term);
        }
        let product = multiply(&term);
        let twice = if degree == 0 { 1.0 } else { 2.0 };
        for ((next, term), product) in before.iter_mut().zip(&term).zip(product) {
            *next = twice * (term - product) - *next;
        }
        std::mem::swap(&mut before, &mut term);
    }
    sums
}

/// The Chebyshev coefficients of `exp(−t(1 − x))`: `e⁻ᵗI₀(t)`, then `2e⁻ᵗIⱼ(t)`, which sum to 1.
/// The Bessel functions' ratios are stable when taken from the top down.
fn coefficients(time: f64) -> Vec<f64> {
    let mut terms = vec![1.0; (5.0 * time.sqrt()) as usize + 12];
    let mut ratio = 0.0;
    for degree in (1..terms.len()).rev() {
        ratio = time / (2.0 * degree as f64 + time * ratio);
        terms[degree] = ratio;
    }
    terms[1] *= 2.0;
    (1..terms.len()).for_each(|degree| terms[degree] *= terms[degree - 1]);
    let total: f64 = terms.iter().sum();
    terms.iter().map(|term| term / total).collect()
}

/// The ink `time` later, if only the known eigenvectors are left in it.
fn decay(spectrum: &Spectrum, amounts: &[f64], time: f64) -> Vec<f64> {
    let Spectrum { values, functions, log_masses, .. } = spectrum;
    let mut shares = vec![0.0; values.len()];
    for (row, amount) in functions.rows().zip(amounts) {
        shares.iter_mut().zip(row).for_each(|(share, value)| *share += amount * value);
    }
    for (share, &value) in shares.iter_mut().zip(values).filter(|(_, value)| **value >= ZERO) {
        *share *= (-value * time).exp();
    }
    let amount = |(row, log_mass): (&[f64], &f64)| {
        let level: f64 = row.iter().zip(&shares).map(|(value, share)| value * share).sum();
        level.max(0.0) * log_mass.exp()
    };
    functions.rows().zip(log_masses).map(amount).collect()
}
