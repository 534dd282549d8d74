//! Finding the row of names, and the first row of data, under any titles and notes.

use super::cell::{is_missing, is_number, is_unit, is_word};
use super::commonest;
use super::grid::{Grid, Row};
use super::separator::Separator;
use crate::base::error::{Result, ensure};

/// The rows that show the table's shape. Titles and notes must take up less than half of them.
const SAMPLE_ROWS: usize = 200;

/// The top of a table. Rows are given by their place in the grid.
pub struct Top {
    /// The cells in a row of data.
    pub width: usize,
    pub header: Option<usize>,
    pub first_data: usize,
}

/// The shape of the data, which the rows above it are compared with.
struct Body<'a> {
    grid: &'a Grid<'a>,
    sample: &'a [Row],
    /// Whether each column is mostly numbers.
    numeric: Vec<bool>,
}

pub fn find(grid: &Grid, has_header: Option<bool>) -> Result<Top> {
    let body = Body::of(grid);
    let (rows, width) = (body.sample, body.numeric.len());
    let start = body.after_settings().unwrap_or(0);
    let data = (start..rows.len()).find(|&at| body.is_data(at)).unwrap_or(rows.len());
    // The wordiest row that fits is the header. A title or a comment loses a tie, and then the
    // lower row does, since it may be units or data.
    let header = (start..data).rev().filter(|&at| body.could_name(rows[at])).max_by_key(|&at| {
        let words = grid.cells(rows[at]).filter(|cell| is_word(cell)).count();
        (body.is_numbered(at), words, !is_note(grid, rows[at]) && !body.is_title(at))
    });

    if let (None, None, Some(&above), Some(&below)) =
        (header, has_header, rows[..data].last(), rows.get(data))
    {
        ensure!(
            grid.cells(above).filter(|cell| is_word(cell)).count() < 2
                || grid.separator == Separator::Spaces
                || is_note(grid, above)
                || grid.follows_a_gap(below, above),
            Ragged,
            "Row {} names {} columns, but the rows from {} on have {}. Give every column a name, and \
             put quotes around any cell that holds the separator.",
            grid.line(above),
            grid.reach(above),
            grid.line(below),
            width
        );
    }

    let top = header.unwrap_or(data);
    if !has_header.unwrap_or(header.is_some()) || top == rows.len() {
        return Ok(Top { width, header: None, first_data: top });
    }
    let units = rows.get(top + 1).is_some_and(|&row| body.is_units(row));
    Ok(Top { width, header: Some(top), first_data: top + 1 + usize::from(units) })
}

fn is_note(grid: &Grid, row: Row) -> bool {
    let first = grid.cell(row, 0);
    first.starts_with('#') || first.ends_with(':') || first.starts_with("sep=")
}

impl<'a> Body<'a> {
    fn of(grid: &'a Grid) -> Self {
        let sample = &grid.rows[..grid.rows.len().min(SAMPLE_ROWS)];
        let widths: Vec<usize> = sample.iter().map(|row| row.width()).collect();
        let several: Vec<usize> = widths.iter().copied().filter(|&width| width > 1).collect();
        let (usual, _) = commonest(&several).or(commonest(&widths)).unwrap_or((1, 0));
        // Separators at the end of every row make no column.
        let even = sample.iter().filter(|row| row.width() == usual);
        let width = even.clone().map(|&row| grid.reach(row)).max().unwrap_or(usual);
        let lower: Vec<Row> = even.clone().skip(even.count() / 2).copied().collect();
        let numeric = (0..width).map(|column| {
            let cells = lower.iter().map(|&row| grid.cell(row, column));
            let numbers = cells.clone().filter(|cell| is_number(cell)).count();
            numbers > 0 && 2 * numbers >= cells.filter(|cell| !is_missing(cell)).count()
        });
        Self { grid, sample, numeric: numeric.collect() }
    }

    /// The row's cells in the numeric columns.
    fn measurements(&self, row: Row) -> impl Iterator<Item = &str> + Clone {
        self.grid.cells(row).zip(&self.numeric).filter(|(_, numeric)| **numeric).map(|(c, _)| c)
    }

    /// The row of names under an instrument's block of settings, such as "Gain,2", and an empty row.
    fn after_settings(&self) -> Option<usize> {
        let worded = self.sample.iter().take_while(|&&row| self.measurements(row).any(is_word));
        let last = worded.count().checked_sub(1).filter(|&last| last + 1 < self.sample.len())?;
        (1..=last).rfind(|&at| {
            let row = self.sample[at];
            self.could_name(row)
                && self.grid.cells(row).all(is_word)
                && !self.is_units(row)
                && self.grid.follows_a_gap(row, self.sample[at - 1])
        })
    }

