//! Why a file is refused, and the words for it.

use std::fmt;

use crate::base::error::ErrorCode;
use crate::base::limits::{TABLE_BYTES, TABLE_CELLS, TABLE_COLUMNS};
use crate::base::words::excerpt;

const QUOTE_IT: &str = "quotes around any cell that holds the separator";

/// A cell that a message points to.
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    /// Counted from 1.
    pub line: usize,
    /// Such as `column "mass"` or `column 3`.
    pub column: String,
    /// What it holds.
    pub cell: String,
}

impl fmt::Display for Spot {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        write!(to, "Row {}, {} holds {}", self.line, self.column, excerpt(&self.cell))
    }
}

/// The cells of a numeric column that are no numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct Strays {
    /// The topmost.
    pub first: Spot,
    /// How many there are.
    pub count: usize,
}

impl fmt::Display for Strays {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        write!(to, "{}, which is not a number like the rest", self.first)?;
        if self.count > 1 {
            write!(to, " (the column has {} such cells)", self.count)?;
        }
        Ok(())
    }
}

/// What people take for a table.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it")]
pub enum OtherFile {
    Zip,
    OldWorkbook,
    Compressed,
    Image,
    Pdf,
    Utf32,
    /// The file of a program or library, by its name.
    Saved(&'static str),
    Markup,
    Binary,
}

/// Why a file gives no table. Lines count from 1.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message describes it")]
pub enum TableFault {
    #[error(
        "This file is over the limit of {} MB. Save a sample of its rows, or fewer columns.",
        TABLE_BYTES / 1_000_000
    )]
    TooManyBytes,
    #[error(
        "This table is past the limit of {TABLE_COLUMNS} columns or {TABLE_CELLS} cells. \
         Save a part of it."
    )]
    TooManyCells,
    #[error("{}", .0.advice())]
    Other(OtherFile),
    #[error("This JSON cannot be read: {0}.")]
    BadJson(String),
    #[error(
        "This JSON has no list of records, such as [{{\"x\": 1, \"y\": 2}}, …]. \
         Save it in that form, or as CSV."
    )]
    NoRecords,
    #[error("Row {line} of this ARFF file does not match its attributes. Correct or remove it.")]
    BadArff { line: usize },
    #[error("Option {name} has {}. Give {expected}.", excerpt(.value))]
    BadOption { name: &'static str, value: String, expected: &'static str },
    #[error("The file is empty. Choose one with rows in it.")]
    Empty,
    #[error(
        "The file has no rows of data. It needs a row for each point, below the columns' names."
    )]
    NoData,
    #[error(
        "Row {line}, column {column} opens a quote (\") that is not closed in that row. \
         Close it, remove it, or keep it as a character."
    )]
    OpenQuote { line: usize, column: usize },
    #[error(
        "Row {line} names {names} columns, but the rows from {data_line} on have {width}. \
         Give every column a name, and put {QUOTE_IT}."
    )]
    Misnamed { line: usize, names: usize, data_line: usize, width: usize },
    #[error(
        "Row {} has {cells} cells, but the table has {width} columns: {} holds {}. \
         Leave out the row, or put {QUOTE_IT}.", .last.line, .last.column, excerpt(&.last.cell)
    )]
    LongRow { last: Spot, cells: usize, width: usize },
    #[error(
        "Row {} stops before {}: it has {cells} of {width} cells. \
         Complete the row, or count such cells as missing.", .lacking.line, .lacking.column
    )]
    ShortRow { lacking: Spot, cells: usize, width: usize },
    #[error("{0}. Correct it, or count such cells as missing.")]
    BadCells(Strays),
    #[error(
        "{0}, which could be thousands or decimals, and nothing else in the file tells which. \
         Say whether the decimal mark is a point or a comma."
    )]
    Ambiguous(Spot),
}

impl TableFault {
    /// The row to show with the message.
    pub(crate) fn line(&self) -> Option<usize> {
        match self {
            Self::OpenQuote { line, .. } | Self::Misnamed { line, .. } => Some(*line),
            Self::LongRow { last: spot, .. }
            | Self::ShortRow { lacking: spot, .. }
            | Self::BadCells(Strays { first: spot, .. })
            | Self::Ambiguous(spot) => Some(spot.line),
            _ => None,
        }
    }

    pub(super) fn code(&self) -> ErrorCode {
        match self {
            Self::TooManyBytes | Self::TooManyCells => ErrorCode::TooLarge,
            Self::Other(_) | Self::BadJson(_) | Self::NoRecords => ErrorCode::NotATable,
            Self::BadOption { .. } => ErrorCode::BadOption,
            Self::Empty | Self::NoData => ErrorCode::NoPoints,
            Self::OpenQuote { .. } | Self::BadArff { .. } => ErrorCode::BadTable,
            Self::Misnamed { .. } | Self::LongRow { .. } => ErrorCode::Ragged,
            Self::ShortRow { .. } | Self::BadCells(_) => ErrorCode::BadCell,
            Self::Ambiguous(_) => ErrorCode::AmbiguousNumber,
        }
    }
}

impl OtherFile {
    fn advice(self) -> String {
        const SAVE: &str = "Export the table as CSV from the program that made it";
        let (what, remedy) = match self {
            Self::Zip => (
                "a workbook or an archive",
                "Read .xlsx with readWorkbook; unpack an archive, or save the sheet as CSV",
            ),
            Self::OldWorkbook => {
                ("an .xls or password-protected workbook", "Save the sheet as .xlsx or CSV")
            }
            Self::Compressed => ("a compressed file", "Unpack it, and choose the CSV file inside"),
            Self::Image => {
                ("an image, not a table", "Choose a CSV file, or draw the points with the brush")
            }
            Self::Pdf => {
                ("a PDF", "Copy the table's cells and paste them, or find the data as CSV")
            }
            Self::Utf32 => ("UTF-32 text", "Save it as \"CSV UTF-8\""),
            Self::Saved(name) => (name, SAVE),
            Self::Markup => ("a web page or XML, not a table of rows and columns", SAVE),
            Self::Binary => ("not a text file", SAVE),
        };
        format!("This is {what}. {remedy}.")
    }
}
