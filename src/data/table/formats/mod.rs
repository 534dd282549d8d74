//! Other ways of writing a table, rewritten as CSV so that one reader serves them all.

mod arff;
mod json;
mod tuples;

use std::borrow::Cow;

use super::cell::{is_number, is_word};
use super::layout::Layout;
use super::notice::Note;
use super::{Attempt, Decimal, TableOptions};
use crate::base::mistake::{OtherFile, TableFault};

/// The lines that show whether whole rows are quoted.
const SAMPLE_LINES: usize = 200;

/// Separated text, with the options completed by whatever its format has settled.
pub struct Csv<'a> {
    pub text: Cow<'a, str>,
    pub options: TableOptions,
    pub notes: Vec<Note>,
}

impl<'a> Csv<'a> {
    pub fn of(text: &'a str, options: &TableOptions) -> Attempt<Self> {
        let mut csv = Self { text: text.into(), options: options.clone(), notes: Vec::new() };
        let opening: String = text.chars().filter(|c| !c.is_whitespace()).take(1000).collect();
        refuse_other_files(&opening)?;
        if let Some(arff) = arff::as_csv(text)? {
            csv.settle(arff.csv, Some(arff.header_row));
            // The options refer to the file's own columns only as long as it is not turned.
            for (name, kind) in arff.kinds.into_iter().filter(|_| !options.transpose) {
                csv.options.kinds.entry(name).or_insert(kind);
            }
        } else if let Some(points) = tuples::as_csv(text) {
            csv.settle(points, None);
            csv.notes.push(Note::Brackets);
        } else if ["{\"", "[{", "[["].iter().any(|start| opening.starts_with(start)) {
            let (records, named) = json::as_csv(text)?;
            csv.settle(records, named.then_some(1));
        } else if let Some(rows) = unquoted_rows(text).filter(|_| options.separator.is_none()) {
            csv.text = rows.into();
            csv.notes.push(Note::QuotedRows);
        }
        Ok(csv)
    }

    fn settle(&mut self, text: String, header_row: Option<usize>) {
        self.text = text.into();
        self.options.separator = Some(",".into());
        self.options.decimal.get_or_insert(Decimal::Point);
        self.options.header_row = self.options.header_row.or(header_row);
    }
}

fn refuse_other_files(opening: &str) -> Attempt<()> {
    let controls = opening.bytes().filter(|byte| (1..27).contains(byte)).count();
    if controls * 50 > opening.len().max(50) || opening.matches('\0').count() * 3 > opening.len() {
        return Err(TableFault::Other(OtherFile::Binary));
    }
    let opening = opening.to_ascii_lowercase();
    if ["<!", "<?xml", "<html", "<table", "<svg"].iter().any(|start| opening.starts_with(start)) {
        return Err(TableFault::Other(OtherFile::Markup));
    }
    Ok(())
}

/// A spreadsheet that opens a CSV with the wrong separator saves each row as one cell, and quotes
/// those that need it.
fn unquoted_rows(text: &str) -> Option<String> {
    let first = text.lines().next()?;
    let separator = [',', ';', '\t'].into_iter().max_by_key(|&c| first.matches(c).count())?;
    let gaps = first.matches(separator).count().max(1);
    let row_in = |line: &str| {
        let inner = line.strip_prefix('"')?.strip_suffix('"')?;
        let is_row = inner.split("\"\"").all(|part| !part.contains('"'))
            && inner.matches(separator).count() >= gaps
            && !is_number(inner);
        is_row.then(|| inner.replace("\"\"", "\""))
    };
    // Titles and footnotes are quoted too, but only at one end of a table.
    let sample: Vec<&str> = text.lines().take(SAMPLE_LINES).collect();
    let (upper, lower) = sample.split_at(sample.len() / 2);
    let has_rows = |lines: &[&str]| lines.iter().any(|line| row_in(line).is_some());
    let is_whole = |line: &&str| {
        line.is_empty() || row_in(line).is_some() || line.matches(separator).count() == gaps
    };
    (first.contains(separator) && has_rows(upper) && has_rows(lower) && sample.iter().all(is_whole))
        .then(|| {
            text.lines().map(|line| row_in(line).unwrap_or_else(|| line.into()) + "\n").collect()
        })
}

/// The table with its rows as columns, and the options with which to read that.
pub fn transposed(layout: &Layout, options: &TableOptions) -> (String, TableOptions) {
    let grid = layout.grid;
    let separator = grid.separator.character().filter(|&c| c != ' ').unwrap_or('\t');
    let mut text = String::new();
    for column in 0..layout.width {
        let name = layout.header().map(|_| layout.heading(column));
        let cells = layout.rows.iter().map(|&row| grid.written(row, column));
        push_row(&mut text, name.into_iter().chain(cells), separator);
    }
    let named = layout.rows.iter().all(|&row| is_word(grid.cell(row, 0)));
    let options = TableOptions {
        separator: Some(separator.into()),
        header_row: named.then_some(1),
        decimal: options.decimal,
        kinds: options.kinds.clone(),
        bad_cells: options.bad_cells,
        ..TableOptions::default()
    };
    (text, options)
}

fn push_row(text: &mut String, cells: impl Iterator<Item = impl AsRef<str>>, separator: char) {
    for (column, cell) in cells.enumerate() {
        let cell = cell.as_ref();
        text.extend((column > 0).then_some(separator));
        if cell.contains([separator, '"', '\r', '\n']) {
            text.extend(["\"", &cell.replace('"', "\"\""), "\""]);
        } else {
            text.push_str(cell);
        }
    }
    text.push('\n');
}