    fn is_data(&self, at: usize) -> bool {
        let row = self.sample[at];
        let count = |test: fn(&str) -> bool| self.measurements(row).filter(|c| test(c)).count();
        // "Year,2024" above a wide table is a note, although it has a number in it.
        let filled = self.grid.cells(row).filter(|cell| !cell.is_empty()).count();
        let is_caption = is_word(self.grid.cell(row, 0))
            && (is_note(self.grid, row) || filled < self.numeric.len())
            && self.sample[at + 1..].iter().take(20).any(|&below| {
                self.could_name(below)
                    && self.measurements(below).all(|cell| !is_number(cell))
                    && self.measurements(below).any(is_word)
            });
        // Nobody names a column "1.5", so that tips the balance.
        let fraction = count(|cell| is_number(cell) && cell.contains(['.', ','])) > 0;
        count(is_number) + usize::from(fraction) > count(is_word)
            && !is_caption
            && !self.is_numbered(at)
    }

    fn could_name(&self, row: Row) -> bool {
        let (width, reach) = (self.numeric.len(), self.grid.reach(row));
        let filled = self.grid.cells(row).filter(|cell| !cell.is_empty()).count();
        // NumPy writes "# " before the names, and R leaves out the name of the row names.
        let commented = self.grid.cell(row, 0) == "#" && reach == width + 1;
        let fits = commented || (reach <= width && row.width() + 1 >= width && row.width() > 1);
        (fits || width == 1) && (2 * filled > width || (reach == width && filled + 1 >= width))
    }

    /// Whether the row is prose that its commas happen to split evenly, above the real names.
    fn is_title(&self, at: usize) -> bool {
        let (row, Some(&next)) = (self.sample[at], self.sample.get(at + 1)) else { return false };
        let has_spaces = |row| self.grid.cells(row).any(|cell| cell.contains(' '));
        let set_apart = self.grid.follows_a_gap(next, row);
        self.grid.cells(next).all(is_word)
            && !self.is_units(next)
            && self.numeric.contains(&true)
            && (set_apart
                || (has_spaces(row) && !has_spaces(next) && !self.numeric.contains(&false)))
    }

    fn is_units(&self, row: Row) -> bool {
        let cells = self.measurements(row);
        let units = cells.clone().filter(|cell| is_unit(cell)).count();
        !cells.clone().any(is_number)
            && units > 0
            && 2 * units >= cells.filter(|c| is_word(c)).count()
    }

    /// Whether the row names its columns with numbers: pandas' 0, 1, 2, or years or wavelengths.
    fn is_numbered(&self, at: usize) -> bool {
        let (row, Some(&next)) = (self.sample[at], self.sample.get(at + 1)) else { return false };
        let Some(values) = self.rising(row) else { return false };
        // Under a row of names, a row that happens to count up is data.
        let named = |&above: &Row| self.could_name(above) && self.measurements(above).any(is_word);
        if self.sample[..at].iter().any(named)
            || self.rising(next).is_some_and(|values| even_step(&values).is_some())
        {
            return false;
        }
        let corner = self.grid.cell(row, 0);
        let fractional = |row| self.measurements(row).all(|cell| cell.contains(['.', ',']));
        let (first, count, fractions_below) = (values[0], values.len(), fractional(next));
        let below = self.sample[at + 1..].iter().take(10).filter(|&&row| fractional(row));
        if !is_number(corner) && count >= 3 && below.count() >= 3 {
            return true;
        }
        let Some(step) = even_step(&values) else { return false };
        let years = (1800..2200).contains(&first) && step <= 10;
        ((first, step) == (0, 1) && (corner.is_empty() || fractions_below))
            || (!is_number(corner) && (years || count >= 4 || (first, step, count) == (1, 1, 3)))
    }

    /// The row's numbers, if they are whole and rise.
    fn rising(&self, row: Row) -> Option<Vec<i64>> {
        let numbers = self.measurements(row).filter(|cell| is_number(cell));
        let values: Vec<i64> =
            numbers.map(|cell| cell.parse::<i32>().ok().map(i64::from)).collect::<Option<_>>()?;
        (values.len() > 1 && values.is_sorted_by(|a, b| a < b)).then_some(values)
    }
}

fn even_step(values: &[i64]) -> Option<i64> {
    let step = values[1] - values[0];
    values.windows(2).all(|pair| pair[1] - pair[0] == step).then_some(step)
}
