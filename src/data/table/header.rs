//! Finding the row of names, and the first row of data, under any titles and notes.
//!
//! A row is data if its cells are like those further down. Of the rows above the data, the one with
//! the most different words has the names.

use std::collections::HashSet;

use super::body::Body;
use super::cell::{has_mark, is_number, is_word};
use super::grid::{Grid, Row};

/// Symbols that mark a row as units, and so the row above it as names and not as a title.
const UNITS: &str = "% ° °C °F $ € £ mm cm m km µm nm mg g kg lb ml mL l L ms s min h years";

/// The top of a table. Rows are given by their place in the body's sample.
pub struct Top {
    pub header: Option<usize>,
    pub first_data: usize,
    /// A row just above the data that has words for another number of columns.
    pub misnamed: Option<usize>,
}

impl Body<'_> {
    pub fn top(&self, has_header: Option<bool>) -> Top {
        let (grid, rows) = (self.grid, self.sample);
        let (start, data) = self.heading_rows();
        // A title or a comment loses a tie, and then the lower row does: it may be units or data.
        let names = (start..data).rev().filter(|&at| self.could_name(rows[at]));
        let header = names.max_by_key(|&at| {
            let words: HashSet<&str> = grid.cells(rows[at]).filter(|cell| is_word(cell)).collect();
            (self.is_numbered(at), words.len(), !is_note(grid, rows[at]) && !self.is_title(at))
        });
        let top = header.unwrap_or(data);
        if has_header.unwrap_or(header.is_some()) && top < rows.len() {
            return self.top_at(top);
        }
        let misnamed = data.checked_sub(1).filter(|&above| {
            has_header.is_none()
                && rows.get(data).is_some_and(|row| !row.after_gap)
                && grid.cells(rows[above]).filter(|cell| is_word(cell)).count() >= 2
                && !grid.separator.is_spaces()
                && !is_note(grid, rows[above])
        });
        Top { header: None, first_data: top, misnamed }
    }

    /// The top, given the row of names.
    pub fn top_at(&self, header: usize) -> Top {
        let below = header + 1..self.sample.len().saturating_sub(1);
        let first_data = header + 1 + below.take_while(|&at| self.is_subheading(at)).count();
        Top { header: Some(header), first_data, misnamed: None }
    }

    /// Where the names may begin, and where the data does.
    fn heading_rows(&self) -> (usize, usize) {
        let rows = self.sample;
        let data_from = |at| (at..rows.len()).find(|&at| self.is_data(at)).unwrap_or(rows.len());
        let data = data_from(0);
        // An instrument's settings, or "Year,2024", have numbers too, but names come after them.
        let is_names = |at: usize| {
            let fit = self.fit(at);
            self.could_name(rows[at]) && fit.numbers == 0 && fit.words > 0 && fit.familiar == 0
        };
        let has_numbers = |&at: &usize| self.fit(at).numbers > 0 && !self.is_numbered(at);
        let first = (0..data).find(has_numbers).unwrap_or(data);
        let names = (first..rows.len().div_ceil(2).max(rows.len().min(6))).find(|&at| {
            let repeats = rows[..at].iter().any(|&above| self.same(above, rows[at]));
            is_names(at) && !repeats && !self.is_units(rows[at])
        });
        let Some(names) = names.filter(|&at| data_from(at) < rows.len()) else { return (0, data) };
        let is_odd = |at: usize| {
            self.fit(at).words > 0
                || self.grid.filled(rows[at]).count() < self.width
                || is_note(self.grid, rows[at])
        };
        let signs = [(first..names).all(is_odd), rows[names].after_gap, !(0..first).any(is_names)];
        let outvoted = signs.into_iter().filter(|&sign| sign).count() >= 2;
        if outvoted { (names, data_from(names)) } else { (0, data) }
    }

    fn is_data(&self, at: usize) -> bool {
        let fit = self.fit(at);
        if self.numeric_columns() == 0 {
            return fit.familiar > fit.foreign;
        }
        // Nobody names a column "1.5", so that tips the balance.
        fit.numbers + fit.fractions.min(1) > fit.words && !self.is_numbered(at)
    }

    fn could_name(&self, row: Row) -> bool {
        let (width, reach) = (self.width, self.grid.reach(row));
        let filled = self.grid.filled(row).count();
        // NumPy writes "# " before the names, and R leaves out the name of the row names.
        let commented = self.grid.cell(row, 0) == "#" && reach == width + 1;
        let fits = commented || (reach <= width && row.width() + 1 >= width && row.width() > 1);
        (fits || width == 1) && (2 * filled > width || (reach == width && filled + 1 >= width))
    }

    /// Whether a row under the names has units, types or more names: nothing in it is like the data.
    fn is_subheading(&self, at: usize) -> bool {
        let (row, fit) = (self.sample[at], self.fit(at));
        let has_corner = |row: &Row| !self.grid.cell(*row, 0).is_empty();
        let lacks_corner =
            !has_corner(&row) && self.sample[at + 1..].iter().skip(1).all(has_corner);
        // pandas gives the name of the index a row of its own.
        let names_index = self.grid.reach(row) == 1
            && self.width > 2
            && (fit.words == 1 || !has_corner(&self.sample[at - 1]));
        let is_dashes = !self.grid.cells(row).any(|cell| cell.contains(char::is_alphanumeric));
        (fit.numbers, fit.familiar) == (0, 0)
            && (fit.foreign >= 2 || lacks_corner || names_index || is_dashes || self.is_units(row))
    }

    /// Whether the row is a title that happens to fill the columns, above the real names.
    fn is_title(&self, at: usize) -> bool {
        let (row, Some(&next)) = (self.sample[at], self.sample.get(at + 1)) else { return false };
        let length = |row| self.grid.cells(row).map(str::len).sum::<usize>();
        let has_spaces = |row| self.grid.cells(row).any(|cell| cell.contains(' '));
        let words = self.fit(at + 1).words;
        let is_dated = self.grid.cells(row).any(|cell| cell.contains(|c: char| c.is_ascii_digit()));
        // Under names, units are shorter than names would be, and a survey's questions far longer.
        let like_names = (3 * self.width..3 * length(row)).contains(&length(next));
        let above_names = words >= 2 && like_names && (has_spaces(row) || is_dated);
        let above_one_name = words == self.width && has_spaces(row) && !has_spaces(next);
        self.grid.cells(next).all(is_word)
            && !self.is_units(next)
            && (above_names || above_one_name || (words > 0 && next.after_gap))
    }

    fn is_units(&self, row: Row) -> bool {
        let is_unit = |cell: &&str| {
            let bracketed = cell.starts_with(['(', '[', '<']) && cell.ends_with([')', ']', '>']);
            bracketed || cell.split('/').any(|part| UNITS.split(' ').any(|unit| unit == part))
        };
        let words = self.measurements(row).filter(|cell| is_word(cell));
        let units = words.clone().filter(is_unit).count();
        units > 0 && 2 * units >= words.count()
    }

    /// Whether the row names its columns with numbers: pandas' 0, 1, 2, or years or wavelengths.
    fn is_numbered(&self, at: usize) -> bool {
        let (row, Some(&next)) = (self.sample[at], self.sample.get(at + 1)) else { return false };
        if at == 0
            && self.has_quoted_numbers(row)
            && self.grid.reach(next) > 1
            && !self.grid.is_quoted(next, next.width() - 1)
        {
            return true;
        }
        let Some(values) = self.rising(row) else { return false };
        // Under a row of names, a row that happens to count up is data.
        let named = |&above: &Row| self.could_name(above) && self.measurements(above).any(is_word);
        if self.sample[..at].iter().any(named)
            || self.rising(next).is_some_and(|values| even_step(&values).is_some())
        {
            return false;
        }
        let corner = self.grid.cell(row, 0);
        let fractional = |row| self.measurements(row).all(has_mark);
        let (first, count, fractions_below) = (values[0], values.len(), fractional(next));
        let below = self.sample[at + 1..].iter().take(10).filter(|&&row| fractional(row));
        if !is_number(corner) && count >= 3 && below.count() >= 3 {
            return true;
        }
        let Some(step) = even_step(&values) else { return false };
        let years = (1800..2200).contains(&first) && step <= 10;
        // Data hardly ever rises by even steps for so long, or from a year to the next.
        count >= 6
            || (years && count >= 3)
            || ((first, step) == (0, 1) && (corner.is_empty() || fractions_below))
            || (!is_number(corner) && (years || count >= 4 || (first, step, count) == (1, 1, 3)))
    }

    /// R and others quote names and not numbers, unless a comma forces them to.
    fn has_quoted_numbers(&self, row: Row) -> bool {
        let numbers = self.grid.cells(row).enumerate().filter(|(_, cell)| is_number(cell));
        let mut unforced = numbers.filter(|(_, cell)| !cell.contains(','));
        unforced.clone().nth(1).is_some() && unforced.all(|(at, _)| self.grid.is_quoted(row, at))
    }

    /// The row's numbers, if they are whole and rise.
    fn rising(&self, row: Row) -> Option<Vec<i64>> {
        let numbers = self.measurements(row).filter(|cell| is_number(cell));
        let values: Vec<i64> =
            numbers.map(|cell| cell.parse::<i32>().ok().map(i64::from)).collect::<Option<_>>()?;
        (values.len() > 1 && values.is_sorted_by(|a, b| a < b)).then_some(values)
    }
}

fn is_note(grid: &Grid, row: Row) -> bool {
    let first = grid.cell(row, 0);
    first.starts_with('#') || first.ends_with(':') || first.starts_with("sep=")
}

fn even_step(values: &[i64]) -> Option<i64> {
    let step = values[1] - values[0];
    values.windows(2).all(|pair| pair[1] - pair[0] == step).then_some(step)
}
