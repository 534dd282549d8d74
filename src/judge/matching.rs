//! The pairing of clusters with true groups that puts the most points in the right place.
//!
//! It is an assignment problem, solved exactly by the Hungarian method (Kuhn, 1955).

use super::agreement::{CrossTable, cross_table};
use crate::base::check::check_at_most;
use crate::base::error::Result;
use crate::base::limits;

/// For each label of `a`, from 0 to its largest, a label of `b` of its own, so that the most points
/// agree. Labels with no partner get new numbers, past the largest of `b`.
pub fn match_labels(a: &[u32], b: &[u32]) -> Result<Vec<u32>> {
    let pairs = best_pairs(a, b)?;
    let [last, mut spare] = [a, b].map(|labels| labels.iter().copied().max().unwrap_or(0));
    check_at_most("The largest label", last.max(spare) as usize, limits::POINTS)?;
    let partner = |label: u32| match pairs.binary_search_by_key(&label, |pair| pair.0) {
        Ok(at) => pairs[at].1,
        Err(_) => {
            spare += 1;
            spare
        }
    };
    Ok((0..=last).map(partner).collect())
}

/// Pairs of a label from `a` and a label from `b`, one to one, that together share the most points.
fn best_pairs(a: &[u32], b: &[u32]) -> Result<Vec<(u32, u32)>> {
    let CrossTable { rows, columns, counts } = cross_table(a, b)?;
    let shared = |row: usize, column: usize| i64::from(counts[row * columns.len() + column]);
    let mut pairs: Vec<(usize, usize)> = if rows.len() <= columns.len() {
        assign(rows.len(), columns.len(), shared)
    } else {
        let swapped = assign(columns.len(), rows.len(), |column, row| shared(row, column));
        swapped.into_iter().map(|(column, row)| (row, column)).collect()
    };
    pairs.sort_unstable();
    Ok(pairs.into_iter().map(|(row, column)| (rows[row], columns[column])).collect())
}

/// The points outside the true group that their cluster is [matched](match_labels) with.
pub fn misplaced(labels: &[u32], truth: &[u32]) -> Result<Vec<u32>> {
    let pairs = best_pairs(labels, truth)?;
    let points = (0..).zip(labels.iter().zip(truth));
    let wrong =
        points.filter(|&(_, (&label, &group))| pairs.binary_search(&(label, group)).is_err());
    Ok(wrong.map(|(point, _)| point).collect())
}

/// A column for each row, with the greatest total gain. Needs no more rows than columns.
fn assign(rows: usize, columns: usize, gain: impl Fn(usize, usize) -> i64) -> Vec<(usize, usize)> {
    // One extra column holds the row that is being added.
    let mut owners: Vec<Option<usize>> = vec![None; columns + 1];
    let (mut row_prices, mut prices) = (vec![0; rows], vec![0; columns + 1]);
    for added in 0..rows {
        owners[columns] = Some(added);
        let (mut slack, mut before) = (vec![i64::MAX; columns], vec![columns; columns]);
        let mut reached = vec![false; columns + 1];
        let mut at = columns;
        // Grows a tree of the cheapest exchanges until it reaches a free column.
        while let Some(row) = owners[at] {
            reached[at] = true;
            let (mut least, mut next) = (i64::MAX, at);
            for column in (0..columns).filter(|&column| !reached[column]) {
                let cost = row_prices[row] + prices[column] - gain(row, column);
                if cost < slack[column] {
                    (slack[column], before[column]) = (cost, at);
                }
                if slack[column] < least {
                    (least, next) = (slack[column], column);
                }
            }
            for column in 0..=columns {
                if let Some(owner) = owners[column].filter(|_| reached[column]) {
                    row_prices[owner] -= least;
                    prices[column] += least;
                } else {
                    slack[column] -= least;
                }
            }
            at = next;
        }
        while at != columns {
            (owners[at], at) = (owners[before[at]], before[at]);
        }
    }
    let owned = owners[..columns].iter().enumerate();
    owned.filter_map(|(column, owner)| owner.map(|row| (row, column))).collect()
}
