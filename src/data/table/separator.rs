//! Choosing what separates the cells: whichever gives the most even rows and the most numbers.

use std::borrow::Cow;

use super::cell::{is_number, quantity};
use super::grid::Grid;
use super::{Attempt, Decimal, TableOptions, commonest};
use crate::base::mistake::TableFault;

const SAMPLE_ROWS: usize = 60;
const SAMPLE_BYTES: usize = 200_000;
/// What the share of numeric cells counts for, beside the share of even rows.
const NUMBERS_WEIGHT: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Separator {
    /// One ASCII character.
    Byte(u8),
    /// Any run of tabs, as typed to line the columns up.
    Tabs,
    /// Any run of spaces and tabs.
    Spaces,
    /// Two spaces or more, so that a cell may hold one.
    WideSpaces,
    /// The places where every line has a space, as in what R and pandas print.
    Aligned,
    /// A single column.
    Nothing,
}

use Separator::*;

/// The earlier wins a tie: commas and spaces also occur inside cells, and tabs hardly ever.
const CANDIDATES: [Separator; 9] =
    [Byte(b'\t'), Byte(b';'), Byte(b'|'), Byte(b','), Tabs, Spaces, WideSpaces, Aligned, Nothing];

impl Separator {
    pub fn byte(self) -> u8 {
        match self {
            Byte(byte) => byte,
            Tabs | WideSpaces | Aligned => b'\t',
            Spaces => b' ',
            // UTF-8 never uses this byte.
            Nothing => 0xff,
        }
    }

    pub fn is_spaces(self) -> bool {
        matches!(self, Spaces | WideSpaces | Aligned)
    }

    /// Spreadsheets separate with semicolons where the comma is taken.
    pub fn usual_decimal(self) -> Decimal {
        if self == Byte(b';') { Decimal::Comma } else { Decimal::Point }
    }

    /// The separator as the options name it.
    pub fn character(self) -> Option<char> {
        match self {
            Nothing => None,
            _ if self.is_spaces() => Some(' '),
            _ => Some(self.byte().into()),
        }
    }

    /// Rewrites the text so that [`Self::byte`] alone separates its cells, keeping its lines.
    pub fn normalize(self, text: &str) -> Cow<'_, str> {
        match self {
            Spaces => text.replace('\t', " ").into(),
            Tabs => cut_at_runs(text, "\t").into(),
            WideSpaces => cut_at_runs(text, "  ").into(),
            Aligned => cut_at_gutters(text).into(),
            Byte(_) | Nothing => text.into(),
        }
    }
}

/// Puts one tab for each run of `gap`s within a line.
fn cut_at_runs(text: &str, gap: &str) -> String {
    let mut tabbed = String::with_capacity(text.len());
    for line in text.split_inclusive(['\r', '\n']) {
        for cell in line.split(gap).filter(|cell| !cell.trim().is_empty()) {
            tabbed.extend([cell.trim(), "\t"]);
        }
        tabbed.truncate(tabbed.strip_suffix('\t').unwrap_or(&tabbed).len());
        tabbed.push_str(&line[line.trim_end_matches(['\r', '\n']).len()..]);
    }
    tabbed
}

/// Puts a tab where each column ends, in the lines that have the usual length.
fn cut_at_gutters(text: &str) -> String {
    let lines = text.split_inclusive(['\r', '\n']);
    let length = |line: &str| line.trim_end_matches(['\r', '\n']).chars().count();
    let lengths = lines.clone().map(length).filter(|&length| length > 0).take(SAMPLE_ROWS);
    let usual = commonest(&lengths.collect::<Vec<_>>()).map_or(0, |(length, _)| length);
    let mut used = vec![false; usual];
    for line in lines.clone().filter(|line| length(line) == usual) {
        used.iter_mut().zip(line.chars()).for_each(|(used, c)| *used |= c != ' ');
    }
    let mut tabbed = String::with_capacity(text.len());
    for line in lines {
        let fits = length(line) == usual;
        let ends_column = |at: usize| fits && (1..usual).contains(&at) && used[at - 1] && !used[at];
        tabbed
            .extend(line.chars().enumerate().map(|(at, c)| if ends_column(at) { '\t' } else { c }));
    }
    tabbed
}

