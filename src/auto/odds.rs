//! The log-odds that a border parts two groups: a weighted sum of a few measures.
//!
//! A count of `m` points is known to one part in `√m`, so a shortfall is multiplied by that. Chance
//! has more tries among more points, and more success with a small side. The weights were fitted to
//! scenes and tables with known groups, as `docs/auto.md` describes.

/// Past this size, a side is no likelier to be a group.
const AMPLE: f64 = 60.0;
/// Evenness was fitted to shapes that a hand could draw, whose precision stays under this.
const BY_HAND: f64 = 3.5;
/// Past this many sites, a larger number only makes their sample more even.
const MOST_TRIES: f64 = 25_000.0;
/// Past this many standard deviations, it is settled that two sides are not one Gaussian.
const PLAINLY_MIXED: f64 = 4.0;

/// One border, and the regions on its two sides.
#[derive(Clone, Copy, Default)]
pub struct Measures {
    /// The size of the smaller region, and its share of all the points.
    pub smaller: f64,
    pub share: f64,
    /// The share of all the points that are in other pieces.
    pub elsewhere: f64,
    /// The logarithm of the number of pieces about as large as the smaller region, if there are any.
    pub peers: f64,
    /// The root of the number of points along the lesser girth.
    pub precision: f64,
    /// The root of the border's links over the girths'.
    pub width: f64,
    /// The logarithm of the share of its links that are short.
    pub shortness: f64,
    /// The logarithm of the spacing at the border, over that at the lesser girth.
    pub thinning: f64,
    /// The difference between the sides' spacings, over its variation within them.
    pub contrast: f64,
    /// How much the spacing varies within the flatter side: more in a cloud than in a solid shape.
    pub peakedness: f64,
    /// The logarithm of how much more evenly the points are spaced than at random.
    pub evenness: f64,
    /// How far the sparser side is only a patch of background: small, and sparser than is usual.
    pub background: f64,
    /// The last three take a closer look at the points, and are 0 until then.
    pub dip: f64,
    /// The thinning on the straight line between the sides.
    pub saddle: f64,
    /// How far the two sides together are from being one cloud.
    pub mixture: f64,
}

impl Measures {
    /// In a drawing, a border is either a saddle between two clouds or the edge of a shape: a gap,
    /// a neck or a step in density. The odds of the two kinds add up.
    pub fn among_shapes(&self, sites: f64) -> f64 {
        let narrowing = 1.0 - self.width;
        let prior = self.smaller.min(AMPLE).ln() - 1.5 * (sites.min(MOST_TRIES) / 500.0).ln()
            + 2.9 * self.peers
            - 2.0 * self.elsewhere
            - 6.5 * self.background;
        let either = self.dip + self.precision * (0.8 + 1.6 * narrowing + 0.85 * self.thinning);
        let saddle = -15.35 + 2.6 * self.saddle + 10.0 * self.peakedness;
        let edge = -26.4 + 1.2 * self.smaller.ln() - 2.5 * self.shortness
            + 1.6 * self.precision * narrowing
            + self.precision.min(BY_HAND) * self.evenness
            + 3.1 * self.contrast;
        prior + either + (saddle.exp() + edge.exp()).ln()
    }

    /// In a table every class is lumpy, so a border must also set apart a fair share of the rows.
    /// In more directions, the same valley is harder to see.
    pub fn in_table(&self, dimension: f64) -> f64 {
        let prior = 2.5 + 1.45 * self.share.ln() + self.peers + 1.75 * dimension.ln();
        prior - 8.0 * self.width
            + 2.9 * self.precision * self.thinning
            + 1.8 * self.dip
            + 0.9 * self.mixture.min(PLAINLY_MIXED)
    }
}
