//! What can be wrong with a network's file, and the words for it.

use crate::base::error::{Error, ErrorCode};
use crate::base::words::counted;
use crate::data::table::excerpt;

pub enum Fault {
    Empty,
    OtherFormat(&'static str),
    BadWeight {
        line: usize,
        cell: String,
    },
    MissingEnd {
        line: usize,
    },
    UnevenRow {
        line: usize,
        cells: usize,
        usual: usize,
    },
    NotSquare {
        rows: usize,
        columns: usize,
    },
    UnknownNode {
        line: usize,
        name: String,
    },
    RepeatedNode {
        line: usize,
        name: String,
    },
    NotInTable {
        name: String,
        count: usize,
    },
    /// The grammar of GML, Pajek or Matrix Market asks for something else here.
    Expected {
        line: usize,
        what: &'static str,
    },
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        let message = match fault {
            Fault::Empty => "The file is empty. It needs a row for each link.".into(),
            Fault::OtherFormat(name) => {
                format!("This is {name}. Save the network as GML, or as a list of links in CSV.")
            }
            Fault::BadWeight { line, cell } => format!(
                "Line {line} has the weight {}. A weight must be a number, 0 or more.",
                excerpt(&cell)
            ),
            Fault::MissingEnd { line } => {
                format!("Line {line} has a link with an end missing. Name both of its nodes.")
            }
            Fault::UnevenRow { line, cells, usual } => format!(
                "Line {line} has {cells} cells, where a link has at most {usual}. Give each link a \
                 line of its own, and put quotes around a name that holds the separator."
            ),
            Fault::NotSquare { rows, columns } => format!(
                "This has {} and {}, so it is no square matrix of numbers. \
                 A matrix needs a row and a column for each node.",
                counted(rows, "row"),
                counted(columns, "column")
            ),
            Fault::UnknownNode { line, name } => format!(
                "Line {line} links the node {}, which the file does not declare.",
                excerpt(&name)
            ),
            Fault::RepeatedNode { line, name } => format!(
                "Line {line} lists the node {} again. Each node needs a name of its own.",
                excerpt(&name)
            ),
            Fault::NotInTable { name, count } => format!(
                "The table of nodes has no row for {} of the network, first for {}. \
                 Name the nodes alike in both files.",
                counted(count, "node"),
                excerpt(&name)
            ),
            Fault::Expected { line, what } => format!("Line {line} should have {what}."),
        };
        Error::new(ErrorCode::BadNetwork, message)
    }
}
