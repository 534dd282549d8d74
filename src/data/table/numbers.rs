//! Reading a column's cells as numbers or vectors, and judging those that are neither.

use super::cell::{is_missing, number, quantity, same_unit, vector, without_flag};
use super::column::Source;
use super::notice::Note;
use super::{Attempt, BadCells, Decimal, Values, commonest, identifier};
use crate::base::limits;
use crate::base::mistake::{Strays, TableFault};

/// A column in which at least half of the cells are numbers.
pub struct Numbers {
    /// NaN for every other cell.
    pub values: Vec<f64>,
    pub decimal: Decimal,
    /// The places of the cells that are neither numbers nor missing.
    pub bad: Vec<usize>,
    first_flagged: Option<usize>,
}

impl Source<'_> {
    /// Gives `None` for a column of text.
    pub fn numbers(&self, decimal: Decimal) -> Option<Numbers> {
        if self.is_text {
            return None;
        }
        let units: Vec<&str> = self.sample().filter_map(|c| Some(number(c, decimal)?.1)).collect();
        let mut unit = commonest(&units).map_or("", |(unit, _)| unit);
        if units.contains(&"") && without_flag(&format!("0 {unit}")).is_some() {
            unit = "";
        }
        let read = |cell| number(cell, decimal).filter(|&(_, own)| same_unit(own, unit));

        let rows = self.layout.rows.len();
        let (mut values, mut bad, mut first_flagged) = (Vec::with_capacity(rows), Vec::new(), None);
        for (at, cell) in self.cells().enumerate() {
            let mut value = read(cell);
            if value.is_none() && !is_missing(cell) {
                let bare = without_flag(cell);
                value = bare.and_then(read);
                if value.is_some() || bare.is_some_and(is_missing) {
                    first_flagged.get_or_insert(at);
                } else {
                    bad.push(at);
                }
                if 2 * bad.len() > rows && !self.is_number {
                    return None;
                }
            }
            values.push(value.map_or(f64::NAN, |(value, _)| value));
        }
        let numbers = Numbers { values, decimal, bad, first_flagged };
        (self.is_number || numbers.bad.is_empty() || numbers.good() >= numbers.bad.len())
            .then_some(numbers)
    }

    /// The values, or `None` if the cells that are no numbers make it a column of text after all.
    pub fn judge(
        &self,
        numbers: Numbers,
        bad_cells: BadCells,
        notes: &mut Vec<Note>,
    ) -> Attempt<Option<Vec<f64>>> {
        if let Some(&first) = numbers.bad.first() {
            let strays = Strays { first: self.spot(first), count: numbers.bad.len() };
            // Ticket numbers and room codes mix digits and words freely; a few strays are mistakes.
            let few = strays.count <= 2 || 10 * strays.count <= numbers.good();
            let is_lettered =
                |cell: &str| quantity(cell).is_some() && cell.ends_with(char::is_alphabetic);
            let codes = identifier::is_named(&self.name) || self.sample().all(is_lettered);
            if self.is_number || (bad_cells == BadCells::Missing && !codes) {
                notes.push(Note::CountedMissing(strays));
            } else if few && !codes {
                return Err(TableFault::BadCells(strays));
            } else {
                notes.push(Note::ReadAsText(strays));
                return Ok(None);
            }
        }
        notes.extend(numbers.first_flagged.map(|at| Note::Flags(self.spot(at))));
        Ok(Some(numbers.values))
    }

    /// The column's vectors, if that is what it holds.
    pub fn vectors(&self, notes: &mut Vec<Note>) -> Attempt<Option<Values>> {
        let first = self.sample().next().and_then(vector).filter(|_| !self.is_text);
        let Some(dims) = first.map(|first| first.len()).filter(|&dims| dims > 1) else {
            return Ok(None);
        };
        if dims.saturating_mul(self.layout.rows.len()) > limits::TABLE_CELLS {
            return Err(TableFault::TooManyCells);
        }
        let mut values = Vec::new();
        for (at, cell) in self.cells().enumerate() {
            match vector(cell) {
                Some(vector) if vector.len() == dims => values.extend(vector),
                _ if is_missing(cell) || cell == "[]" => {
                    values.resize(values.len() + dims, f64::NAN)
                }
                _ => {
                    notes.push(Note::UnevenVectors(self.spot(at)));
                    return Ok(None);
                }
            }
        }
        Ok(Some(Values::Vectors { values, dims }))
    }
}

impl Numbers {
    fn good(&self) -> usize {
        self.values.iter().filter(|value| !value.is_nan()).count()
    }
}
