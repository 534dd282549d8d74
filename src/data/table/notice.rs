//! What the reader skipped or assumed, and the words for it.

use serde::Serialize;

use crate::base::mistake::{Spot, Strays};
use crate::base::words::{counted, excerpt};

/// Rows that one notice names. The preview has more of them.
const NAMED_ROWS: usize = 4;

/// Something that the reader skipped or assumed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TableNotice {
    /// The kind of thing, which never changes.
    pub code: &'static str,
    /// What happened, in words for the user.
    pub message: String,
}

/// A row's line, and its cells as one text.
pub type Rows = Vec<(usize, String)>;

pub enum Note {
    GuessedEncoding(&'static str),
    Undecodable,
    Brackets,
    QuotedRows,
    Skipped(Rows),
    LeftOut(Rows),
    Totals(Rows),
    CalledTotal(Rows),
    ShortRows { line: usize, count: usize },
    NumbersOnTop { line: usize, as_names: bool },
    Thousands(Spot),
    Flags(Spot),
    CountedMissing(Strays),
    ReadAsText(Strays),
    UnevenVectors(Spot),
}

impl From<Note> for TableNotice {
    fn from(note: Note) -> Self {
        let (code, message) = match note {
            Note::GuessedEncoding(name) => (
                "guessed-encoding",
                format!(
                    "The file does not name its encoding, and was read as {name}. \
                     If its accents look wrong, choose another."
                ),
            ),
            Note::Undecodable => (
                "encoding",
                "Some characters could not be read. Choose another encoding, \
                 or save the file as \"CSV UTF-8\"."
                    .into(),
            ),
            Note::Brackets => {
                ("brackets", "The numbers in brackets were read as a point's coordinates.".into())
            }
            Note::QuotedRows => {
                ("quoted-rows", "Each row was one quoted cell, and was split into columns.".into())
            }
            Note::Skipped(rows) => ("skipped-rows", format!("Not read as data: {}.", list(&rows))),
            Note::LeftOut(rows) => ("left-out", format!("Left out as asked: {}.", list(&rows))),
            Note::Totals(rows) => (
                "skipped-rows",
                format!("Set aside as a sum or statistic of the other rows: {}.", list(&rows)),
            ),
            Note::CalledTotal(rows) => {
                ("possible-total", format!("Read as data, but perhaps a total: {}.", list(&rows)))
            }
            Note::ShortRows { line, count } => (
                "short-rows",
                format!(
                    "The last cells are absent in {}, first in row {line}, and count as missing.",
                    counted(count, "row")
                ),
            ),
            Note::NumbersOnTop { line, as_names } => {
                let role = if as_names { "the columns' names" } else { "data" };
                ("header", format!("Row {line} could be names or data, and was read as {role}."))
            }
            Note::Thousands(spot) => {
                ("thousands", format!("{spot}: such commas were read as thousands."))
            }
            Note::Flags(spot) => {
                ("flags", format!("{spot}: marks after a number were taken for footnotes."))
            }
            Note::CountedMissing(strays) => {
                ("bad-cells", format!("{strays}. Such cells count as missing."))
            }
            Note::ReadAsText(strays) => {
                ("mixed-column", format!("{strays}. The column was read as text."))
            }
            Note::UnevenVectors(spot) => (
                "uneven-vectors",
                format!(
                    "{spot}, which is not a vector like the first. The column was read as text."
                ),
            ),
        };
        Self { code, message }
    }
}

fn list(rows: &Rows) -> String {
    let named = rows.iter().take(NAMED_ROWS);
    let named: Vec<_> =
        named.map(|(line, text)| format!("row {line} ({})", excerpt(text))).collect();
    match rows.len() - named.len() {
        0 => named.join(", "),
        more => format!("{} and {more} more", named.join(", ")),
    }
}
