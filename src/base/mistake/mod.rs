//! Every way in which input can be wrong, with its data and its wording.
//!
//! A message names the value at fault and a remedy. Rows, columns and links count from 1 there.

mod columns;
mod network_file;
mod table;
mod value;

pub use columns::ColumnFault;
pub use network_file::NetworkFault;
pub use table::{OtherFile, Spot, Strays, TableFault};
pub use value::ValueFault;

use super::error::ErrorCode;
use super::limits::{CLUSTERS, MEMORY};
use super::words::{counted, number};

/// The cause of an [`Error`](crate::Error).
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message describes it")]
pub enum Mistake {
    #[error(transparent)]
    Table(#[from] TableFault),
    #[error(transparent)]
    NetworkFile(#[from] NetworkFault),
    #[error(transparent)]
    Columns(#[from] ColumnFault),
    #[error(transparent)]
    Value(#[from] ValueFault),

    #[error("There are no points. Give at least one row of numbers.")]
    NoPoints,
    #[error("{cells} values do not divide into rows of {dims}. Set dims to the number of columns.")]
    Indivisible { cells: usize, dims: usize },
    #[error("Row {} has {length} values but row 1 has {dims}. Give every row the same columns.", .row + 1)]
    UnevenRow { row: usize, length: usize, dims: usize },
    #[error(
        "Row {}, column {} is {}. Drop that row, or put a finite number there.",
        .row + 1, .column + 1, not_finite(*.value)
    )]
    NotFinite { row: usize, column: usize, value: f64 },
    #[error(
        "Row {} is all zeros, so it has no direction for the cosine metric. \
         Drop that row, or use the Euclidean metric.", .row + 1
    )]
    NoDirection { row: usize },
    #[error("{count} {what} is past the limit of {limit}. {remedy}.")]
    TooMany { count: usize, what: &'static str, limit: usize, remedy: &'static str },

