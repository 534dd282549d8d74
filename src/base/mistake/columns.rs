//! Why a table's columns give no points, and the words for it.

use crate::base::error::ErrorCode;

/// What stands in the way of preparing or profiling a table.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message describes it")]
pub enum ColumnFault {
    #[error("The table has no column {name:?}. Give a name, or a place from 0.")]
    UnknownName { name: String },
    #[error("The table has no column {place}. Give a name, or a place from 0.")]
    UnknownPlace { place: usize },
    #[error("Column {name:?} has {rows} rows, but the first has {first}.")]
    Uneven { name: String, rows: usize, first: usize },
    #[error("Choose at least one column of numbers or categories.")]
    NoFeatures,
    #[error("No row has a number in every chosen column. Leave out the emptiest column.")]
    NoCompleteRow,
    #[error("The table has only {rows} rows.")]
    NoSuchRow { rows: usize },
    #[error("Groups need a column of text or numbers, with a cell for each row.")]
    NoGroups,
    #[error(
        "Column {name:?} goes down to −1 or below, where log(1 + x) does not exist. \
         Leave out the logarithm or that column."
    )]
    NoLogarithms { name: String },
    #[error(
        "Row {}, column {} is {value}, and log(1 + x) needs values above -1. \
         Leave out the logarithm or that column.", .row + 1, .column + 1
    )]
    NoLogarithm { row: usize, column: usize, value: f64 },
}

impl ColumnFault {
    pub(super) fn code(&self) -> ErrorCode {
        use ColumnFault::*;
        match self {
            UnknownName { .. } | UnknownPlace { .. } | NoSuchRow { .. } => ErrorCode::BadOption,
            Uneven { .. } => ErrorCode::Ragged,
            NoFeatures | NoCompleteRow => ErrorCode::NoPoints,
            NoGroups => ErrorCode::BadLabels,
            NoLogarithms { .. } | NoLogarithm { .. } => ErrorCode::NotFinite,
        }
    }
}
