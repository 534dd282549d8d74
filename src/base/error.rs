//! What can go wrong, as a stable code and a sentence that names the value and the remedy.

use std::fmt;

use super::mistake::Mistake;

/// The kind of mistake. [`ErrorCode::as_str`] is stable: programs may branch on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorCode {
    /// There are no points.
    NoPoints,
    /// Rows differ in length, or the data does not divide into rows.
    Ragged,
    /// A value is NaN, infinite or not a number at all.
    NotFinite,
    /// A link names an unknown node or has a negative weight, or two nodes share a name.
    BadNetwork,
    /// An option is unknown, or its value is out of range.
    BadOption,
    /// Labels do not match the points, or each other.
    BadLabels,
    /// More clusters were asked for than there are distinct points.
    TooFewPoints,
    /// The input is past one of the [`limits`](crate::limits).
    TooLarge,
    /// The exact computation would not fit in memory.
    OutOfMemory,
    /// An iteration reached its bound without reaching the promised accuracy.
    NotConverged,
    /// A file is something other than a table of text.
    NotATable,
    /// A table's quotes do not pair up.
    BadTable,
    /// A column of numbers has a cell that is not one, or a row stops short.
    BadCell,
    /// A table does not show whether "1.234" has thousands or decimals.
    AmbiguousNumber,
}

impl ErrorCode {
    /// The code as JavaScript sees it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::NoPoints => "no-points",
            Self::Ragged => "ragged",
            Self::NotFinite => "not-finite",
            Self::BadNetwork => "bad-network",
            Self::BadOption => "bad-option",
            Self::BadLabels => "bad-labels",
            Self::TooFewPoints => "too-few-points",
            Self::TooLarge => "too-large",
            Self::OutOfMemory => "out-of-memory",
            Self::NotConverged => "not-converged",
            Self::NotATable => "not-a-table",
            Self::BadTable => "bad-table",
            Self::BadCell => "bad-cell",
            Self::AmbiguousNumber => "ambiguous-number",
        }
    }
}

/// A refusal, in words that can be shown to the user as they are.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    /// The kind of mistake.
    pub code: ErrorCode,
    /// The value at fault, and what to do about it.
    pub message: String,
    /// The same as data.
    pub mistake: Box<Mistake>,
}

impl<Cause: Into<Mistake>> From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        let mistake = Box::new(cause.into());
        Self { code: mistake.code(), message: mistake.to_string(), mistake }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// The result of every operation that takes user input.
pub type Result<T> = std::result::Result<T, Error>;
