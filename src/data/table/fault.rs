//! Why a file is refused, and the words for it.

use std::fmt;

use crate::base::error::{Error, ErrorCode};
use crate::base::limits;

/// A cell that a message points to.
#[derive(Clone, Debug)]
pub struct Spot {
    pub line: usize,
    /// Such as `column "mass"` or `column 3`.
    pub column: String,
    pub cell: String,
}

impl fmt::Display for Spot {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        write!(to, "Row {}, {} holds {}", self.line, self.column, excerpt(&self.cell))
    }
}

/// The cells of a numeric column that are no numbers.
#[derive(Debug)]
pub struct Strays {
    pub first: Spot,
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
#[derive(Clone, Copy, Debug)]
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

#[derive(Debug)]
pub enum Fault {
    TooManyBytes,
    TooManyCells,
    Other(OtherFile),
    BadJson(String),
    NoRecords,
    BadArff { line: usize },
    BadOption { name: &'static str, value: String, expected: &'static str },
    Empty,
    NoData,
    OpenQuote { line: usize, column: usize },
    Misnamed { line: usize, names: usize, data_line: usize, width: usize },
    LongRow { last: Spot, cells: usize, width: usize },
    ShortRow { lacking: Spot, cells: usize, width: usize },
    BadCells(Strays),
    Ambiguous(Spot),
}

impl Fault {
    /// The row to show with the message.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::OpenQuote { line, .. } | Self::Misnamed { line, .. } => Some(*line),
            Self::LongRow { last: spot, .. }
            | Self::ShortRow { lacking: spot, .. }
            | Self::BadCells(Strays { first: spot, .. })
            | Self::Ambiguous(spot) => Some(spot.line),
            _ => None,
        }
    }

    fn code(&self) -> ErrorCode {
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

    fn message(&self) -> String {
        const QUOTE_IT: &str = "quotes around any cell that holds the separator";
        match self {
            Self::TooManyBytes => format!(
                "This file is over the limit of {} MB. Save a sample of its rows, or fewer columns.",
                limits::TABLE_BYTES / 1_000_000
            ),
            Self::TooManyCells => format!(
                "This table is past the limit of {} columns or {} cells. Save a part of it.",
                limits::TABLE_COLUMNS,
                limits::TABLE_CELLS
            ),
            Self::Other(file) => file.advice(),
            Self::BadJson(cause) => format!("This JSON cannot be read: {cause}."),
            Self::NoRecords => "This JSON has no list of records, such as \
                [{\"x\": 1, \"y\": 2}, …]. Save it in that form, or as CSV."
                .into(),
            Self::BadArff { line } => format!(
                "Row {line} of this ARFF file does not match its attributes. Correct or remove it."
            ),
            Self::BadOption { name, value, expected } => {
                format!("Option {name} has {}. Give {expected}.", excerpt(value))
            }
            Self::Empty => "The file is empty. Choose one with rows in it.".into(),
            Self::NoData => "The file has no rows of data. \
                It needs a row for each point, below the columns' names."
                .into(),
            Self::OpenQuote { line, column } => format!(
                "Row {line}, column {column} opens a quote (\") that is not closed in that row. \
                 Close it, remove it, or keep it as a character."
            ),
            Self::Misnamed { line, names, data_line, width } => format!(
                "Row {line} names {names} columns, but the rows from {data_line} on have {width}. \
                 Give every column a name, and put {QUOTE_IT}."
            ),
            Self::LongRow { last, cells, width } => format!(
                "Row {} has {cells} cells, but the table has {width} columns: {} holds {}. \
                 Leave out the row, or put {QUOTE_IT}.",
                last.line,
                last.column,
                excerpt(&last.cell)
            ),
            Self::ShortRow { lacking, cells, width } => format!(
                "Row {} stops before {}: it has {cells} of {width} cells. \
                 Complete the row, or count such cells as missing.",
                lacking.line, lacking.column
            ),
            Self::BadCells(strays) => {
                format!("{strays}. Correct it, or count such cells as missing.")
            }
            Self::Ambiguous(spot) => format!(
                "{spot}, which could be thousands or decimals, and nothing else in the file tells \
                 which. Say whether the decimal mark is a point or a comma."
            ),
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

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::new(fault.code(), fault.message())
    }
}

/// Quotes a user's text in a message, cut to a readable length.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}
