//! What can be wrong with the shape of a JavaScript value, and the words for it.

use crate::base::error::ErrorCode;

/// A value that Rust's types would have ruled out. `given` shows it, as JSON where that can.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message describes it")]
pub enum ValueFault {
    #[error(
        "Give the points as rows, such as [[1, 2], [3, 4]], \
         or as {{ data, dims }} with a whole number of dims."
    )]
    Points,
    #[error("Row {} is {given}. Give each point as an array, such as [1, 2].", .row + 1)]
    Row { row: usize, given: String },
    #[error("Row {}, column {} is {given}. Give a number there.", .row + 1, .column + 1)]
    Cell { row: usize, column: usize, given: String },

    #[error("The labels are {given}. Give an array.")]
    Labels { given: String },
    #[error("Label {} is {given}. Give a number or a name.", .place + 1)]
    Label { place: usize, given: String },
    #[error("Give the labels as a Uint32Array, as `cluster` returns them.")]
    UntypedLabels,

    #[error("The options are {given}. Give an object, such as {{ k: 2 }}.")]
    Options { given: String },
    #[error("The options: {cause}.")]
    OptionNames { cause: String },
    #[error("Option {path}: {cause}.")]
    OptionValue { path: String, cause: String },

    #[error("The network has both links and an affinity. Give one.")]
    LinksAndAffinity,
    #[error("affinity is {given}. Give an array of rows.")]
    Affinity { given: String },
    #[error("nodes is {given}. Give their number, or an array of names.")]
    Nodes { given: String },
    #[error("Node {} is {given}. Give a string.", .node + 1)]
    Name { node: usize, given: String },
    #[error("links is {given}. Give [[source, target, weight?], …] or {{ source, target }}.")]
    Links { given: String },
    #[error("links.{name} must be as long as links.source, which has {count} values.")]
    LinkColumn { name: &'static str, count: usize },
    #[error("Link {} is {given}. Give [source, target] or [source, target, weight].", .link + 1)]
    Link { link: usize, given: String },
    #[error("An end of link {} is {given}. Give a node.", .link + 1)]
    End { link: usize, given: String },
    #[error("The weight of link {} is {given}. Give a number.", .link + 1)]
    Weight { link: usize, given: String },

    #[error(
        "Give a table as readTable returns it: {{ columns: [{{ name, kind, values }}] }}, \
         with a Float64Array for numbers."
    )]
    Table,
}

impl ValueFault {
    pub(super) fn code(&self) -> ErrorCode {
        use ValueFault::*;
        match self {
            Points => ErrorCode::NoPoints,
            Row { .. } => ErrorCode::Ragged,
            Cell { .. } => ErrorCode::NotFinite,
            Labels { .. } | Label { .. } | UntypedLabels => ErrorCode::BadLabels,
            Options { .. } | OptionNames { .. } | OptionValue { .. } => ErrorCode::BadOption,
            Table => ErrorCode::NotATable,
            _ => ErrorCode::BadNetwork,
        }
    }
}
