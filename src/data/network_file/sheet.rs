//! A network's text as rows of cells.
//!
//! The table reader's own layout would not do here: it looks for numbers and for totals, and a list
//! of links may have no number in it, and end with a node called Max.

use std::borrow::Cow;

use crate::base::error::Result;
use crate::base::mistake::NetworkFault;
use crate::base::words::excerpt;
use crate::data::table::{Decimal, Grid, Row, Separator, TableNotice, mark_shown, number};

const SAMPLE_LINES: usize = 100;

pub struct Sheet<'a> {
    pub grid: Grid<'a>,
    /// Rows above this one are titles.
    top: usize,
}

pub fn value(cell: &str, decimal: Decimal) -> Option<f64> {
    number(cell, decimal).map(|(value, _unit)| value)
}

fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split_inclusive(['\r', '\n'])
}

/// The text with its comment lines emptied, so that the others keep their numbers.
pub fn without_comments(text: &str) -> Cow<'_, str> {
    let is_tag = |rest: &str| rest.starts_with(char::is_alphanumeric);
    let is_remark = |line: &str| line.trim_start().strip_prefix('#').is_some_and(|r| !is_tag(r));
    // In a network of hashtags, "#" opens a name at the other end of a link too.
    let has_tags = lines(text).filter(|line| !is_remark(line)).take(SAMPLE_LINES).any(|line| {
        line.trim_start()
            .match_indices('#')
            .any(|(at, _)| at > 0 && is_tag(&line.trim_start()[at + 1..]))
    });
    let is_comment = |line: &str| {
        let line = line.trim_start();
        is_remark(line)
            || (line.starts_with('#') && !has_tags)
            || ["%", "//", "sep=", "```"].iter().any(|mark| line.starts_with(mark))
    };
    if !lines(text).any(is_comment) {
        return text.into();
    }
    let ending = |line: &str| line.trim_end_matches(['\r', '\n']).len();
    lines(text).map(|line| if is_comment(line) { &line[ending(line)..] } else { line }).collect()
}

/// The first mark that most lines have, or else spaces.
fn separator_of(text: &str) -> Separator {
    let sample: Vec<&str> =
        lines(text).filter(|line| !line.trim().is_empty()).take(SAMPLE_LINES).collect();
    // In "a b 0,5" and in NetworkX's "a b {'weight': 2, 'kind': 1}", a comma separates nothing.
    let is_decimal = |word: &str| !word.ends_with(',') && number(word, Decimal::Comma).is_some();
    let separates = |line: &str, mark: char| {
        let line = line.split_once(" {").map_or(line, |(ends, _)| ends);
        let mut marked = line.split_whitespace().filter(|word| word.contains(mark));
        let decimals = line.split_whitespace().count() > 2 && marked.all(is_decimal);
        line.contains(mark) && !(mark == ',' && decimals)
    };
    let is_common = |&mark: &u8| {
        2 * sample.iter().filter(|line| separates(line, mark.into())).count() >= sample.len()
    };
    b"\t;|,".iter().copied().find(is_common).map_or(Separator::Spaces, Separator::Byte)
}

impl<'a> Sheet<'a> {
    pub fn new(text: &'a str, most_rows: usize) -> Result<Self> {
        let mut sheet = Self::split(text, separator_of(text), most_rows)?;
        let grid = &sheet.grid;
        let is_title = |&&row: &&Row| grid.reach(row) == 1 && grid.cell(row, 0).contains(' ');
        let titles = grid.rows.iter().take_while(is_title).count();
        sheet.top = if titles < grid.rows.len() { titles } else { 0 };
        Ok(sheet)
    }

    pub fn split(text: &'a str, separator: Separator, most_rows: usize) -> Result<Self> {
        let grid = Grid::split(text, separator, most_rows)?;
        if let Some(&(line, _)) = grid.stray_quotes.first() {
            return Err(NetworkFault::Expected {
                line,
                what: "a quote (\") to close the one it opens",
            }
            .into());
        }
        if grid.rows.is_empty() {
            return Err(NetworkFault::Empty.into());
        }
        Ok(Self { grid, top: 0 })
    }

    /// The rows below the titles, of which there is at least one.
    pub fn rows(&self) -> &[Row] {
        &self.grid.rows[self.top..]
    }

    /// The most cells that any of these rows fills.
    pub fn width(&self, rows: &[Row]) -> usize {
        rows.iter().map(|&row| self.grid.reach(row)).max().unwrap_or(0)
    }

    /// Says which rows stand above the `first` that was read, if any.
    pub fn skipped_above(&self, first: Row) -> Option<TableNotice> {
        let above = self.grid.rows.iter().take_while(|row| row.line() < first.line());
        let describe = |&row: &Row| {
            let cells: Vec<&str> = self.grid.filled(row).collect();
            format!("line {} ({})", row.line(), excerpt(&cells.join(" ")))
        };
        let list: Vec<String> = above.take(4).map(describe).collect();
        let message = format!("Not read as data: {}.", list.join(", "));
        (!list.is_empty()).then_some(TableNotice { code: "skipped-rows", message })
    }

    /// The decimal mark that these cells show, or else the one that suits the separator.
    pub fn decimal<'c>(&self, mut cells: impl Iterator<Item = &'c str>) -> Decimal {
        cells.find_map(mark_shown).unwrap_or(self.grid.separator.usual_decimal())
    }
}
