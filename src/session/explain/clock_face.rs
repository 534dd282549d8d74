//! A view of the embedding in which no cluster hides another.
//!
//! Any two of its k axes would draw whole clusters on top of each other. This projection instead
//! takes cluster `c`'s mean row `m_c` to its own hour `h_c` of a clock face:
//! `y ↦ Σ_c h_c ⟨y, m_c⟩ / ‖m_c‖²`. It is linear, exact where the means are orthogonal, and does not
//! jump when an eigenvector changes sign. Two clusters stand at their true right angle.

use std::f64::consts::{FRAC_PI_2, TAU};

use crate::base::check::require;
use crate::base::error::Result;
use crate::base::linalg::columns::dot;
use crate::base::{Mistake, Partition};
use crate::data::points::{Points, widen};

/// Half the side of the least square that the view is fitted to, so that a tight spot stays tight.
const LEAST_HALF_SIDE: f64 = 0.8;

/// Places in a square of side 2 about the origin, as x0, y0, x1, y1, …
#[derive(Clone, Debug)]
pub struct ClockFace {
    /// Each row's.
    pub places: Vec<f64>,
    /// Each cluster's mean.
    pub middles: Vec<f64>,
}

/// Projects the rows of an embedding, which has a column for each cluster.
pub fn clock_face(rows: &Points, labels: &[u32]) -> Result<ClockFace> {
    let (count, k) = (rows.len(), rows.dims());
    let fit = labels.len() == count && labels.iter().all(|&label| (label as usize) < k);
    require(fit, Mistake::UnfitLabels { count })?;
    let clusters = Partition { part_of: labels.to_vec(), count: k };

    let mut axes = [vec![0.0; k], vec![0.0; k]];
    for (cluster, mean) in means(rows.data(), k, &clusters).chunks(k).enumerate() {
        let square = dot(mean, mean).max(f64::MIN_POSITIVE);
        for (axis, hand) in axes.iter_mut().zip(hour(cluster, k)) {
            axis.iter_mut().zip(mean).for_each(|(sum, value)| *sum += hand * value / square);
        }
    }
    let project = |row| axes.each_ref().map(|axis| dot(row, axis));
    let places = fitted(rows.rows().flat_map(project).collect());
    Ok(ClockFace { middles: means(&places, 2, &clusters), places })
}

/// Clockwise from the top.
fn hour(cluster: usize, k: usize) -> [f64; 2] {
    let cluster = cluster as f64;
    let angle = if k == 2 { (cluster - 0.5) * FRAC_PI_2 } else { TAU * cluster / k as f64 };
    [angle.sin(), angle.cos()]
}

/// A row for each cluster. An empty one has zeros.
fn means(data: &[f64], dims: usize, clusters: &Partition) -> Vec<f64> {
    let (sizes, mut means) = (clusters.sizes(), vec![0.0; clusters.count * dims]);
    for (row, &cluster) in data.chunks(dims).zip(&clusters.part_of) {
        let size = f64::from(sizes[cluster as usize]);
        let mean = &mut means[cluster as usize * dims..];
        mean.iter_mut().zip(row).for_each(|(sum, value)| *sum += value / size);
    }
    means
}

/// Moves places to the middle of the square, and scales them to it.
fn fitted(mut places: Vec<f64>) -> Vec<f64> {
    let (mut low, mut high) = ([f64::INFINITY; 2], [f64::NEG_INFINITY; 2]);
    places.chunks(2).for_each(|place| widen(&mut low, &mut high, place));
    let half = LEAST_HALF_SIDE.max((high[0] - low[0]) / 2.0).max((high[1] - low[1]) / 2.0);
    for (at, value) in places.iter_mut().enumerate() {
        *value = (*value - low[at % 2].midpoint(high[at % 2])) / half;
    }
    places
}
