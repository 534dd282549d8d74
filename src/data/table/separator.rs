//! Choosing what separates the cells: whichever gives the most even rows and the most numbers.

use std::borrow::Cow;

use super::cell::is_number;
use super::commonest;
use super::grid::Grid;

const SAMPLE_ROWS: usize = 60;
const SAMPLE_BYTES: usize = 200_000;
/// What the share of numeric cells counts for, beside the share of even rows.
const NUMBERS_WEIGHT: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Separator {
    Tab,
    Semicolon,
    Bar,
    Comma,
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

impl Separator {
    pub fn byte(self) -> u8 {
        match self {
            Tab | WideSpaces | Aligned => b'\t',
            Semicolon => b';',
            Bar => b'|',
            Comma => b',',
            Spaces => b' ',
            // UTF-8 never uses this byte.
            Nothing => 0xff,
        }
    }

    /// Rewrites the text so that [`Self::byte`] alone separates its cells, keeping its lines.
    pub fn normalize(self, text: &str) -> Cow<'_, str> {
        match self {
            Spaces => text.replace('\t', " ").into(),
            WideSpaces => {
                let mut tabbed = String::with_capacity(text.len());
                for line in text.split_inclusive(['\r', '\n']) {
                    for cell in line.split("  ").filter(|cell| !cell.trim().is_empty()) {
                        tabbed.extend([cell.trim(), "\t"]);
                    }
                    tabbed.truncate(tabbed.strip_suffix('\t').unwrap_or(&tabbed).len());
                    tabbed.push_str(&line[line.trim_end_matches(['\r', '\n']).len()..]);
                }
                tabbed.into()
            }
            Aligned => cut_at_gutters(text).into(),
            _ => text.into(),
        }
    }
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

pub fn choose(text: &str) -> Separator {
    // Rows may be several lines long, or lie among empty ones.
    let enough = memchr::memchr2_iter(b'\r', b'\n', text.as_bytes()).nth(8 * SAMPLE_ROWS);
    let end =
        (0..=SAMPLE_BYTES.min(enough.unwrap_or(text.len()))).rfind(|&at| text.is_char_boundary(at));
    let sample = &text[..end.unwrap_or(0)];
    // A quote that the sample cuts short, or that is never closed, must not hide the separator.
    let unquoted = sample.replace('"', "");
    // Between tabs, "1 234" is one number: spaces must then fit better on evenness alone.
    let has_tabs = sample.contains('\t');
    let mut best = (Nothing, 0.0);
    // The earlier wins a tie: commas and spaces also occur inside cells, and tabs hardly ever.
    for separator in [Tab, Semicolon, Bar, Comma, Spaces, WideSpaces, Aligned, Nothing] {
        let weight =
            if matches!(separator, Spaces | Aligned) && has_tabs { 0.0 } else { NUMBERS_WEIGHT };
        let fit = Grid::split(sample, separator, SAMPLE_ROWS)
            .map(|grid| fit(&grid, weight))
            .or_else(|_| {
                Grid::split(&unquoted, separator, SAMPLE_ROWS).map(|g| fit(&g, weight) / 2.0)
            })
            // Too many columns: choosing this separator leads to the message that says so.
            .unwrap_or(0.5);
        if fit > best.1 {
            best = (separator, fit);
        }
    }
    best.0
}

/// How much the grid looks like a table; 0 if not at all.
fn fit(grid: &Grid, numbers_weight: f64) -> f64 {
    let is_split = |width: &usize| *width > 1 || grid.separator == Nothing;
    let widths: Vec<usize> = grid.rows.iter().map(|row| row.width()).filter(is_split).collect();
    let Some((width, even_rows)) = commonest(&widths) else { return 0.0 };
    let rows = grid.rows.iter().filter(|row| row.width() == width);
    let cells = rows.flat_map(|&row| grid.cells(row));
    let numbers = cells.clone().filter(|cell| is_number(cell)).count();
    let plausible = match grid.separator {
        // One column of numbers, which may hold commas or spaces, under at most a name and a title.
        // Under "x,y", though, "1,5" is two numbers.
        Nothing => {
            let has_comma =
                |number| cells.clone().any(|c| c.contains(',') && is_number(c) == number);
            numbers + 2 >= even_rows
                && 2 * numbers >= even_rows
                && !(has_comma(true) && has_comma(false))
        }
        // Spaces also separate the words of prose, and follow commas.
        Spaces | WideSpaces | Aligned => {
            numbers > 0 && cells.filter(|cell| cell.ends_with([',', ';'])).count() * 2 < even_rows
        }
        _ => true,
    };
    if !plausible {
        return 0.0;
    }
    // Rows of unequal length are a fault to report, not a reason to see a single column.
    let evenness = (even_rows + widths.len()) as f64 / (2 * grid.rows.len()) as f64;
    evenness + numbers_weight * numbers as f64 / (even_rows * width) as f64
}
