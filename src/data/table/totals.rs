//! Finding the rows that only sum up other rows, by their numbers, in whatever language.
//!
//! A row can equal a sum or a mean by accident, above all among small whole numbers. So a match
//! counts only if it is unlikely to be chance, or if the row's label or place says the same.

use super::cell::is_word;
use super::column::Source;
use super::grid::Row;
use super::layout::Layout;
use super::notice::Note;
use super::numbers::Numbers;
use super::statistics::Statistic::{self, *};
use super::statistics::{Sheet, Tally};
use super::{identifier, words_of};

/// The columns that are enough to tell.
const COLUMNS: usize = 8;
/// The most rows of statistics under a table.
const FOOTER_ROWS: usize = 12;
/// The most rows that one subtotal is expected to sum.
const LARGEST_GROUP: usize = 5000;
/// The chance of an accidental match, below which the numbers alone decide.
const UNLIKELY: f64 = 1e-3;
/// The same for a row under an empty one, or with a word in a column of numbers.
const UNLIKELY_IF_APART: f64 = 0.2;

/// Each with the start of its usual label.
const STATISTICS: [(Statistic, &str); 9] = [
    (Sum, "total"),
    (Mean, "mean"),
    (Deviation, "sd"),
    (Variance, "var"),
    (StandardError, "se"),
    (Median, "median"),
    (Least, "min"),
    (Most, "max"),
    (Count, "count"),
];
/// A last row with such a label is a total even if it does not add up, as after filtering.
const LABELS: [&str; 6] = ["total", "totals", "grand total", "sum", "mean", "average"];

pub fn find(
    layout: &Layout,
    sources: &[Source],
    numbers: &[Option<Numbers>],
    kept_lines: &[usize],
) -> Vec<Row> {
    let numeric =
        sources.iter().zip(numbers).filter_map(|(s, numbers)| Some((s, numbers.as_ref()?)));
    let worded = numeric.clone().take(COLUMNS).map(|(_, numbers)| &numbers.bad[..]).collect();
    let measured = numeric.filter(|(source, _)| !identifier::is_named(&source.name));
    let sheet = Sheet { layout, columns: measured.take(COLUMNS).collect(), worded };

    let mut rest: Vec<usize> = (0..layout.rows.len()).collect();
    let mut totals = Vec::new();
    for search in [Sheet::subtotals, Sheet::footer, Sheet::sum_elsewhere] {
        let mut found = search(&sheet, &rest);
        found.sort_unstable();
        rest.retain(|at| found.binary_search(at).is_err());
        totals.extend(found.into_iter().map(|at| layout.rows[at]));
    }
    totals.retain(|row| !kept_lines.contains(&row.line()));
    totals
}

/// A note on rows that stay data although this column calls them totals.
pub fn called_total(labels: &Source) -> Option<Note> {
    let has_total =
        |cell: &str| cell.as_bytes().windows(5).any(|w| w.eq_ignore_ascii_case(b"total"));
    let is_total = |cell: &str| has_total(cell) && cell.len() < 30;
    let rows = labels.layout.rows.iter().zip(labels.cells()).filter(|(_, cell)| is_total(cell));
    labels.layout.describe(rows.map(|(&row, _)| row)).map(Note::CalledTotal)
}

