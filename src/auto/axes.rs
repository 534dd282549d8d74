//! Straight lines through a group of points, and whether the points lie along them as one cloud would.

use std::f64::consts::FRAC_2_PI;

use crate::base::linalg::columns::dot;
use crate::data::points::Points;
use crate::data::prepare::standardize;
use crate::spectral::space::Space;

/// A group is judged by a sample of at most this many numbers, but of no fewer rows than this.
const MOST_CELLS: usize = 60_000;
const FEWEST_ROWS: usize = 300;
/// Power steps towards the widest direction, and Lloyd's steps towards the one that parts two means.
const POWER_STEPS: usize = 6;
const LLOYD_STEPS: usize = 3;
/// Standard deviations by which all the rows must differ from a Gaussian, and their columns from
/// independent ones. One cloud goes past both under 1 time in 100.
const NOT_GAUSSIAN: f64 = 3.2;
const DEPENDENT: f64 = 3.0;
/// Half of a standard Gaussian lies within this of its mean.
const QUARTILE: f64 = 0.6745;
/// A smaller share of a squared length may be only rounding.
const ROUNDING: f64 = 1e-9;

/// Some of these places at even intervals, and their points less their mean.
pub struct Sample {
    pub places: Vec<u32>,
    points: Points,
}

impl Sample {
    pub fn of(space: &Space, places: &[u32]) -> Self {
        let dims = space.tree.points.dims();
        let stride = places.len().div_ceil((MOST_CELLS / dims).max(FEWEST_ROWS));
        let places: Vec<u32> = places.iter().copied().step_by(stride).collect();
        let (points, share) = (space.tree.points.select(&places), 1.0 / places.len() as f64);
        let mean = weighted_sum(&points, std::iter::repeat(share));
        Self { points: less(points, std::iter::repeat(1.0), &mean), places }
    }

    /// The line between the means of two sides. The first starts as this share of the places, and
    /// then both move as in 2-means.
    pub fn between_means(&self, share: f64) -> Line {
        let count = self.places.len();
        let first = (share * count as f64).ceil() as usize;
        let mut positions: Vec<f64> = (0..count).map(|at| at as f64 + 0.5 - first as f64).collect();
        let (mut length, mut mean) = (0.0, 0.0);
        for _ in 0..=LLOYD_STEPS {
            let sizes = [count as f64 - beyond(&positions), beyond(&positions)];
            let weight = |at: &f64| if *at > 0.0 { sizes[1].recip() } else { -sizes[0].recip() };
            let step = weighted_sum(&self.points, positions.iter().map(weight));
            // The mean of all divides the step in proportion to the sides' sizes.
            (length, mean) = (dot(&step, &step), sizes[1] / count as f64 - 0.5);
            positions = self.points.rows().map(|row| dot(row, &step) / length + mean).collect();
        }
        // Squared distances from the line, by Pythagoras.
        let off = |(row, at): (&[f64], &f64)| dot(row, row) - length * (at - mean).powi(2);
        let offs: Vec<f64> = self.points.rows().zip(&positions).map(off).collect();
        let usual = offs.iter().sum::<f64>() / count as f64 + ROUNDING * length;
        let near = (0..count).filter(|&at| offs[at] <= usual);
        let (left, right) = positions.split_at(first);
        let [left, right] = [left, right].map(|side| beyond(side) / side.len().max(1) as f64);
        Line {
            near: near.map(|at| (self.places[at], positions[at])).collect(),
            agreement: right - left,
        }
    }

    /// The first principal axis.
    pub fn widest(&self) -> Axis {
        Axis::widest(&self.points)
    }

    /// Whether a table has something to divide, though no valley shows. Classes that touch flatten
    /// or skew it along its widest axes, and make its columns go together.
    pub fn is_mixed(&self) -> bool {
        let first = self.widest();
        let lengths = first.positions.iter().map(|position| position * first.deviation);
        let rest = less(self.points.clone(), lengths, &first.direction);
        let second = Axis::widest(&rest);
        // One wide column would hide how the others go together.
        let scores = standardize(&self.points);
        let dependence = Axis::widest(&scores).dependence(&scores);
        first.departure().hypot(second.departure()) > NOT_GAUSSIAN && dependence > DEPENDENT
    }

