//! Reading each column as numbers or as text, and telling measurements from identifiers.

use std::collections::HashSet;

use super::cell::{Decimal, is_missing, is_missing_text, is_number, number, same_unit};
use super::layout::Layout;
use super::separator::Separator;
use super::{BadCells, TableNotice, TableOptions, commonest, excerpt};
use crate::base::error::{Result, ensure};

/// The cells that settle a column's notation and unit.
const SAMPLE_CELLS: usize = 25;

/// One column of a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// Never empty, and different from the other columns' names.
    pub name: String,
    /// One for each row.
    pub values: Values,
    /// The cells as they were written, if the values lose some of that: "007", or Namibia's "NA".
    pub written: Option<Vec<String>>,
    /// Whether this looks like an index or an ID, which says nothing about the groups.
    pub identifier: bool,
}

/// What a column holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Values {
    /// Finite numbers, with NaN for a missing one.
    Numbers(Vec<f64>),
    /// Text, with "" for a missing value.
    Text(Vec<String>),
}

pub fn read_all(
    layout: &Layout,
    options: &TableOptions,
    notices: &mut Vec<TableNotice>,
) -> Result<Vec<Column>> {
    let sources = Source::all(layout).into_iter();
    let sources: Vec<Source> =
        sources.filter(|s| !s.name().is_empty() || s.cells().any(|c| !c.is_empty())).collect();
    let shown: Vec<Option<Decimal>> = sources.iter().map(Source::decimal_shown).collect();
    let marks = [Decimal::Point, Decimal::Comma].map(|mark| shown.contains(&Some(mark)));
    let usual = options.decimal.or(match marks {
        [true, false] => Some(Decimal::Point),
        [false, true] => Some(Decimal::Comma),
        _ => None,
    });

    let mut taken = HashSet::new();
    let mut columns = Vec::new();
    for (source, shown) in sources.iter().zip(shown) {
        let decimal = match shown.or(usual) {
            Some(decimal) => decimal,
            None => source.assume_decimal(notices)?,
        };
        let numbers = source.numbers(decimal, options.bad_cells, notices)?;
        columns.push(source.finish(numbers, columns.len(), &mut taken));
    }
    Ok(columns)
}

/// A column's cells, before they are read.
struct Source<'a> {
    layout: &'a Layout<'a>,
    index: usize,
    /// Whether any cell has a point or a comma, and whether any is a code such as "007".
    marked: bool,
    coded: bool,
}

impl<'a> Source<'a> {
    fn all(layout: &'a Layout) -> Vec<Self> {
        let blank = |index| Self { layout, index, marked: false, coded: false };
        let mut sources: Vec<Self> = (0..layout.width).map(blank).collect();
        // Row by row, which is the order of the text in memory.
        for &row in &layout.rows {
            for (source, cell) in sources.iter_mut().zip(layout.grid.cells(row)) {
                source.marked = source.marked || has_mark(cell);
                source.coded = source.coded || is_code(cell);
            }
        }
        sources
    }

    fn name(&self) -> &str {
        self.layout.names.as_ref().map_or("", |names| names[self.index])
    }

    fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        self.layout.rows.iter().map(|&row| self.layout.grid.cell(row, self.index))
    }

    /// Such as `row 3, column "mass" holds "heavy"`.
    fn describe(&self, at: usize) -> String {
        let (grid, row) = (self.layout.grid, self.layout.rows[at]);
        let (label, cell) = (self.layout.column_label(self.index), grid.cell(row, self.index));
        format!("Row {}, {label} holds {}", grid.line(row), excerpt(cell))
    }

    fn opens_with_numbers(&self) -> bool {
        let sample = self.cells().filter(|cell| !is_missing(cell)).take(SAMPLE_CELLS);
        2 * sample.clone().filter(|cell| is_number(cell)).count() > sample.count()
    }

    /// The decimal mark of the cells that can be read in only one way, as "1,5" can.
    fn decimal_shown(&self) -> Option<Decimal> {
        if !self.marked || !self.opens_with_numbers() {
            return None;
        }
        let marked = self.cells().filter(|cell| has_mark(cell));
        let votes = marked.filter_map(|cell| {
            match (number(cell, Decimal::Point), number(cell, Decimal::Comma)) {
                (Some(_), None) => Some(Decimal::Point),
                (None, Some(_)) => Some(Decimal::Comma),
                _ => None,
            }
        });
        commonest(&votes.take(SAMPLE_CELLS).collect::<Vec<_>>()).map(|(decimal, _)| decimal)
    }

    /// Where nothing in the file shows the decimal mark, a point is assumed if that is safe.
    fn assume_decimal(&self, notices: &mut Vec<TableNotice>) -> Result<Decimal> {
        if !self.marked || !self.opens_with_numbers() {
            return Ok(Decimal::Point);
        }
        let doubtful = self.cells().enumerate().find(|(_, c)| has_mark(c) && is_number(c));
        let Some((at, cell)) = doubtful else {
            return Ok(Decimal::Point);
        };
        let separator = self.layout.grid.separator;
        // "1.250" beside "980" may be thousands, and so may any "1.250" between semicolons.
        let clearly_decimals = !cell.contains(',')
            && separator != Separator::Semicolon
            && self.cells().all(|cell| has_mark(cell) || !is_number(cell));
        ensure!(
            clearly_decimals || separator == Separator::Comma,
            AmbiguousNumber,
            "{}, which could be thousands or decimals, and nothing else in the file tells which. \
             Say whether the decimal mark is a point or a comma.",
            self.describe(at)
        );
        if cell.contains(',') {
            let message = format!("{}: such commas were read as thousands.", self.describe(at));
            notices.push(TableNotice { code: "thousands", message });
        }
        Ok(Decimal::Point)
    }

    /// The values, or `None` if this is a column of text.
    fn numbers(
        &self,
        decimal: Decimal,
        bad_cells: BadCells,
        notices: &mut Vec<TableNotice>,
    ) -> Result<Option<Vec<f64>>> {
        let sample = self.cells().filter(|cell| !is_missing(cell)).take(SAMPLE_CELLS);
        let units: Vec<&str> = sample.filter_map(|c| Some(number(c, decimal)?.1)).collect();
        let unit = commonest(&units).map_or("", |(unit, _)| unit);

        let rows = self.layout.rows.len();
        let (mut values, mut bad, mut good) = (Vec::with_capacity(rows), Vec::new(), 0);
        for (at, cell) in self.cells().enumerate() {
            let value = number(cell, decimal).filter(|&(_, written)| same_unit(written, unit));
            values.push(value.map_or(f64::NAN, |(value, _)| value));
            if value.is_some() {
                good += 1;
            } else if !is_missing(cell) {
                bad.push(at);
                if 2 * bad.len() > rows {
                    return Ok(None);
                }
            }
        }
        let Some(&first) = bad.first() else { return Ok(Some(values)) };
        if good < bad.len() {
            return Ok(None);
        }

        let others = match bad.len() - 1 {
            0 => String::new(),
            more => format!(" (the column has {} such cells)", more + 1),
        };
        let fault =
            format!("{}, which is not a number like the rest{others}", self.describe(first));
        // Ticket numbers and room codes mix digits and words freely; a few strays are mistakes.
        let strays = (bad.len() <= 2 || 10 * bad.len() <= good) && !is_identifier_name(self.name());
        ensure!(
            !strays || bad_cells == BadCells::Missing,
            BadCell,
            "{fault}. Correct it, or count such cells as missing."
        );
        let as_missing = bad_cells == BadCells::Missing && !is_identifier_name(self.name());
        let (code, outcome) = if as_missing {
            ("bad-cells", "Such cells count as missing")
        } else {
            ("mixed-column", "The column was read as text")
        };
        notices.push(TableNotice { code, message: format!("{fault}. {outcome}.") });
        Ok(as_missing.then_some(values))
    }

    fn finish(
        &self,
        numbers: Option<Vec<f64>>,
        place: usize,
        taken: &mut HashSet<String>,
    ) -> Column {
        let index = place == 0 && self.name().is_empty() && self.layout.names.is_some();
        let base = match self.name() {
            "" if index => "index".to_string(),
            "" => format!("column {}", place + 1),
            name => name.split_whitespace().collect::<Vec<_>>().join(" "),
        };
        let name = if taken.contains(&base) { format!("{base} ({})", place + 1) } else { base };
        let name = (0..).map(|n| name.clone() + &"'".repeat(n)).find(|n| !taken.contains(n));
        let name = name.expect("only finitely many names are taken");
        taken.insert(name.clone());

        let mut identifier = index || is_identifier_name(self.name());
        let (values, lossy) = match numbers {
            Some(numbers) => {
                let is_axis =
                    matches!(self.name(), "x" | "y" | "X" | "Y") && self.layout.width == 2;
                identifier |= self.coded || (place == 0 && !is_axis && counts_rows(&numbers));
                let Layout { grid, rows, .. } = self.layout;
                let mut gaps = rows.iter().zip(&numbers).filter(|(_, value)| value.is_nan());
                let lossy =
                    self.coded || gaps.any(|(&row, _)| !is_missing(grid.cell(row, self.index)));
                (Values::Numbers(numbers), lossy)
            }
            None => {
                let text = self.cells().map(|c| if is_missing_text(c) { "" } else { c });
                let lossy = self.cells().any(|cell| !cell.is_empty() && is_missing_text(cell));
                (Values::Text(text.map(String::from).collect()), lossy)
            }
        };
        let written = lossy.then(|| self.cells().map(String::from).collect());
        Column { name, values, written, identifier }
    }
}

fn has_mark(cell: &str) -> bool {
    cell.bytes().any(|byte| byte == b'.' || byte == b',')
}

fn is_identifier_name(name: &str) -> bool {
    const NAMES: [&str; 11] =
        ["index", "idx", "row", "rowid", "rownames", "#", "no", "no.", "nr", "nr.", "...1"];
    let lower = name.to_ascii_lowercase();
    let mut words = lower.split(|c: char| !c.is_alphanumeric());
    let camel_case = name.strip_suffix("ID").or(name.strip_suffix("Id"));
    // In capitals, NO is nitric oxide.
    (NAMES.contains(&lower.as_str()) && name != "NO")
        || lower.starts_with("unnamed: 0")
        || words.any(|word| matches!(word, "id" | "uuid" | "zip" | "zipcode" | "postcode"))
        || camel_case.is_some_and(|stem| stem.ends_with(|c: char| c.is_ascii_lowercase()))
}

/// Digits that a number cannot keep: a leading zero, or more than a double holds.
fn is_code(cell: &str) -> bool {
    (cell.len() > 15 || (cell.len() > 1 && cell.starts_with('0')))
        && cell.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether nearly every number is one more than the last: rows may be deleted, or lack theirs.
fn counts_rows(numbers: &[f64]) -> bool {
    let known: Vec<f64> = numbers.iter().copied().filter(|number| !number.is_nan()).collect();
    let skips = known.windows(2).filter(|pair| pair[1] != pair[0] + 1.0).count();
    known.len() >= 5 && 10 * skips < known.len()
}
