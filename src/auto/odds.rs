//! The log-odds that a border parts two groups.
//!
//! A border's width and density are compared with the girths beside it. A count of `m` points is
//! known to one part in `√m`, so the shortfall is multiplied by that. The weights come from a logistic
//! regression on borders with known answers, which `docs/auto.md` describes.

/// The log-odds before a border is measured, among 500 points in the plane.
const PRIOR: f64 = -7.3;
/// Chance has more tries among more points. This multiplies the logarithm of their number.
const TRIES: f64 = 0.8;
/// It cuts a strand more easily than a solid cloud. This multiplies one over the dimension.
const THINNESS: f64 = 8.0;
/// And it has the other pieces to try too. This multiplies their share of the points.
const ELSEWHERE: f64 = 2.0;
/// The shortfall at an empty border, and what width takes from it and thinning adds.
const EMPTY: f64 = 3.75;
const WIDTH: f64 = 2.7;
const THINNING: f64 = 3.3;
/// Sides that differ in density are different groups, with less of a valley between them.
const CONTRAST: f64 = 3.9;
/// A side of fewer points than this may be only the sparse fringe of the other.
const FRINGE: f64 = 30.0;
/// Past this many points, what limits a measure is the border's raggedness, and not their number.
const MOST_POINTS: f64 = 50.0;
/// No ratio counts for more than this.
const GREATEST: f64 = 2.0;

/// One border, and the regions on its two sides.
pub struct Measures {
    /// How many points lie along the lesser girth.
    pub points: f64,
    /// The border's links over the girths'.
    pub width: f64,
    /// The logarithm of the spacing at the border, over that at the lesser girth.
    pub thinning: f64,
    /// The same between the two girths.
    pub contrast: f64,
    /// The size of the smaller region.
    pub smaller: f64,
    /// The share of all the points that are in other pieces.
    pub elsewhere: f64,
}

pub struct Odds {
    prior: f64,
    /// Along a strand, spacing varies twice as much with density as it does in the plane.
    per_spacing: f64,
}

impl Odds {
    pub fn new(points: usize, dimension: f64) -> Self {
        let tries = TRIES * (points as f64 / 500.0).ln();
        let prior = PRIOR - tries - THINNESS * (1.0 / dimension - 0.5);
        Self { prior, per_spacing: (dimension / 2.0).min(1.0) }
    }

    pub fn of(&self, border: &Measures) -> f64 {
        let thinning = self.per_spacing * border.thinning;
        let shortfall = EMPTY - WIDTH * border.width.min(GREATEST).sqrt() + THINNING * thinning;
        let contrast = self.per_spacing * border.contrast.min(GREATEST);
        self.prior - ELSEWHERE * border.elsewhere
            + border.points.min(MOST_POINTS).sqrt() * shortfall
            + CONTRAST * contrast * (border.smaller / FRINGE).min(1.0)
    }
}