    /// In standard deviations: the lesser of the two signs of [`is_mixed`](Self::is_mixed), on one axis.
    pub fn mixture(&self, axis: &Axis) -> f64 {
        axis.departure().min(axis.dependence(&self.points)).max(0.0)
    }
}

pub struct Line {
    /// The places that are no further from it than usual, which leaves out the flanks of a ring, with
    /// their positions: −½ at one mean and ½ at the other.
    pub near: Vec<(u32, f64)>,
    /// From 0 for chance to 1: whether its sides are still those that it started from.
    pub agreement: f64,
}

fn beyond(positions: &[f64]) -> f64 {
    positions.iter().filter(|&&position| position > 0.0).count() as f64
}

pub struct Axis {
    direction: Vec<f64>,
    deviation: f64,
    /// Of each point, in standard deviations from the mean.
    pub positions: Vec<f64>,
}

impl Axis {
    fn widest(points: &Points) -> Self {
        let mut direction = weighted_sum(points, (1..).map(|row| f64::from(row).sin()));
        let along = |direction: &[f64]| points.rows().map(|row| dot(row, direction)).collect();
        for _ in 0..POWER_STEPS {
            let positions: Vec<f64> = along(&direction);
            direction = weighted_sum(points, positions.into_iter());
            let length = dot(&direction, &direction).sqrt().max(f64::MIN_POSITIVE);
            direction.iter_mut().for_each(|value| *value /= length);
        }
        let mut positions: Vec<f64> = along(&direction);
        let deviation = (dot(&positions, &positions) / points.len() as f64).sqrt();
        positions.iter_mut().for_each(|at| *at /= deviation.max(f64::MIN_POSITIVE));
        Self { direction, deviation, positions }
    }

    /// In standard deviations: how much flatter than a Gaussian the histogram is, or how skewed.
    /// Heavy tails alone add to neither.
    fn departure(&self) -> f64 {
        let count = self.positions.len() as f64;
        // A Gaussian's mean distance is √(2/π) of its deviation, with this variance (Geary, 1935).
        let (usual, variance) = (FRAC_2_PI.sqrt(), 1.0 - 1.5 * FRAC_2_PI);
        let distance = self.positions.iter().map(|at| at.abs()).sum::<f64>() / count;
        let flatness = (distance - usual) * (count / variance).sqrt();
        // The middle half's pull against the tails', less what the mean has already taken out.
        let pulls = self.positions.iter().map(|at| at.clamp(-QUARTILE, QUARTILE) - at / 2.0);
        let pulls: Vec<f64> = pulls.collect();
        let spread = dot(&pulls, &pulls).sqrt().max(f64::MIN_POSITIVE);
        flatness.max(0.0).hypot(pulls.iter().sum::<f64>() / spread)
    }

    /// In about standard deviations: how much more the points vary along the axis than independent
    /// columns would. Chance alone comes 2 short of the edge of Marchenko and Pastur (1967).
    fn dependence(&self, points: &Points) -> f64 {
        let own = |row: &[f64]| -> f64 {
            row.iter().zip(&self.direction).map(|(value, weight)| (value * weight).powi(2)).sum()
        };
        let count = points.len() as f64;
        let independent = points.rows().map(own).sum::<f64>() / count;
        let edge = (1.0 + (points.dims() as f64 / count).sqrt()).powi(2);
        let excess = self.deviation.powi(2) / (edge * independent).max(f64::MIN_POSITIVE);
        2.0 + count.sqrt() * excess.ln()
    }
}

fn weighted_sum(points: &Points, weights: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut sum = vec![0.0; points.dims()];
    for (point, weight) in points.rows().zip(weights) {
        sum.iter_mut().zip(point).for_each(|(sum, value)| *sum += weight * value);
    }
    sum
}

/// Each point less its own multiple of the vector.
fn less(points: Points, multiples: impl Iterator<Item = f64>, vector: &[f64]) -> Points {
    let mut data = points.into_data();
    for (point, multiple) in data.chunks_mut(vector.len()).zip(multiples) {
        point.iter_mut().zip(vector).for_each(|(value, step)| *value -= multiple * step);
    }
    Points::unchecked(data, vector.len())
}
