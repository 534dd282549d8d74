//! What can be wrong with a network's file, and the words for it.

use crate::base::words::{counted, excerpt};

/// Why a file gives no network. Lines count from 1.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message describes it")]
pub enum NetworkFault {
    #[error("The file is empty. It needs a row for each link.")]
    Empty,
    #[error("This is {0}. Save the network as GML, or as a list of links in CSV.")]
    OtherFormat(&'static str),
    #[error("Line {line} has the weight {}. A weight must be a number, 0 or more.", excerpt(.cell))]
    BadWeight { line: usize, cell: String },
    #[error("Line {line} has a link with an end missing. Name both of its nodes.")]
    MissingEnd { line: usize },
    #[error(
        "Line {line} has {cells} cells, where a link has at most {usual}. Give each link a \
         line of its own, and put quotes around a name that holds the separator."
    )]
    UnevenRow { line: usize, cells: usize, usual: usize },
    #[error(
        "This has {} and {}, so it is no square matrix of numbers. \
         A matrix needs a row and a column for each node.",
        counted(*.rows, "row"), counted(*.columns, "column")
    )]
    NotSquare { rows: usize, columns: usize },
    #[error("Line {line} links the node {}, which the file does not declare.", excerpt(.name))]
    UnknownNode { line: usize, name: String },
    #[error(
        "Line {line} lists the node {} again. Each node needs a name of its own.", excerpt(.name)
    )]
    RepeatedNode { line: usize, name: String },
    #[error(
        "The table of nodes has no row for {} of the network, first for {}. \
         Name the nodes alike in both files.", counted(*.count, "node"), excerpt(.name)
    )]
    NotInTable { name: String, count: usize },
    /// The grammar of GML, Pajek or Matrix Market asks for something else here.
    #[error("Line {line} should have {what}.")]
    Expected { line: usize, what: &'static str },
}
