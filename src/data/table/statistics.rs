//! Whether a row's numbers are a statistic of other rows, and how likely that is to be chance.

use super::column::Source;
use super::layout::Layout;
use super::numbers::Numbers;

#[derive(Clone, Copy, PartialEq)]
pub enum Statistic {
    Sum,
    Mean,
    Deviation,
    Variance,
    StandardError,
    Median,
    Least,
    Most,
    Count,
}

use Statistic::*;

impl Statistic {
    /// Whether it is hard to match by accident. An ordinary row may well be the least or the median.
    pub fn is_computed(self) -> bool {
        !matches!(self, Median | Least | Most | Count)
    }
}

/// Running statistics of a column.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    count: f64,
    sum: f64,
    /// Squares are taken about the first value, so that a large mean does not swamp the variance.
    first: f64,
    squares: f64,
    pub range: Option<(f64, f64)>,
}

impl Tally {
    #[inline]
    fn add(&mut self, value: f64) {
        if !value.is_nan() {
            let (least, most) = self.range.get_or_insert_with(|| {
                self.first = value;
                (value, value)
            });
            *least = if value < *least { value } else { *least };
            *most = if value > *most { value } else { *most };
            (self.count, self.sum) = (self.count + 1.0, self.sum + value);
            self.squares += (value - self.first) * (value - self.first);
        }
    }

    fn mean(&self) -> f64 {
        self.sum / self.count
    }

    fn variance(&self) -> f64 {
        let shift = self.mean() - self.first;
        (self.squares - self.count * shift * shift).max(0.0) / (self.count - 1.0)
    }
}

/// Some of a table's columns of numbers.
pub struct Sheet<'a> {
    pub layout: &'a Layout<'a>,
    pub columns: Vec<(&'a Source<'a>, &'a Numbers)>,
    /// Rows with a word in a column of numbers, such as "Total" under an index.
    pub worded: Vec<&'a [usize]>,
}

impl Sheet<'_> {
    pub fn tally(&self, tallies: &mut [Tally], rows: &[usize]) {
        for (tally, (_, numbers)) in tallies.iter_mut().zip(&self.columns) {
            rows.iter().for_each(|&at| tally.add(numbers.values[at]));
        }
    }

    /// Half a unit in the last place that the cell shows.
    pub fn rounding(&self, column: usize, at: usize) -> f64 {
        let (source, numbers) = self.columns[column];
        let fraction = source.cell(at).split_once(numbers.decimal.mark()).map_or("", |(_, f)| f);
        let places = fraction.bytes().take_while(u8::is_ascii_digit).count();
        (0.5 * 0.1f64.powi(places as i32)).max(1e-12 * numbers.values[at].abs())
    }

    /// How far the cell may be from `sum`, if it is that sum of `terms` rounded numbers.
    pub fn adds_up(&self, column: usize, at: usize, sum: f64, terms: f64) -> Option<f64> {
        let value = self.columns[column].1.values[at];
        let (error, most) = ((value - sum).abs(), 1e-3 * value.abs());
        if error.is_nan() || error > most.max(0.5) {
            return None;
        }
        let rounding = self.rounding(column, at);
        Some((rounding * (1.0 + 2.0 * terms.sqrt())).min(most).max(rounding))
            .filter(|&slack| error <= slack)
    }

    /// The chance that a row of data would match this statistic of the `others` as well as this
    /// row does, or `None` if it does not match.
    pub fn chance(
        &self,
        at: usize,
        statistic: Statistic,
        others: &[usize],
        tallies: &[Tally],
    ) -> Option<f64> {
        let (mut chance, mut matches, mut misses) = (1.0, 0, 0);
        for (column, (tally, (_, numbers))) in tallies.iter().zip(&self.columns).enumerate() {
            let (value, Some((least, most))) = (numbers.values[at], tally.range) else { continue };
            if value.is_nan() {
                continue;
            }
            let rounding = self.rounding(column, at);
            let near = |exact: f64| ((value - exact).abs() <= 1.001 * rounding).then_some(rounding);
            let beyond = |sign: f64| {
                others.iter().filter(|&&at| sign * (numbers.values[at] - value) > rounding).count()
            };
            let slack = match statistic {
                Sum => self.adds_up(column, at, tally.sum, tally.count),
                Mean => near(tally.mean()),
                Deviation => near(tally.variance().sqrt()),
                Variance => near(tally.variance()),
                StandardError => near((tally.variance() / tally.count).sqrt()),
                Median => near(value)
                    .filter(|_| 2.0 * beyond(1.0).max(beyond(-1.0)) as f64 <= tally.count),
                Least => near(least),
                Most => near(most),
                Count => near(tally.count),
            };
            match slack {
                Some(slack) => {
                    matches += 1;
                    let spread = tally.variance().sqrt().max((value - tally.mean()).abs());
                    if value != 0.0 && 10.0 * slack < spread {
                        chance *= 2.0 * slack / spread;
                    }
                    // Few rows of data are twice as large as any other.
                    if value.abs() > 2.0 * most.max(-least) {
                        chance /= tally.count;
                    }
                }
                // A row of totals often has the mean of a price or a rate.
                None if statistic == Sum => misses += usize::from(near(tally.mean()).is_none()),
                None => return None,
            }
        }
        (matches > 0 && matches >= misses).then_some(chance)
    }
}
