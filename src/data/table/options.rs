//! What the reader can be told, in place of working it out.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Answers to what a file leaves open. The default is to work them out, or else to refuse.
/// Rows are the file's lines, counted from 1 as an editor and the messages count them.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct TableOptions {
    /// A label of the Encoding Standard, such as `"windows-1250"`.
    pub encoding: Option<String>,
    /// The reader's country, such as `"PL"`, which helps to tell one code page from another.
    pub region: Option<String>,
    /// One ASCII character. A space means any run of spaces, and `""` a single column.
    pub separator: Option<String>,
    /// The mark before the decimals, for columns that do not show it themselves.
    pub decimal: Option<Decimal>,
    /// Whether the first row of the table holds the columns' names.
    pub header: Option<bool>,
    /// The row that holds them. Those above it are set aside.
    pub header_row: Option<usize>,
    /// Rows to leave out.
    pub skip_rows: Vec<usize>,
    /// Rows that are data, although they look like totals or notes.
    pub keep_rows: Vec<usize>,
    /// Whether the file has a column for each point, and a row for each measurement.
    pub transpose: bool,
    /// How to read the columns with these names.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, ColumnKind>"))]
    pub kinds: BTreeMap<String, ColumnKind>,
    /// What to do with a stray word among numbers, or a row that stops short.
    pub bad_cells: BadCells,
    /// What to do with a quote that opens a cell and does not close it.
    pub stray_quotes: StrayQuotes,
}

/// The mark before the decimals. The other of the two may then group thousands.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Decimal {
    /// 1,234.5
    #[serde(rename = ".")]
    Point,
    /// 1.234,5
    #[serde(rename = ",")]
    Comma,
}

impl Decimal {
    pub(super) fn mark(self) -> char {
        if self == Self::Point { '.' } else { ',' }
    }
}

/// How to read a column.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ColumnKind {
    /// As measurements. Cells that are no numbers count as missing.
    Number,
    /// As names or categories, even if they are digits.
    Text,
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

/// What to do with a quote that would swallow the rows after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum StrayQuotes {
    /// Stop, naming the first.
    #[default]
    Refuse,
    /// Keep it as a character of its cell.
    Keep,
}
