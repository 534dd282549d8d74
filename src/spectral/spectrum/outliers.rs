//! Outliers follow their neighbours.
//!
//! A point of very low degree has a tiny entry in `u`, smaller than any solver's error or even than
//! the smallest float, yet its `f = u / √degree` is an ordinary number. The eigenvalue equation
//! gives it back: `(1 − λ) fᵢ` is the mean of the neighbours' `f`, weighted by their links.

use super::HUGE;
use crate::spectral::eigen::Pairs;
use crate::spectral::graph::Matrix;

/// A point is an outlier if it has under this share of its component's typical degree.
const LOW_DEGREE: f64 = 1e-3;
const WEIGHTED_SWEEPS: usize = 24;
const PLAIN_SWEEPS: usize = 8;

/// Where a random walk goes from a place, and how likely each step is.
type Steps<'a> = &'a dyn Fn(usize) -> Vec<(u32, f64)>;

/// Rewrites the outliers' `functions`, which are row by row and by place.
pub fn follow_neighbors(steps: Steps, matrix: &Matrix, pairs: &Pairs, functions: &mut [f64]) {
    let outliers = outliers(steps, matrix, pairs);
    let count = pairs.values.len();
    let gain = |value: &f64| (1.0 - value).recip().clamp(-1e6, 1e6);
    let gains: Vec<f64> = pairs.values.iter().map(gain).collect();
    // Outliers that mostly link to each other take up the rest's values only slowly. Tracking the
    // share that they have taken up, and dividing by it, gives their limit long before the sweeps reach it.
    let mut absorbed = vec![1.0; if outliers.is_empty() { 0 } else { functions.len() }];
    for point in &outliers {
        absorbed[point.place * count..][..point.inexact].fill(0.0);
    }
    let mut unsettled: Vec<(&Outlier, usize)> = outliers
        .iter()
        .flat_map(|point| (0..point.inexact).map(move |column| (point, column)))
        .collect();
    for sweep in 0..WEIGHTED_SWEEPS + PLAIN_SWEEPS {
        // Plain sweeps then level the points that link to each other, and reach any that took up nothing.
        let plain = sweep >= WEIGHTED_SWEEPS;
        unsettled.retain(|&(point, column)| {
            let (mut sum, mut total) = (0.0, 0.0);
            for &(other, share) in &point.steps {
                let other = other as usize * count + column;
                let weight = if plain { share } else { share * absorbed[other] };
                sum += weight * functions[other];
                total += weight;
            }
            if total > 0.0 {
                let own = point.place * count + column;
                (absorbed[own], functions[own]) =
                    (total, (sum / total * gains[column]).clamp(-HUGE, HUGE));
            }
            plain || total < 1.0 - 1e-4
        });
    }
}

struct Outlier {
    place: usize,
    /// How many eigenvectors come before one of the point's own, in which its entry is large.
    /// Beside that entry, the error in later ones does not matter.
    inexact: usize,
    /// Where a random walk goes from here, and how likely each step is.
    steps: Vec<(u32, f64)>,
}

/// Heaviest first, since each mostly follows heavier ones.
fn outliers(steps: Steps, matrix: &Matrix, pairs: &Pairs) -> Vec<Outlier> {
    let components = &matrix.components;
    let shares = matrix.constants(components);
    let typical = components.sums(shares.iter().map(|share| share.powi(4)));
    let is_outlier = |&place: &usize| {
        let component = components.part_of[place] as usize;
        component < pairs.values.len() && shares[place].powi(2) < LOW_DEGREE * typical[component]
    };
    let mut places: Vec<usize> = (0..matrix.len()).filter(is_outlier).collect();
    places.sort_unstable_by(|&a, &b| {
        matrix.masses[b].ln().total_cmp(&matrix.masses[a].ln()).then(a.cmp(&b))
    });
    let large = 0.3 / (matrix.len() as f64).sqrt();
    let outlier = |place: usize| Outlier {
        place,
        inexact: pairs.vectors.iter().take_while(|vector| vector[place].abs() < large).count(),
        steps: steps(place),
    };
    places.into_iter().map(outlier).collect()
}
