//! Round groups that overlap: a dip in their histogram along one direction.
//!
//! [`valleys`](super::valleys) follows any shape, but counts only the points next to a ragged border.
//! A straight cut counts every point, and so sees a shallower dip.

use std::f64::consts::{FRAC_2_PI, SQRT_2};

use super::spacing::FEW_DIRECTIONS;
use crate::base::linalg::columns::dot;
use crate::data::points::Points;
use crate::spectral::space::Space;

/// A smaller group has no histogram to speak of.
const FEWEST: usize = 30;
/// The most numbers that a group is judged by.
const MOST_CELLS: usize = 100_000;
/// Power steps towards the widest direction, and Lloyd's steps from there.
const STEPS: usize = 6;
/// The histogram covers this many standard deviations on each side, in bins of a tenth of one.
const RANGE: f64 = 3.0;
const BINS: usize = 60;
/// Counts are taken over so many bins.
const WINDOW: usize = 6;
/// The standard deviations by which a dip must fall. A flat histogram has one so deep about 1 time in 100.
const BAR: f64 = 2.9;
/// The share of a dip that sparser points must account for, and by how many standard deviations.
const SPARSER: f64 = 0.65;
const SPARSER_BAR: f64 = 1.8;
/// From this many columns, points are a table and not a drawing, where flat tops are common.
const TABLE_COLUMNS: usize = 4;
/// A top is flat if its halves account for this much more variance than a Gaussian's do, besides
/// two standard errors, which are this over the root of the number of points.
const FLAT: f64 = 0.04;
const FLAT_NOISE: f64 = 0.65;
/// The most levels of a column of codes.
const CODES: usize = 7;
/// Log-odds that are enough for a split, and leave it in doubt.
const SLIGHT: f64 = 1.0;

/// A straight cut through a group.
pub struct Dip {
    /// The places on one side.
    pub beyond: Vec<u32>,
    /// Log-odds, on the scale of a valley's.
    pub evidence: f64,
}

/// The deepest dip in a group of places, which hold this `share` of all the places.
pub fn deepest(space: &Space, group: &[u32], share: f64, dimension: f64) -> Option<Dip> {
    let (sample, points) = sampled(space, group)?;
    let mut axis = Axis::widest(&points);
    // With few points to a column, 2-means can find a direction that parts any points.
    if points.len() >= 20 * points.dims() {
        (0..STEPS).for_each(|_| axis.turn(&points, |position| position.signum()));
    }
    let positions = axis.positions(&points);
    let deviation = (dot(&positions, &positions) / positions.len() as f64).sqrt();
    let rank = (space.tree.len() - 1).min(10);
    let mut bins = [Window::default(); BINS];
    for (&place, position) in sample.iter().zip(positions) {
        let bin = (position / deviation + RANGE) / (2.0 * RANGE) * BINS as f64;
        let bin = &mut bins[(bin as usize).min(BINS - 1)];
        bin.count += 1.0;
        bin.log_volumes += dimension * space.neighbors.distances(place as usize)[rank - 1].ln();
    }
    let windows: Vec<Window> = bins.windows(WINDOW).map(Window::total).collect();
    let peak = |side: &[Window]| side.iter().copied().max_by(|a, b| a.count.total_cmp(&b.count));
    let valleys = (1..windows.len() - 1).filter_map(|at| {
        Some((
            at,
            Valley {
                floor: windows[at],
                peaks: [peak(&windows[..at])?, peak(&windows[at + 1..])?],
            },
        ))
    });
    let (at, valley) = valleys.max_by(|a, b| a.1.deviations().total_cmp(&b.1.deviations()))?;
    // The shadow of a curve or a shell has dips where it has none itself.
    if dimension <= FEW_DIRECTIONS && !valley.thins_out() {
        return None;
    }
    let cut = ((at + WINDOW / 2) as f64 / BINS as f64 * 2.0 - 1.0) * RANGE * deviation;
    let evidence = (valley.deviations().powi(2) - BAR.powi(2)) / 2.0 + share.ln() / 2.0;
    axis.cut(space, group, cut, evidence)
}

/// In a table of many columns, classes that touch leave no dip, but they flatten the histogram along the
/// widest one. The halves of one Gaussian account for `2/π` of its variance; theirs, for more.
pub fn flat_top(space: &Space, group: &[u32]) -> Option<Dip> {
    let (_, points) =
        sampled(space, group).filter(|_| space.tree.points.dims() >= TABLE_COLUMNS)?;
    let axis = Axis::widest(&points);
    let mut positions = axis.positions(&points);
    positions.sort_unstable_by(f64::total_cmp);
    let (count, mut below) = (positions.len() as f64, 0.0);
    let between =
        (1u32..).map(f64::from).zip(&positions[..positions.len() - 1]).map(|(size, &last)| {
            below += last;
            (below * below * count / (size * (count - size)), last)
        });
    let (between, cut) = between.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let excess = between / dot(&positions, &positions) - FRAC_2_PI;
    let is_flat = (excess - FLAT) * count.sqrt() > FLAT_NOISE;
    // This shows that the points are not one Gaussian, but never that groups are separate.
    axis.cut(space, group, cut, SLIGHT).filter(|_| is_flat || has_linked_codes(&points, &axis))
}

