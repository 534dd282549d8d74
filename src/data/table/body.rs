//! What the columns hold further down, which the rows at the top are compared with.

use std::collections::HashSet;

use super::cell::{has_mark, is_missing, is_word, quantity, same_unit, without_flag};
use super::commonest;
use super::grid::{Grid, Row};

/// The rows that show the table's shape. Titles and notes must take up less than half of them.
const SAMPLE_ROWS: usize = 200;
/// The columns that are enough to tell names from data.
const SAMPLE_COLUMNS: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Kind<'a> {
    Numbers {
        unit: &'a str,
    },
    /// Text of which the same few values recur.
    Categories,
    Other,
}

pub struct Body<'a> {
    pub grid: &'a Grid<'a>,
    pub sample: &'a [Row],
    /// The cells in a row of data.
    pub width: usize,
    kinds: Vec<Kind<'a>>,
}

/// How a row's cells compare with the columns that they stand in.
#[derive(Default)]
pub struct Fit {
    /// In columns of numbers: the numbers, those of them with a decimal mark, and the words.
    pub numbers: usize,
    pub fractions: usize,
    pub words: usize,
    /// Words, among numbers or categories, that occur again further down, and those that do not.
    pub familiar: usize,
    pub foreign: usize,
}

impl<'a> Body<'a> {
    pub fn of(grid: &'a Grid, rows: &'a [Row]) -> Self {
        let sample = &rows[..rows.len().min(SAMPLE_ROWS)];
        let widths: Vec<usize> = sample.iter().map(|row| row.width()).collect();
        let several: Vec<usize> = widths.iter().copied().filter(|&width| width > 1).collect();
        let (usual, _) = commonest(&several).or(commonest(&widths)).unwrap_or((1, 0));
        // Separators at the end of every row make no column.
        let even = sample.iter().filter(|row| row.width() == usual);
        let reach = even.clone().map(|&row| grid.reach(row)).max().unwrap_or(usual);
        // Where most rows drop their empty last cells, the names and the other rows agree.
        let is_names = |row: &&Row| row.width() >= usual && grid.cells(**row).all(is_word);
        let shared = |&width: &usize| rows.iter().filter(|row| row.width() == width).count() > 1;
        let named = sample.iter().find(is_names).map(|row| row.width()).filter(shared);
        let width = reach.max(named.unwrap_or(0));

        let lower: Vec<Row> = even.clone().skip(even.count() / 2).copied().collect();
        let kind = |column| kind_of(lower.iter().map(|&row| grid.cell(row, column)));
        Self { grid, sample, width, kinds: (0..width.min(SAMPLE_COLUMNS)).map(kind).collect() }
    }

    pub fn is_numeric(&self, column: usize) -> bool {
        matches!(self.kinds.get(column), Some(Kind::Numbers { .. }))
    }

    pub fn numeric_columns(&self) -> usize {
        (0..self.kinds.len()).filter(|&column| self.is_numeric(column)).count()
    }

    /// The row's cells in the columns of numbers.
    pub fn measurements(&self, row: Row) -> impl Iterator<Item = &str> + Clone {
        let columns = (0..self.kinds.len()).filter(|&column| self.is_numeric(column));
        columns.map(move |column| self.grid.cell(row, column))
    }

    pub fn fit(&self, at: usize) -> Fit {
        let (grid, row, mut fit) = (self.grid, self.sample[at], Fit::default());
        // Names that are repeated further down do not thereby become data.
        let others = self.sample[at + 1..].iter().filter(|&&other| !self.same(row, other));
        let others: Vec<Row> = others.copied().collect();
        for (column, (cell, &kind)) in grid.cells(row).zip(&self.kinds).enumerate() {
            match kind {
                Kind::Other => continue,
                _ if is_missing(cell) => continue,
                Kind::Numbers { unit } if is_amount(cell, unit) => {
                    fit.numbers += 1;
                    fit.fractions += usize::from(has_mark(cell));
                    continue;
                }
                Kind::Numbers { .. } => fit.words += 1,
                Kind::Categories => {}
            }
            let recurs = others.iter().any(|&other| grid.cell(other, column) == cell);
            *if recurs { &mut fit.familiar } else { &mut fit.foreign } += 1;
        }
        fit
    }

    pub fn same(&self, a: Row, b: Row) -> bool {
        self.grid.cells(a).eq(self.grid.cells(b))
    }
}

/// Whether the cell is a number at all, or one with the column's own unit.
fn is_amount(cell: &str, unit: &str) -> bool {
    !is_word(without_flag(cell).unwrap_or(cell))
        || quantity(cell).is_some_and(|(_, own)| same_unit(own, unit))
}

fn kind_of<'a>(cells: impl Iterator<Item = &'a str>) -> Kind<'a> {
    let cells: Vec<&str> = cells.filter(|cell| !is_missing(cell)).collect();
    let units: Vec<&str> = cells.iter().filter_map(|cell| Some(quantity(cell)?.1)).collect();
    let unit = commonest(&units[..units.len().min(9)]).map_or("", |(unit, _)| unit);
    let amounts = cells.iter().filter(|cell| is_amount(cell, unit)).count();
    if amounts > 0 && 2 * amounts >= cells.len() {
        Kind::Numbers { unit }
    } else if cells.len() > 3 && 2 * cells.iter().collect::<HashSet<_>>().len() <= cells.len() {
        Kind::Categories
    } else {
        Kind::Other
    }
}
