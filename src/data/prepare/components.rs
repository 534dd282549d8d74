//! The first two principal components: the leading eigenvectors of XᵀX, for centred X.
//!
//! Forming XᵀX costs n·d², which is too slow for a picture of thousands of columns. Lanczos needs
//! only products XᵀX·v, at n·d each.

use super::rescale::spreads;
use crate::base::linalg::columns::{Column, dot};
use crate::base::linalg::lanczos;
use crate::data::points::Points;

/// How far a component may lean, in radians.
const ANGLE: f64 = 1e-6;

/// The flat view of some points that keeps the most of their variance.
#[derive(Clone, Debug, PartialEq)]
pub struct Components {
    /// Each point's place along the two components, row by row.
    pub scores: Vec<f64>,
    /// The share of the total variance along each, from 0 to 1.
    pub shares: [f64; 2],
}

/// Projects the points on their first two principal components. Each component points the way of
/// its heaviest column. Points on a line get a second component of zeros.
pub fn principal_components(points: &Points) -> Components {
    let (centred, unit) = centre(points);
    let (dims, total) = (points.dims(), dot(centred.data(), centred.data()));
    let mut components = Components { scores: vec![0.0; 2 * points.len()], shares: [0.0; 2] };
    if total == 0.0 {
        return components;
    }
    let axes = lanczos::largest(dims, 2, ANGLE, |directions| scatter(&centred, total, directions));
    // The solver fails only on numbers that are not finite, and these are at most 2.
    for (index, axis) in axes.unwrap_or_default().vectors.iter().enumerate() {
        let heaviest = axis.iter().copied().max_by(|a, b| a.abs().total_cmp(&b.abs()));
        let sign = heaviest.map_or(1.0, f64::signum);
        for (point, scores) in centred.rows().zip(components.scores.chunks_exact_mut(2)) {
            let score = sign * dot(point, axis);
            components.shares[index] += score * score / total;
            scores[index] = (score * unit).clamp(f64::MIN, f64::MAX);
        }
    }
    components
}

/// The centred points, and the unit that they are now measured in.
fn centre(points: &Points) -> (Points, f64) {
    let spreads = spreads(points);
    let unit = spreads.iter().filter(|s| s.deviation > 0.0).map(|s| s.unit).fold(0.0, f64::max);
    let values = points.rows().flat_map(|row| row.iter().zip(&spreads)).map(|(&value, spread)| {
        if spread.deviation > 0.0 { spread.offset(value) * (spread.unit / unit) } else { 0.0 }
    });
    (Points::unchecked(values.collect(), points.dims()), unit)
}

/// XᵀX·v / `total` for each direction v, in one pass over the points.
fn scatter(centred: &Points, total: f64, directions: &[Column]) -> Vec<Column> {
    let mut images = vec![vec![0.0; centred.dims()]; directions.len()];
    for point in centred.rows() {
        for (direction, image) in directions.iter().zip(&mut images) {
            let along = dot(point, direction) / total;
            image.iter_mut().zip(point).for_each(|(sum, value)| *sum += along * value);
        }
    }
    images
}
