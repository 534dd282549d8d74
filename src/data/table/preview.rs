//! The rows that show a person how a file was read, or why it was not.

use serde::Serialize;

use super::layout::Layout;
use crate::base::mistake::TableFault;

const FIRST_ROWS: usize = 8;
const LAST_ROWS: usize = 4;
/// The most rows shown for being something other than data.
const OTHER_ROWS: usize = 100;
const COLUMNS: usize = 30;
const CHARACTERS: usize = 60;

/// What a row of the file was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// The columns' names.
    Names,
    /// A point.
    Data,
    /// A title, comment, footnote or row of units.
    Note,
    /// A sum or statistic of other rows.
    Total,
    /// One of `skip_rows`.
    LeftOut,
}

/// The start of one of the file's rows.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PreviewRow {
    /// Counted from 1.
    pub line: usize,
    /// What it was taken for.
    pub role: Role,
    /// Whether the error is about this row.
    pub faulty: bool,
    /// The first cells, cut short if they are long.
    pub cells: Vec<String>,
}

/// Some of a file's rows, split into cells.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Preview {
    /// As the options name it.
    pub separator: String,
    /// In the file's order.
    pub rows: Vec<PreviewRow>,
    /// For each run of data on consecutive lines: its first row, counted from 0, and that row's line.
    pub runs: Vec<[usize; 2]>,
}

impl Preview {
    pub(super) fn new(layout: &Layout, fault: Option<&TableFault>) -> Self {
        let (grid, faulty_line) = (layout.grid, fault.and_then(TableFault::line));
        let (mut rows, mut data_seen) = (Vec::new(), 0);
        for (&row, &role) in grid.rows.iter().zip(&layout.roles) {
            let faulty = Some(row.line()) == faulty_line;
            data_seen += usize::from(role == Role::Data);
            let shown = match role {
                Role::Data => data_seen <= FIRST_ROWS || data_seen + LAST_ROWS > layout.rows.len(),
                Role::Names => true,
                _ => rows.len() < OTHER_ROWS,
            };
            if shown || faulty {
                let cells = grid.cells(row).take(COLUMNS);
                let cells = cells.map(|cell| cell.chars().take(CHARACTERS).collect()).collect();
                rows.push(PreviewRow { line: row.line(), role, faulty, cells });
            }
        }
        let line = |at: usize| layout.rows[at].line();
        let starts = (0..layout.rows.len()).filter(|&at| at == 0 || line(at) != line(at - 1) + 1);
        let runs = starts.map(|at| [at, line(at)]).collect();
        Self { separator: grid.separator.character().into_iter().collect(), rows, runs }
    }
}
