//! Takes the [`Measures`] of a border: at a glance from the regions' sums, and where the odds are
//! open, by examining their points.

use super::axes::Sample;
use super::odds::Measures;
use super::profile::Profile;
use super::regions::{Crossing, Mesh, Region};
use super::spacing::Spacing;
use crate::base::Partition;

/// Borders with lower log-odds than this are closed as they come.
pub const NEGLIGIBLE: f64 = -8.0;
/// Outside these log-odds, a closer look would not change what becomes of a border.
const OPEN: (f64, f64) = (-10.0, 12.0);
/// In a table it adds less, and costs more.
const OPEN_IN_TABLE: (f64, f64) = (-6.5, 8.0);
/// A smaller region has no girth to speak of.
const FEWEST: f64 = 8.0;
/// Past this many points, what limits a measure is the border's raggedness, and not their number.
const MOST_POINTS: f64 = 50.0;
/// Sizes within this factor are alike.
const ALIKE: f64 = 1.5;
/// No ratio counts for more than this.
const GREATEST: f64 = 2.0;
/// The variance of [`Region::scatter`] among points that fall at random in the plane.
const RANDOM_SCATTER: f64 = 0.33;
/// A lattice has none, but says no more than this share of it does: its ties shape its borders.
const LEAST_SCATTER: f64 = 0.3;
/// Background is sparser than usual by this logarithm, and has under this share of the points.
const BACKGROUND: (f64, f64) = (0.5, 0.25);
/// For a profile along a table's widest axis, and along the line between two means: its units to a
/// standard deviation or to the line's length, and how far from its middle the valley may lie.
const ON_AXIS: (f64, f64) = (0.9, 1.0 / 3.0);
const ON_LINE: (f64, f64) = (1.5, 1.0 / 6.0);

pub struct Gauge<'a> {
    mesh: &'a Mesh<'a>,
    spacing: &'a Spacing,
    usual_sparseness: f64,
    /// The pieces' sizes, ascending.
    pieces: Vec<u32>,
}

impl<'a> Gauge<'a> {
    pub fn new(mesh: &'a Mesh, spacing: &'a Spacing, pieces: &Partition) -> Self {
        let pieces = pieces.largest_first().sizes().into_iter().rev().collect();
        let usual_sparseness = mesh.sparseness.iter().sum::<f64>() / mesh.sparseness.len() as f64;
        Self { mesh, spacing, usual_sparseness, pieces }
    }

    /// The least that the log-odds can be, from the regions' sums alone.
    pub fn glance(&self, sides: [&Region; 2], border: Crossing) -> f64 {
        match sides.iter().all(|side| side.size >= FEWEST) {
            true => self.weigh(self.measure(sides, border)),
            false => f64::NEG_INFINITY,
        }
    }

    /// Whether a border that has these log-odds at a glance is worth examining.
    pub fn is_open_question(&self, odds: f64) -> bool {
        let (least, most) = if self.spacing.is_table { OPEN_IN_TABLE } else { OPEN };
        least < odds && odds < most
    }

    /// The log-odds, given the places on each side.
    pub fn examine(&self, sides: [&Region; 2], border: Crossing, members: &[Vec<u32>; 2]) -> f64 {
        let (mesh, mut measures) = (self.mesh, self.measure(sides, border));
        let all = members.concat();
        let sample = Sample::of(mesh.space, &all);
        if self.spacing.is_table {
            let axis = sample.widest();
            let positions = sample.places.iter().zip(&axis.positions);
            let positions = positions.map(|(&place, position)| (place, ON_AXIS.0 * position));
            measures.dip = Profile::of(mesh, positions, ON_AXIS.1).dip();
            measures.mixture = sample.mixture(&axis);
        } else {
            let line = sample.between_means(members[0].len() as f64 / all.len() as f64);
            let positions =
                line.near.iter().map(|&(place, position)| (place, ON_LINE.0 * position));
            // A saddle on the line speaks for this border as far as both part the same points.
            let agreement = (2.0 * line.agreement - 0.4).clamp(0.0, 1.0);
            measures.saddle = agreement * Profile::of(mesh, positions, ON_LINE.1).thinning();
            measures.dip = Profile::across(mesh, members).dip();
        }
        self.weigh(measures)
    }

    fn weigh(&self, measures: Measures) -> f64 {
        let odds = match self.spacing.is_table {
            true => measures.in_table(self.spacing.dimension),
            false => measures.among_shapes(self.spacing.sites as f64),
        };
        // Distances that underflow measure nothing, and every border must close in the end.
        if odds.is_finite() { odds } else { f64::NEG_INFINITY }
    }

    fn measure(&self, [a, b]: [&Region; 2], border: Crossing) -> Measures {
        let (lesser, greater) = match a.prominence <= b.prominence {
            true => (a.girth, b.girth),
            false => (b.girth, a.girth),
        };
        // Along a strand, spacing varies twice as much with density as it does in the plane.
        let planes = self.spacing.dimension / 2.0;
        let per_spacing = planes.min(1.0);
        let spreads = [a, b].map(|side| side.sparseness.variance().sqrt());
        let step = (a.sparseness.mean() - b.sparseness.mean()).abs().min(GREATEST);
        let scatter = a.scatter.and(b.scatter).variance() * planes.max(1.0).powi(2);
        let degree = (self.mesh.listed + 1) as f64 / 2.0;
        let all = self.mesh.sparseness.len() as f64;
        let sparser = if a.sparseness.mean() > b.sparseness.mean() { a } else { b };
        let unusual = per_spacing * (sparser.sparseness.mean() - self.usual_sparseness);
        let smaller = a.size.min(b.size);
        let under = |size: f64| self.pieces.partition_point(|&piece| f64::from(piece) < size);
        let peers = under(ALIKE * smaller) - under(smaller / ALIKE);
        Measures {
            background: (unusual.min(GREATEST) - BACKGROUND.0).max(0.0)
                * (1.0 - sparser.size / all / BACKGROUND.1).max(0.0),
            smaller,
            share: smaller / all,
            peers: (peers.max(1) as f64).ln(),
            elsewhere: a.elsewhere,
            precision: (lesser.links / degree).min(MOST_POINTS).sqrt(),
            width: (border.links / (lesser.links * greater.links).sqrt()).min(GREATEST).sqrt(),
            // A border of a few links is taken to have about the usual tenth.
            shortness: ((border.short + 0.3) / (border.links + 3.0)).ln(),
            thinning: per_spacing * (lesser.tightness() / border.tightness()).ln().clamp(-1.0, 3.0),
            contrast: (per_spacing * step / (spreads[0] + spreads[1] + 0.05)).min(2.0 * GREATEST),
            peakedness: per_spacing * spreads[0].min(spreads[1]),
            evenness: -(scatter / RANDOM_SCATTER).clamp(LEAST_SCATTER, 3.0).ln(),
            ..Measures::default()
        }
    }
}