pub fn choose(text: &str, options: &TableOptions) -> Attempt<Separator> {
    let candidates: &[Separator] = match options.separator.as_deref().map(str::as_bytes) {
        None => &CANDIDATES,
        Some(b" ") => &[Spaces, WideSpaces, Aligned],
        Some(b"") => return Ok(Nothing),
        Some(&[byte]) if !b"\"\r\n".contains(&byte) => return Ok(Byte(byte)),
        Some(_) => {
            let (value, expected) =
                (options.separator.clone().unwrap_or_default(), "one character");
            return Err(TableFault::BadOption { name: "separator", value, expected });
        }
    };
    let sample = sample(text, options.header_row.unwrap_or(1));
    // Between tabs, "1 234" is one number: spaces must then fit better on evenness alone.
    let has_tabs =
        sample.contains('\t') && sample.split(['\t', '\r', '\n']).any(|c| is_number(c.trim()));
    let mut best = (if options.separator.is_some() { Spaces } else { Nothing }, 0.0);
    for &separator in candidates {
        let weight = if separator.is_spaces() && has_tabs { 0.0 } else { NUMBERS_WEIGHT };
        // Too many columns: choosing this separator leads to the message that says so.
        let fit = Grid::split(sample, separator, SAMPLE_ROWS).map_or(0.5, |g| fit(&g, weight));
        if fit > best.1 {
            best = (separator, fit);
        }
    }
    Ok(best.0)
}

/// Whole lines from `first_line` on. Rows may be several lines long, or lie among empty ones.
fn sample(text: &str, first_line: usize) -> &str {
    let above = text.split_inclusive('\n').take(first_line.saturating_sub(1));
    let text = &text[above.map(str::len).sum()..];
    let mut ends = memchr::memchr2_iter(b'\r', b'\n', text.as_bytes()).enumerate();
    let end =
        ends.find(|&(count, at)| count >= 8 * SAMPLE_ROWS || (count > 5 && at > SAMPLE_BYTES));
    end.map_or(text, |(_, at)| &text[..at])
}

/// How much the grid looks like a table; 0 if not at all.
fn fit(grid: &Grid, numbers_weight: f64) -> f64 {
    let is_split = |width: &usize| *width > 1 || grid.separator == Nothing;
    let widths: Vec<usize> = grid.rows.iter().map(|row| row.width()).filter(is_split).collect();
    let Some((width, even_rows)) = commonest(&widths) else { return 0.0 };
    let rows = grid.rows.iter().filter(|row| row.width() == width);
    let cells = rows.flat_map(|&row| grid.cells(row));
    let count = |test: &dyn Fn(&str) -> bool| cells.clone().filter(|cell| test(cell)).count();
    // Amounts count with their unit, if they share it: "1 a" over "2 b" is two columns.
    let unit = cells.clone().next_back().and_then(quantity).map(|(_, unit)| unit);
    let numbers =
        count(&|cell| is_number(cell) || quantity(cell).is_some_and(|q| Some(q.1) == unit));
    let plausible = match grid.separator {
        // One column of numbers, which may hold commas or spaces, under at most a name and a title.
        // Under "x,y", though, "1,5" is two numbers.
        Nothing => {
            let has_comma = |number| count(&|c| c.contains(',') && is_number(c) == number) > 0;
            let named_apart = count(&|cell| cell.contains(' ') && quantity(cell).is_none()) > 0;
            numbers + 2 >= even_rows
                && 2 * numbers >= even_rows
                && !(has_comma(true) && has_comma(false))
                && !(named_apart && count(&is_number) == 0)
        }
        // Spaces also separate the words of prose, and follow commas.
        Spaces | WideSpaces | Aligned => {
            numbers > 0 && 2 * count(&|cell| cell.ends_with([',', ';'])) < even_rows
        }
        Byte(_) | Tabs => true,
    };
    let is_often = |own, other| 2 * count(&|c| c.contains(own) && !c.contains(other)) > even_rows;
    let cuts_vectors = is_often('[', ']') && is_often(']', '[');
    if !plausible || cuts_vectors {
        return 0.0;
    }
    // Rows of unequal length are a fault to report, not a reason to see a single column.
    let evenness = (even_rows + widths.len()) as f64 / (2 * grid.rows.len()) as f64;
    evenness + numbers_weight * numbers as f64 / (even_rows * width) as f64
}
