//! Making columns comparable. A Euclidean distance adds up squared differences, so the column
//! with the largest numbers decides it unless the columns are brought to one scale.

use crate::base::error::Result;
use crate::base::mistake::ColumnFault;
use crate::data::points::{Points, widen};

/// A column with this many times another's deviation has nine times its say in a squared distance.
const WIDE_RATIO: f64 = 3.0;

/// ln(1 + x) of every value, which pulls in the long right tail of counts and amounts.
pub fn log1p(points: &Points) -> Result<Points> {
    let dims = points.dims();
    if let Some(at) = points.data().iter().position(|&value| value <= -1.0) {
        let (row, column, value) = (at / dims, at % dims, points.data()[at]);
        return Err(ColumnFault::NoLogarithm { row, column, value }.into());
    }
    Points::new(points.data().iter().map(|value| value.ln_1p()).collect(), dims)
}

/// Gives each column mean 0 and deviation 1, dividing by n − 1 as R's `scale` does.
/// A constant column becomes zeros.
///
/// ```
/// use spectral_playground::{Points, standardize};
///
/// let points = Points::from_rows(&[[10.0, 7.0], [20.0, 7.0], [40.0, 7.0]])?;
/// assert!((standardize(&points).row(2)[0] - 1.091089).abs() < 1e-6);
/// # Ok::<(), spectral_playground::Error>(())
/// ```
pub fn standardize(points: &Points) -> Points {
    let spreads = spreads(points);
    let scores = points
        .rows()
        .flat_map(|row| row.iter().zip(&spreads))
        .map(|(&value, spread)| spread.score(value));
    Points::new(scores.collect(), points.dims()).expect("a standard score is at most √n")
}

/// Whether one column's deviation is over three times another's. Constant columns do not count.
pub fn spreads_differ(points: &Points) -> bool {
    differ_widely(&spreads(points))
}

pub(super) fn differ_widely(spreads: &[Spread]) -> bool {
    let varying = spreads.iter().map(Spread::absolute).filter(|&deviation| deviation > 0.0);
    varying.clone().fold(0.0, f64::max) > WIDE_RATIO * varying.fold(f64::INFINITY, f64::min)
}

/// A column's mean and deviation, in multiples of `unit` so that squares cannot overflow.
pub(super) struct Spread {
    pub unit: f64,
    mean: f64,
    pub deviation: f64,
    /// From the least value to the greatest, in the column's own unit.
    pub range: f64,
}

impl Spread {
    /// How far `value` is from the mean, in multiples of `unit`.
    pub fn offset(&self, value: f64) -> f64 {
        value / self.unit - self.mean
    }

    /// How many deviations `value` is from the mean; 0 in a constant column.
    pub fn score(&self, value: f64) -> f64 {
        if self.deviation > 0.0 { self.offset(value) / self.deviation } else { 0.0 }
    }

    /// The deviation in the column's own unit.
    pub fn absolute(&self) -> f64 {
        self.deviation * self.unit
    }
}

pub(super) fn spreads(points: &Points) -> Vec<Spread> {
    let fold_columns = |step: &dyn Fn(f64, usize, f64) -> f64| {
        let mut totals = vec![0.0; points.dims()];
        for row in points.rows() {
            for (column, (total, &value)) in totals.iter_mut().zip(row).enumerate() {
                *total = step(*total, column, value);
            }
        }
        totals
    };
    let n = points.len() as f64;
    let (mut low, mut high) = (points.row(0).to_vec(), points.row(0).to_vec());
    points.rows().for_each(|row| widen(&mut low, &mut high, row));
    // In units of its largest value a constant column is all ±1, so its deviation is exactly 0.
    let units: Vec<f64> =
        low.iter().zip(&high).map(|(low, high)| high.max(-low).max(f64::MIN_POSITIVE)).collect();
    let sums = fold_columns(&|sum, column, value| sum + value / units[column]);
    let squares = fold_columns(&|sum, column, value| {
        sum + (value / units[column] - sums[column] / n).powi(2)
    });
    (0..points.dims())
        .map(|column| Spread {
            unit: units[column],
            mean: sums[column] / n,
            deviation: (squares[column] / (n - 1.0).max(1.0)).sqrt(),
            range: high[column] - low[column],
        })
        .collect()
}