impl Sheet<'_> {
    fn label(&self, at: usize) -> Option<&str> {
        self.layout.grid.cells(self.layout.rows[at]).find(|cell| is_word(cell))
    }

    /// The last rows, if each is a statistic of the rows above them all.
    fn footer(&self, rows: &[usize]) -> Vec<usize> {
        let earliest = rows.len().saturating_sub(FOOTER_ROWS).max(2).min(rows.len());
        let mut tallies = vec![Tally::default(); self.columns.len()];
        self.tally(&mut tallies, &rows[..earliest]);
        for start in earliest..rows.len() {
            let (data, footer) = rows.split_at(start);
            let matched = |at: usize, statistic| self.chance(at, statistic, data, &tallies);
            let is_statistic = |&at: &usize| {
                self.is_called_total(at, data)
                    || STATISTICS.iter().any(|&(s, _)| matched(at, s).is_some())
            };
            let first = footer[0];
            let label = self.label(first).map(str::to_lowercase);
            let set_apart = self.layout.rows[first].after_gap
                || self.worded.iter().any(|rows| rows.binary_search(&first).is_ok());
            let convinces = |&(statistic, usual): &(Statistic, &str)| {
                let is_called =
                    |label: &String| label == usual || (set_apart && label.starts_with(usual));
                let named = label.as_ref().is_some_and(is_called);
                // The middle of a symmetric figure is the mean of its other points.
                let telling = statistic.is_computed() && (label.is_some() || statistic == Sum);
                let enough = if set_apart { UNLIKELY_IF_APART } else { UNLIKELY };
                (named || telling)
                    && matched(first, statistic).is_some_and(|chance| named || chance < enough)
            };
            let opens = self.is_called_total(first, data) || STATISTICS.iter().any(convinces);
            if opens && footer[1..].iter().all(is_statistic) {
                return footer.to_vec();
            }
            self.tally(&mut tallies, &[first]);
        }
        Vec::new()
    }

    /// Where rows higher up are called "Total" too, it is one of the column's values.
    fn is_called_total(&self, at: usize, data: &[usize]) -> bool {
        self.label(at).is_some_and(|label| {
            LABELS.contains(&words_of(label).join(" ").as_str())
                && !data.iter().any(|&above| self.label(above) == Some(label))
        })
    }

    /// A row at the top or in the middle, such as "World" among countries, that sums all the others.
    fn sum_elsewhere(&self, rows: &[usize]) -> Vec<usize> {
        let halves = self.columns.iter().filter_map(|(_, Numbers { values, .. })| {
            let sum: f64 = rows.iter().map(|&at| values[at]).filter(|value| !value.is_nan()).sum();
            rows.iter().find(|&&at| (2.0 * values[at] - sum).abs() < 0.01 * sum)
        });
        let is_sum = |&&at: &&usize| {
            let others: Vec<usize> = rows.iter().copied().filter(|&other| other != at).collect();
            let mut tallies = vec![Tally::default(); self.columns.len()];
            self.tally(&mut tallies, &others);
            // Among values of both signs, some row is always near the sum of the rest.
            let stands_out = tallies.iter().zip(&self.columns).any(|(tally, (_, numbers))| {
                tally.range.is_some_and(|(least, most)| numbers.values[at] > 1.2 * most.max(-least))
            });
            stands_out
                && self.chance(at, Sum, &others, &tallies).is_some_and(|chance| chance < UNLIKELY)
        };
        halves.filter(is_sum).take(1).copied().collect()
    }

    /// Rows that divide the whole table into groups, each under or over the group that it sums.
    fn subtotals(&self, rows: &[usize]) -> Vec<usize> {
        if rows.first().is_none_or(|&first| {
            self.label(first).is_none() && self.worded.iter().all(|w| w.is_empty())
        }) {
            return Vec::new();
        }
        let upwards: Vec<usize> = rows.iter().rev().copied().collect();
        // The last row may be the grand total.
        [rows, &upwards, &upwards[1..]]
            .into_iter()
            .find_map(|rows| self.group_sums(rows))
            .unwrap_or_default()
    }

    fn group_sums(&self, rows: &[usize]) -> Option<Vec<usize>> {
        let (mut found, mut larger_groups) = (Vec::new(), 0);
        let (mut sums, mut terms) = (vec![0.0; self.columns.len()], 0);
        for &at in rows {
            let values = self.columns.iter().map(|(_, numbers)| numbers.values[at]);
            let filled = values.clone().enumerate().filter(|(_, value)| value.abs() > 0.0);
            let adds_up = |&(column, _): &(usize, f64)| {
                self.adds_up(column, at, sums[column], terms as f64).is_some()
            };
            let matches = filled.clone().filter(adds_up).count();
            // A copy of the row before is a subtotal only if nothing at all differs.
            let needed = if terms > 1 { filled.count() / 2 + 1 } else { filled.count().max(1) };
            if terms > 0 && matches >= needed && self.label(at).is_some() {
                found.push(at);
                larger_groups += usize::from(terms > 1);
                sums.fill(0.0);
                terms = 0;
            } else if terms >= LARGEST_GROUP {
                return None;
            } else {
                sums.iter_mut()
                    .zip(values)
                    .filter(|(_, v)| !v.is_nan())
                    .for_each(|(sum, v)| *sum += v);
                terms += 1;
            }
        }
        // Small whole numbers add up by accident, but not to sums of two digits, group after group.
        let is_large = |&at: &usize| {
            let digits =
                |column: usize| self.columns[column].1.values[at].abs() / self.rounding(column, at);
            (0..self.columns.len()).any(|column| digits(column) >= 20.0)
        };
        let large = found.iter().filter(|at| is_large(at)).count();
        (terms <= 1 && larger_groups >= 2 && 2 * large > found.len()).then_some(found)
    }
}