    #[error("The network has no nodes. Give at least one.")]
    NoNodes,
    #[error("Two nodes are called {name:?}. Give each node a name of its own.")]
    RepeatedName { name: String },
    #[error("Link {} names the node {name:?}, which is not in nodes. Add it, or drop the link.", .link + 1)]
    UnknownName { link: usize, name: String },
    #[error(
        "Link {} names node {node}, but the {nodes} nodes are numbered 0 to {}.",
        .link + 1, .nodes - 1
    )]
    UnknownNode { link: usize, node: f64, nodes: usize },
    #[error("Link {} has the weight {weight}. Give a finite weight of 0 or more.", .link + 1)]
    BadWeight { link: usize, weight: f64 },
    #[error(
        "Row {}, column {} of the affinity matrix is {weight}. Give a finite weight of 0 or more.",
        .row + 1, .column + 1
    )]
    BadAffinity { row: usize, column: usize, weight: f64 },
    #[error(
        "The affinity matrix has {} but row {} has {}. It must be square.",
        counted(*.rows, "row"), .row + 1, counted(*.length, "value")
    )]
    NotSquare { rows: usize, row: usize, length: usize },
    #[error("The weights add up to {total:e}. Scale them to a total between 1e-100 and 1e100.")]
    ExtremeWeights { total: f64 },
    #[error("{what} needs points, and this is a network.")]
    NeedsPoints { what: &'static str },
    #[error("{what} needs a network, and these are points.")]
    NeedsNetwork { what: &'static str },

    #[error("{name} is 0. Give a whole number of 1 or more.")]
    ZeroCount { name: &'static str },
    #[error("{name} is {value}, past the limit of {limit}. Lower it.")]
    PastLimit { name: &'static str, value: usize, limit: usize },
    #[error("{name} is {value}. Give a finite number above 0.")]
    NotPositive { name: &'static str, value: f64 },
    #[error("{name} is {value}. Give a number from 0 to {most}.")]
    OutOfRange { name: &'static str, value: f64, most: f64 },
    #[error("k has min {min} and max {max}. Give a min that is at most the max.")]
    EmptyRange { min: usize, max: usize },
    #[error("The graph has both a scale and a gamma. Give only one: gamma = 1/(2·scale²).")]
    ScaleAndGamma,
    #[error("Both nystrom and subsample are set. Choose one approximation, or neither.")]
    TwoApproximations,
    #[error("regularize needs the whole graph. Leave out either it or nystrom.")]
    RegularizedLandmarks,
    #[error("{name} is {size}, too few points for {needed} clusters. Give at least {needed}.")]
    SampleTooSmall { name: &'static str, size: usize, needed: usize },
    #[error("A cut needs two points or nodes. Add another.")]
    NothingToCut,
    #[error("scales is empty. Give some, or leave it out.")]
    NoScales,
    #[error("There is no {what} called \"{name}\". Use one of {}.", .known.join(", "))]
    UnknownChoice { what: &'static str, name: String, known: Vec<&'static str> },
    #[error("There is no point {point}. Give 0 to {}.", .count - 1)]
    NoSuchPoint { point: usize, count: usize },
    #[error("A plot needs {what}: {needed}, not {given}.")]
    BadPlot { what: &'static str, needed: usize, given: usize },
    #[error("This is not a clustering of these points. Pass what cluster returned.")]
    NotAClustering,
    #[error("There is no result to predict from. Call cluster first.")]
    NothingToPredictFrom,
    #[error(
        "The new points have {} but the clustered ones have {dims}. Give the same columns.",
        counted(*.given, "column")
    )]
    OtherColumns { given: usize, dims: usize },

    #[error("There are no labels. Give one for each point.")]
    NoLabels,
    #[error("There are {labels} labels but {others} {what} to match. Give one for each point.")]
    LabelCount { labels: usize, others: usize, what: &'static str },
    #[error("These labels do not fit {count} points. Give each point one, counted from 0.")]
    UnfitLabels { count: usize },
    #[error("One label is {label}. Use labels below {CLUSTERS}.")]
    LargeLabel { label: usize },
    #[error("A table of {rows} by {columns} labels is too large. Use labels with fewer values.")]
    TooManyLabels { rows: usize, columns: usize },
    #[error("k is {k}, but there {}. Lower k, or add points.", only(*.distinct, "distinct point"))]
    TooFewPoints { k: usize, distinct: usize },
    #[error("k is {k}, but there {}. Lower k, or add nodes.", only(*.nodes, "node"))]
    TooFewNodes { k: usize, nodes: usize },

    #[error("{points} rows of {dims} columns {}. Use fewer rows or columns.", too_much())]
    NoRoomForPoints { points: usize, dims: usize },
    #[error("{neighbors} neighbours for each point {}", no_room(&format!("at most {most} neighbours")))]
    NoRoomForNeighbors { neighbors: usize, most: usize },
    #[error(
        "{count} eigenvectors of {points} points {}",
        no_room("fewer clusters and eigenvalues")
    )]
    NoRoomForEigenvectors { count: usize, points: usize },
    #[error(
        "{count} eigenvectors of {nodes} nodes and their links {}. \
         Use fewer links, clusters or eigenvalues.",
        too_much()
    )]
    NoRoomForNetwork { count: usize, nodes: usize },
    #[error("The links of {points} points at this scale {}", no_room(&narrower(*.fitting)))]
    NoRoomForLinks { points: usize, fitting: Option<(&'static str, f64)> },
    #[error("The links of {landmarks} landmarks {}", no_room("at most 10000 landmarks"))]
    NoRoomForLandmarks { landmarks: usize },
    #[error("The memory ran out. Start the engine again, with fewer rows or columns.")]
    MemoryRanOut,
    #[error(
        "The eigenvalues did not reach the promised accuracy. Try another scale, or fewer of them."
    )]
    NotConverged,
}

impl Mistake {
    pub(super) fn code(&self) -> ErrorCode {
        use Mistake::*;
        match self {
            Table(fault) => fault.code(),
            NetworkFile(_) => ErrorCode::BadNetwork,
            Columns(fault) => fault.code(),
            Value(fault) => fault.code(),
            NoPoints | NoNodes => ErrorCode::NoPoints,
            Indivisible { .. }
            | UnevenRow { .. }
            | OtherColumns { .. }
            | NotSquare { .. }
            | BadPlot { .. } => ErrorCode::Ragged,
            BadWeight { weight, .. } | BadAffinity { weight, .. } if weight.is_finite() => {
                ErrorCode::BadNetwork
            }
            NotFinite { .. } | BadWeight { .. } | BadAffinity { .. } => ErrorCode::NotFinite,
            RepeatedName { .. }
            | UnknownName { .. }
            | UnknownNode { .. }
            | ExtremeWeights { .. } => ErrorCode::BadNetwork,
            TooMany { .. } | PastLimit { .. } | TooManyLabels { .. } => ErrorCode::TooLarge,
            NoLabels | LabelCount { .. } | UnfitLabels { .. } | LargeLabel { .. } => {
                ErrorCode::BadLabels
            }
            TooFewPoints { .. } | TooFewNodes { .. } => ErrorCode::TooFewPoints,
            NoRoomForPoints { .. }
            | NoRoomForNeighbors { .. }
            | NoRoomForEigenvectors { .. }
            | NoRoomForNetwork { .. }
            | NoRoomForLinks { .. }
            | NoRoomForLandmarks { .. }
            | MemoryRanOut => ErrorCode::OutOfMemory,
            NotConverged => ErrorCode::NotConverged,
            _ => ErrorCode::BadOption,
        }
    }
}

fn not_finite(value: f64) -> &'static str {
    if value.is_nan() { "NaN" } else { "infinite" }
}

fn only(count: usize, noun: &str) -> String {
    format!("{} only {}", if count == 1 { "is" } else { "are" }, counted(count, noun))
}

fn too_much() -> String {
    format!("would need more memory than there is to use ({} GB at most)", MEMORY / 1e9)
}

fn no_room(remedy: &str) -> String {
    format!("{}. Use {remedy}, or a subsample of 10000 points.", too_much())
}

fn narrower(fitting: Option<(&str, f64)>) -> String {
    match fitting {
        Some((parameter, value)) => format!("a {parameter} of {}, the kNN graph", number(value)),
        None => "the kNN graph".into(),
    }
}
