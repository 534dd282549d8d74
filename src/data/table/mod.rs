//! Reading a table as people save it.
//!
//! Text becomes a `grid` of cells, split at the `separator` that fits it best. The `layout` tells
//! the names and the data from titles and totals. Each `column` is then read as text, or as
//! numbers in the notation that its `cell`s show. Nothing is skipped without a [`TableNotice`].

mod cell;
mod column;
mod grid;
mod header;
mod layout;
mod separator;
mod tuples;

use serde::{Deserialize, Serialize};

use crate::base::error::{Result, ensure};
use crate::base::limits;
pub use cell::Decimal;
pub use column::{Column, Values};

/// Answers to what a file leaves open. The default is to work them out, or else to refuse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct TableOptions {
    /// Whether the first row of the table holds the columns' names.
    pub header: Option<bool>,
    /// The mark before the decimals, for columns that do not show it themselves.
    pub decimal: Option<Decimal>,
    /// What to do with a stray word among numbers, or a row that stops short.
    pub bad_cells: BadCells,
}

/// What to do with the few cells of a numeric column that are not numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum BadCells {
    /// Stop, naming the first.
    #[default]
    Refuse,
    /// Count them as missing values.
    Missing,
}

/// Something that the reader skipped or assumed.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TableNotice {
    /// The kind of thing, which never changes.
    pub code: &'static str,
    /// What happened, in words for the user.
    pub message: String,
}

/// Columns of equal length.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// The columns, from left to right.
    pub columns: Vec<Column>,
    /// Whether the names came from the file.
    pub header: bool,
    /// What was skipped or assumed.
    pub notices: Vec<TableNotice>,
}

/// Reads CSV, TSV or aligned text.
///
/// ```
/// use spectral_playground::{TableOptions, Values, read_table};
///
/// let table = read_table("fruit;price\npear;1,5\nfig;1.200,25\n", &TableOptions::default())?;
/// assert_eq!(table.columns[1].values, Values::Numbers(vec![1.5, 1200.25]));
/// # Ok::<(), spectral_playground::Error>(())
/// ```
pub fn read_table(text: &str, options: &TableOptions) -> Result<Table> {
    check_table_size(text.len() as f64)?;
    let text = text.trim_start_matches('\u{feff}');
    let unbracketed = tuples::as_csv(text);
    let text = unbracketed.as_deref().unwrap_or(text);
    refuse_other_formats(text)?;
    let separator =
        if unbracketed.is_some() { separator::Separator::Comma } else { separator::choose(text) };
    let grid = grid::Grid::split(text, separator, usize::MAX)?;
    let mut notices = Vec::new();
    if unbracketed.is_some() {
        let message = "The numbers in brackets were read as a point's coordinates.".into();
        notices.push(TableNotice { code: "brackets", message });
    }
    if memchr::memchr_iter(0xef, text.as_bytes()).any(|at| text[at..].starts_with('\u{fffd}')) {
        let message = "Some characters could not be read. Save the file as \"CSV UTF-8\".".into();
        notices.push(TableNotice { code: "encoding", message });
    }
    let layout = layout::Layout::find(&grid, options, &mut notices)?;
    let columns = column::read_all(&layout, options, &mut notices)?;
    Ok(Table { columns, header: layout.names.is_some(), notices })
}

/// Refuses a file by its size, before it is read.
pub(crate) fn check_table_size(bytes: f64) -> Result<()> {
    ensure!(
        bytes <= limits::TABLE_BYTES as f64,
        TooLarge,
        "This file is over the limit of {} MB. Save a sample of its rows, or fewer columns.",
        limits::TABLE_BYTES / 1_000_000
    );
    Ok(())
}

fn refuse_other_formats(text: &str) -> Result<()> {
    let opening: String = text.chars().filter(|c| !c.is_whitespace()).take(1000).collect();
    let controls = opening.bytes().filter(|byte| (1..27).contains(byte)).count();
    ensure!(
        controls * 50 <= opening.len().max(50)
            && opening.matches('\0').count() * 3 <= opening.len(),
        NotATable,
        "This is not a text file. Export the table as CSV from the program that made it."
    );
    let opening = opening.to_ascii_lowercase();
    for (format, starts) in [
        ("JSON", &["{\"", "[{", "[["][..]),
        ("a web page or XML", &["<!", "<?xml", "<html", "<table", "<svg"]),
    ] {
        ensure!(
            !starts.iter().any(|start| opening.starts_with(start)),
            NotATable,
            "This is {format}, not a table of rows and columns. Export the table as CSV."
        );
    }
    Ok(())
}

/// Quotes a user's text in a message, cut to a readable length.
fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}

/// The commonest item, and how often it occurs. The later wins a tie. For short lists only.
fn commonest<T: Copy + PartialEq>(items: &[T]) -> Option<(T, usize)> {
    let counted = items.iter().map(|&item| (item, items.iter().filter(|&&x| x == item).count()));
    counted.max_by_key(|&(_, count)| count)
}
