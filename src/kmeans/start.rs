//! One random start on few points: k-means++ seeding, then Lloyd's steps over a table of distances.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use wide::f64x4;

use super::{Totals, Weighted};
use crate::base::lanes::{GROUP, Lanes, grouped};

const MOST_STEPS: usize = 50;
/// The most distances to remember between starts.
const REMEMBERED: usize = 1 << 20;

pub(crate) struct Starts<'a> {
    data: &'a Weighted,
    k: usize,
    lanes: Lanes,
    weights: Vec<f64x4>,
    /// Squared distances from a point to all, kept because starts keep trying the same seeds.
    between: Vec<Vec<f64x4>>,
    /// Squared distances from each centre to all.
    table: Vec<Vec<f64x4>>,
}

impl<'a> Starts<'a> {
    pub fn new(data: &'a Weighted, k: usize) -> Self {
        let weights = grouped(&data.weights, 0.0);
        let lanes = Lanes::new(data.points.data(), data.points.dims());
        let (between, table) = (vec![Vec::new(); data.weights.len()], vec![weights.clone(); k]);
        Self { data, k, lanes, weights, between, table }
    }

    /// Centres at `k` points. Each is the best of a few, drawn in proportion to the squared
    /// distance from the centres so far.
    pub fn seed(&mut self, rng: &mut Xoshiro256PlusPlus) -> Vec<f64> {
        let trials = 2 + (self.k as f64).ln() as usize;
        let mut centers = Vec::with_capacity(self.k * self.data.points.dims());
        // Any bound on the squared distances will do, as the points are in their own unit.
        let mut nearest = vec![f64x4::splat(1e100); self.weights.len()];
        let mut cumulative = Vec::with_capacity(nearest.len());
        for cluster in 0..self.k {
            let mut total = 0.0;
            cumulative.clear();
            cumulative.extend(nearest.iter().zip(&self.weights).map(|(&square, &weight)| {
                total += (square * weight).reduce_add();
                total
            }));
            let mut best = (f64::INFINITY, 0);
            for _ in 0..if cluster == 0 { 1 } else { trials } {
                let point = self.draw(&cumulative, &nearest, rng.random::<f64>() * total);
                self.measure(point);
                let squares = nearest.iter().zip(&self.between[point]).map(|(a, &b)| a.fast_min(b));
                let costs =
                    squares.zip(&self.weights).fold(f64x4::ZERO, |sum, (a, &b)| sum + a * b);
                if costs.reduce_add() < best.0 {
                    best = (costs.reduce_add(), point);
                    self.table[cluster].copy_from_slice(&self.between[point]);
                }
                if self.between.len().saturating_pow(2) > REMEMBERED {
                    self.between[point] = Vec::new();
                }
            }
            nearest.iter_mut().zip(&self.table[cluster]).for_each(|(a, &b)| *a = a.fast_min(b));
            centers.extend(self.data.points.row(best.1));
        }
        centers
    }

    /// The point at which the running total of weighted squares passes `target`.
    fn draw(&self, cumulative: &[f64], nearest: &[f64x4], target: f64) -> usize {
        let group = cumulative.partition_point(|&sum| sum <= target).min(cumulative.len() - 1);
        let mut left = target - group.checked_sub(1).map_or(0.0, |before| cumulative[before]);
        let passed = (nearest[group] * self.weights[group]).to_array().map(|share| {
            left -= share;
            usize::from(left >= 0.0)
        });
        (group * GROUP + passed.iter().sum::<usize>()).min(self.between.len() - 1)
    }

    fn measure(&mut self, point: usize) {
        if self.between[point].is_empty() {
            self.between[point] = self.weights.clone();
            self.lanes.measure(self.data.points.row(point), &mut self.between[point]);
        }
    }

    /// The inertia and the centres that one start ends with.
    pub fn run(&mut self, rng: &mut Xoshiro256PlusPlus) -> (f64, Vec<f64>) {
        let mut descent = Descent::new(self.seed(rng), self);
        for _ in 0..MOST_STEPS {
            if !self.step(&mut descent) {
                break;
            }
        }
        (descent.inertia, descent.centers)
    }

    /// One of Lloyd's steps: each point joins its nearest centre, then each centre moves to its
    /// points' mean. Returns whether any point changed cluster.
    pub fn step(&mut self, descent: &mut Descent) -> bool {
        let Descent { labels, totals, centers, inertia } = descent;
        let mut touched = vec![false; self.k];
        let mut costs = f64x4::ZERO;
        for (group, labels) in labels.iter_mut().enumerate() {
            let (mut least, mut nearest, mut cluster) =
                (self.table[0][group], f64x4::ZERO, f64x4::ZERO);
            for squares in &self.table[1..] {
                cluster += f64x4::ONE;
                nearest = nearest.fast_max(squares[group].simd_lt(least) & cluster);
                least = least.fast_min(squares[group]);
            }
            costs += least * self.weights[group];
            if nearest == *labels {
                continue;
            }
            let moves = labels.to_array().into_iter().zip(nearest.to_array());
            for (point, (from, to)) in (group * GROUP..self.between.len()).zip(moves) {
                if from != to {
                    let (row, weight) = (self.data.points.row(point), self.data.weights[point]);
                    for (cluster, sign) in
                        [(from, -1.0), (to, 1.0)].into_iter().filter(|m| m.0 >= 0.0)
                    {
                        totals.add(cluster as usize, row, sign * weight);
                        touched[cluster as usize] = true;
                    }
                }
            }
            *labels = nearest;
        }
        *inertia = costs.reduce_add();
        for cluster in (0..self.k).filter(|&cluster| touched[cluster]) {
            totals.recenter(cluster, centers);
            let center = &centers[cluster * totals.dims..][..totals.dims];
            self.lanes.measure(center, &mut self.table[cluster]);
        }
        touched.contains(&true)
    }
}

/// A start on its way down.
pub(crate) struct Descent {
    /// Each point's cluster as a float, four at a time; −1 before the first step.
    pub labels: Vec<f64x4>,
    pub centers: Vec<f64>,
    /// The inertia of the last assignment, about the centres that it was made with.
    pub inertia: f64,
    totals: Totals,
}

impl Descent {
    /// Takes the centres that `starts` has just seeded.
    pub fn new(centers: Vec<f64>, starts: &Starts) -> Self {
        let labels = vec![f64x4::splat(-1.0); starts.weights.len()];
        let totals = Totals::new(starts.k, starts.data.points.dims());
        Self { labels, centers, inertia: f64::INFINITY, totals }
    }
}
