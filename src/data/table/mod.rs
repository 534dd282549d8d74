//! Reading a table as people save it.
//!
//! Bytes are `decode`d, and other `formats` rewritten as CSV. The text becomes a `grid` of cells,
//! split at the `separator` that fits it best. The `layout` tells the names and the data from titles
//! and notes. Each column is then read as text, or as `numbers` in the notation that its `cell`s
//! show, and the numbers give away any `totals`. Every guess can be overruled by an option, and
//! nothing is skipped without a [`TableNotice`].

mod body;
mod cell;
mod column;
mod decode;
mod formats;
mod grid;
mod header;
mod identifier;
mod layout;
mod notation;
mod notice;
mod numbers;
mod options;
mod preview;
mod separator;
mod statistics;
mod totals;

use std::borrow::Cow;

use crate::base::error::Result;
use crate::base::limits;
use crate::base::mistake::TableFault;
pub(super) use cell::{is_missing, is_number, mark_shown, number, unguarded};
pub use column::{Column, Values};
use formats::Csv;
pub(super) use grid::{Grid, Row};
#[cfg(target_arch = "wasm32")]
pub(crate) use identifier::is_identifier;
pub(crate) use identifier::words_of;
use layout::Layout;
use notice::Note;
pub use notice::TableNotice;
pub use options::{BadCells, ColumnKind, Decimal, StrayQuotes, TableOptions};
pub use preview::{Preview, PreviewRow, Role};
pub(super) use separator::Separator;

/// Columns of equal length.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// The columns, from left to right.
    pub columns: Vec<Column>,
    /// Whether the names came from the file.
    pub header: bool,
    /// What stood between the cells: `' '` for any run of spaces, and `None` for a single column.
    pub separator: Option<char>,
    /// The mark that most of the numbers have.
    pub decimal: Decimal,
    /// What was skipped or assumed.
    pub notices: Vec<TableNotice>,
}

/// A table or the reason why there is none, with the lines that it was to be read from.
#[derive(Debug)]
pub struct Reading {
    /// The encoding's name, as the Encoding Standard has it.
    pub encoding: &'static str,
    /// The first and last rows, and any that were set aside or are at fault.
    pub preview: Preview,
    /// What [`read_table`] gives.
    pub table: Result<Table>,
}

/// Reads CSV, TSV, aligned text, ARFF or JSON records.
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
    Ok(read_text(text, options)?.1?)
}

/// Reads a file in any encoding. It fails only where there is nothing to preview.
pub fn read_file(bytes: &[u8], options: &TableOptions) -> Result<Reading> {
    check_table_size(bytes.len() as f64)?;
    let decoded = decode::decode(bytes, options)?;
    let (preview, mut table) = read_text(&decoded.text, options)?;
    let encoding = decoded.encoding.name();
    if let Ok(table) = &mut table {
        table.notices.extend(decoded.guessed.then(|| Note::GuessedEncoding(encoding).into()));
    }
    Ok(Reading { encoding, preview, table: table.map_err(Into::into) })
}

/// A file as text, and a notice if its encoding was guessed.
pub(super) fn text_of_file(bytes: &[u8]) -> Result<(Cow<'_, str>, Option<TableNotice>)> {
    check_table_size(bytes.len() as f64)?;
    let decode::Decoded { text, encoding, guessed } =
        decode::decode(bytes, &TableOptions::default())?;
    Ok((text, guessed.then(|| Note::GuessedEncoding(encoding.name()).into())))
}

/// Refuses a file by its size, before it is read.
pub(crate) fn check_table_size(bytes: f64) -> Result<()> {
    if bytes <= limits::TABLE_BYTES as f64 { Ok(()) } else { Err(TableFault::TooManyBytes.into()) }
}

type Attempt<T> = std::result::Result<T, TableFault>;

fn read_text(text: &str, options: &TableOptions) -> Attempt<(Preview, Attempt<Table>)> {
    let Csv { text, options, mut notes } = Csv::of(text.trim_start_matches('\u{feff}'), options)?;
    if memchr::memmem::find(text.as_bytes(), "\u{fffd}".as_bytes()).is_some() {
        notes.push(Note::Undecodable);
    }
    let grid = Grid::split(&text, separator::choose(&text, &options)?, usize::MAX)?;
    let mut layout = Layout::find(&grid, &options);
    let table = layout.check(&options).and_then(|more| {
        notes.extend(more);
        if options.transpose {
            read_transposed(&layout, &options)
        } else {
            column::read_all(&mut layout, &options)
        }
    });
    let table = table.map(|mut table| {
        let notes = notes.into_iter().chain(layout.notes(&options));
        table.notices.splice(..0, notes.map(TableNotice::from));
        table
    });
    Ok((Preview::new(&layout, table.as_ref().err()), table))
}

fn read_transposed(layout: &Layout, options: &TableOptions) -> Attempt<Table> {
    let (text, options) = formats::transposed(layout, options);
    read_text(&text, &options)?.1
}

/// The commonest item, and how often it occurs. The later wins a tie. For short lists only.
fn commonest<T: Copy + PartialEq>(items: &[T]) -> Option<(T, usize)> {
    let counted = items.iter().map(|&item| (item, items.iter().filter(|&&x| x == item).count()));
    counted.max_by_key(|&(_, count)| count)
}
