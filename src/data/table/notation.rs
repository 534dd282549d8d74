//! Which of the point and the comma comes before the decimals, column by column.
//!
//! "1,5" can be read in one way only, and settles its column. A column with nothing but the likes
//! of "1.234" follows the others. Where they cannot help either, the user is asked.

use super::cell::{has_mark, is_missing, mark_shown, number, quantity};
use super::column::Source;
use super::notice::Note;
use super::separator::Separator;
use super::{Attempt, Decimal, commonest, identifier};
use crate::base::mistake::TableFault;

/// The cells that settle a column's notation and unit.
pub const SAMPLE_CELLS: usize = 25;

/// The marks that a file's columns show.
pub struct Notation {
    shown: Vec<Option<Decimal>>,
    given: Option<Decimal>,
    /// The mark of every column that shows one, if they agree.
    shared: Option<Decimal>,
    /// The mark with which to write numbers into this file.
    pub usual: Decimal,
}

impl Notation {
    pub fn of(sources: &[Source], given: Option<Decimal>, separator: Separator) -> Self {
        let shown: Vec<_> = sources.iter().map(Source::decimal_shown).collect();
        let votes = sources.iter().zip(&shown).filter(|(s, _)| !identifier::is_named(&s.name));
        let count = |mark| votes.clone().filter(|(_, shown)| **shown == Some(mark)).count();
        let (points, commas) = (count(Decimal::Point), count(Decimal::Comma));
        let most = match points.cmp(&commas) {
            std::cmp::Ordering::Less => Decimal::Comma,
            std::cmp::Ordering::Equal => given.unwrap_or(separator.usual_decimal()),
            std::cmp::Ordering::Greater => Decimal::Point,
        };
        let shared = ((points > 0) != (commas > 0)).then_some(most);
        Self { shown, given, shared, usual: most }
    }

    /// The mark of the column at this place.
    pub fn decimal(
        &self,
        place: usize,
        source: &Source,
        notes: &mut Vec<Note>,
    ) -> Attempt<Decimal> {
        if let Some(decimal) = self.shown[place].or(self.given) {
            return Ok(decimal);
        }
        let is_doubtful = |cell: &str| has_mark(cell) && quantity(cell).is_some();
        let doubtful = source.has_marked_numbers().then(|| source.cells().position(is_doubtful));
        let Some(spot) = doubtful.flatten().map(|at| source.spot(at)) else {
            return Ok(self.usual);
        };
        let separator = source.layout.grid.separator;
        let (between_commas, has_comma) =
            (separator == Separator::Byte(b','), spot.cell.contains(','));
        // "1.250" beside "980" may be thousands, and so may any "1.250" between semicolons.
        let beside_whole = source
            .cells()
            .any(|cell| !has_mark(cell) && quantity(cell).is_some_and(|q| q.0 != 0.0));
        match self.shared {
            // If the marks were decimal, whole numbers would lie among the others, not above them all.
            Some(shared)
                if beside_whole && !between_commas && spot.cell.contains(shared.mark()) =>
            {
                let largest = |marked: bool| {
                    let cells = source.cells().filter(|cell| has_mark(cell) == marked);
                    cells
                        .filter_map(|cell| number(cell, shared))
                        .fold(0.0, |most, (x, _)| x.abs().max(most))
                };
                let several = source.cells().filter(|cell| has_mark(cell)).nth(1).is_some();
                if several && largest(false) > largest(true) {
                    Err(TableFault::Ambiguous(spot))
                } else {
                    Ok(shared)
                }
            }
            Some(shared) => Ok(shared),
            None if between_commas => {
                notes.extend(has_comma.then_some(Note::Thousands(spot)));
                Ok(Decimal::Point)
            }
            None if has_comma || beside_whole || separator == Separator::Byte(b';') => {
                Err(TableFault::Ambiguous(spot))
            }
            None => Ok(Decimal::Point),
        }
    }
}

impl Source<'_> {
    pub fn sample(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells().filter(|cell| !is_missing(cell)).take(SAMPLE_CELLS)
    }

    fn has_marked_numbers(&self) -> bool {
        let numbers = || self.sample().filter(|cell| quantity(cell).is_some()).count();
        self.marked && !self.is_text && 2 * numbers() > self.sample().count()
    }

    /// The decimal mark of the cells that can be read in only one way.
    fn decimal_shown(&self) -> Option<Decimal> {
        if !self.has_marked_numbers() {
            return None;
        }
        let votes = self.cells().filter_map(mark_shown);
        commonest(&votes.take(SAMPLE_CELLS).collect::<Vec<_>>()).map(|(decimal, _)| decimal)
    }

    /// Whether every cell is a month such as "05.2020" or "2020.05".
    pub fn holds_months(&self) -> bool {
        let within = |digits: &str, range: std::ops::RangeInclusive<u32>| {
            digits.parse().is_ok_and(|number| range.contains(&number))
        };
        let is_month = |cell: &str| {
            cell.split_once('.').is_some_and(|(a, b)| {
                (a.len() <= 2 && within(a, 1..=12) && b.len() == 4 && within(b, 1900..=2099))
                    || (within(a, 1900..=2099) && b.len() == 2 && within(b, 1..=12))
            })
        };
        self.sample().nth(2).is_some() && self.cells().all(|c| is_month(c) || is_missing(c))
    }
}