/// Answers and codes are no Gaussian either. They have something to divide if their columns go
/// together: along the axis they vary more than independent ones could (Marchenko and Pastur, 1967).
fn has_linked_codes(points: &Points, axis: &Axis) -> bool {
    let (mut coded, mut independent) = (0, 0.0);
    for (column, (mean, weight)) in axis.mean.iter().zip(&axis.direction).enumerate() {
        let mut offsets: Vec<f64> = points.rows().map(|row| row[column] - mean).collect();
        independent += weight * weight * dot(&offsets, &offsets);
        offsets.sort_unstable_by(f64::total_cmp);
        offsets.dedup();
        coded += usize::from((2..=CODES).contains(&offsets.len()));
    }
    let positions = axis.positions(points);
    let edge = (1.0 + (points.dims() as f64 / points.len() as f64).sqrt()).powi(2);
    4 * coded >= points.dims() && dot(&positions, &positions) > 1.1 * edge * independent
}

fn sampled(space: &Space, group: &[u32]) -> Option<(Vec<u32>, Points)> {
    let most = (MOST_CELLS / space.tree.points.dims()).max(10 * FEWEST);
    let sample: Vec<u32> = group.iter().copied().step_by(group.len().div_ceil(most)).collect();
    let points = space.tree.points.select(&sample);
    (sample.len() >= FEWEST).then_some((sample, points))
}

/// A line through the points' mean.
struct Axis {
    mean: Vec<f64>,
    direction: Vec<f64>,
}

impl Axis {
    fn widest(points: &Points) -> Self {
        let mean = weighted_sum(points, std::iter::repeat(1.0 / points.len() as f64));
        let direction = points.row(0).iter().zip(&mean).map(|(value, mean)| value - mean).collect();
        let mut axis = Self { mean, direction };
        (0..STEPS).for_each(|_| axis.turn(points, |position| position));
        axis
    }

    fn position(&self, point: &[f64]) -> f64 {
        dot(point, &self.direction) - dot(&self.mean, &self.direction)
    }

    fn positions(&self, points: &Points) -> Vec<f64> {
        points.rows().map(|point| self.position(point)).collect()
    }

    /// Turns towards the points, each of which pulls by a function of its position.
    fn turn(&mut self, points: &Points, pull: fn(f64) -> f64) {
        let pulls: Vec<f64> = self.positions(points).into_iter().map(pull).collect();
        let mean = pulls.iter().sum::<f64>() / pulls.len() as f64;
        let sum = weighted_sum(points, pulls.iter().map(|pull| pull - mean));
        let length = dot(&sum, &sum).sqrt().max(f64::MIN_POSITIVE);
        self.direction = sum.iter().map(|value| value / length).collect();
    }

    fn cut(&self, space: &Space, group: &[u32], at: f64, evidence: f64) -> Option<Dip> {
        let is_beyond = |place: &u32| self.position(space.tree.points.row(*place as usize)) > at;
        let beyond: Vec<u32> = group.iter().copied().filter(is_beyond).collect();
        let smaller = beyond.len().min(group.len() - beyond.len());
        (smaller >= 2 * FEWEST / 3).then_some(Dip { beyond, evidence })
    }
}

fn weighted_sum(points: &Points, weights: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut sum = vec![0.0; points.dims()];
    for (point, weight) in points.rows().zip(weights) {
        sum.iter_mut().zip(point).for_each(|(sum, value)| *sum += weight * value);
    }
    sum
}

/// The points in a stretch of the axis, and the sum of the logarithms of their neighbourhoods' volumes.
#[derive(Clone, Copy, Default)]
struct Window {
    count: f64,
    log_volumes: f64,
}

impl Window {
    fn total(bins: &[Self]) -> Self {
        let sum = |of: fn(&Self) -> f64| bins.iter().map(of).sum();
        Self { count: sum(|bin| bin.count), log_volumes: sum(|bin| bin.log_volumes) }
    }

    fn sparseness(self) -> f64 {
        self.log_volumes / self.count
    }
}

struct Valley {
    floor: Window,
    /// The fullest window on each side.
    peaks: [Window; 2],
}

impl Valley {
    fn lower_peak(&self) -> f64 {
        self.peaks[0].count.min(self.peaks[1].count)
    }

    /// How far the floor is under the lower peak. The root of a count deviates by ½ (Anscombe, 1948).
    fn deviations(&self) -> f64 {
        let root = |count: f64| (count + 0.375).sqrt();
        SQRT_2 * (root(self.lower_peak()) - root(self.floor.count))
    }

    /// Whether the floor has fewer points because they are sparser there, and not by its shape.
    fn thins_out(&self) -> bool {
        let (floor, peak) = (self.floor.count, self.lower_peak());
        let thinning =
            self.floor.sparseness() - self.peaks[0].sparseness().max(self.peaks[1].sparseness());
        thinning > SPARSER * (peak / floor).ln()
            && thinning > SPARSER_BAR * (floor.recip() + peak.recip()).sqrt()
    }
}
