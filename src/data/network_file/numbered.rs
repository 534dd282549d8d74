//! Pajek and Matrix Market, which say how many nodes there are and then link them by number.

use super::NetworkFormat;
use super::draft::{Draft, weight};
use super::sheet::{Sheet, without_comments};
use crate::base::error::Result;
use crate::base::mistake::NetworkFault;
use crate::data::table::{Grid, Row, Separator};

/// Two nodes and perhaps a weight. Pajek may go on with a word for how to draw the link.
fn link(draft: &mut Draft, grid: &Grid, row: Row) -> Result<()> {
    let cell = grid.cell(row, 2);
    let is_absent = cell.is_empty() || (cell.len() == 1 && cell.starts_with(char::is_alphabetic));
    let value = if is_absent { 1.0 } else { weight(cell.parse().ok(), cell, row.line())? };
    draft.link([grid.cell(row, 0), grid.cell(row, 1)], value, row.line())
}

/// Pajek's sections: `*Vertices`, then `*Edges` or `*Arcs`, singly or as lists.
pub fn read_pajek(text: &str) -> Result<Draft> {
    let body = without_comments(text);
    let sheet = Sheet::split(&body, Separator::Spaces, usize::MAX)?;
    let grid = &sheet.grid;
    let mut draft = Draft::new(NetworkFormat::Pajek);
    let (mut section, mut labels) = (String::new(), Vec::new());
    for &row in sheet.rows() {
        let (first, line) = (grid.cell(row, 0), row.line());
        let expected = |what| NetworkFault::Expected { line, what };
        if first.starts_with('*') {
            section = first.to_lowercase();
            if section == "*vertices" {
                let count = grid.cell(row, 1).parse().ok().filter(|_| labels.is_empty());
                let count = count.ok_or(expected("the number of vertices, and only once"))?;
                draft = Draft::numbered(NetworkFormat::Pajek, count)?;
                labels = draft.names.clone();
            }
            continue;
        }
        match section.as_str() {
            "*vertices" => {
                let node = draft.find(first).ok_or(expected("the number of a vertex"))?;
                if let Some(label) = grid.filled(row).nth(1) {
                    labels[node as usize] = label.into();
                }
            }
            "*edges" | "*arcs" => link(&mut draft, grid, row)?,
            "*edgeslist" | "*arcslist" => {
                for other in grid.filled(row).skip(1) {
                    draft.link([first, other], 1.0, line)?;
                }
            }
            _ => return Err(expected("*Vertices, *Edges or *Arcs above it").into()),
        }
    }
    if labels != draft.names && !draft.adopt(&labels) {
        draft.attributes.push(super::Attribute { name: "label".into(), values: labels });
    }
    Ok(draft)
}

/// Matrix Market's coordinates: a line of sizes, then a row, a column and perhaps a value on each.
pub fn read_matrix_market(text: &str) -> Result<Draft> {
    let body = without_comments(text);
    let sheet = Sheet::split(&body, Separator::Spaces, usize::MAX)?;
    let (grid, first) = (&sheet.grid, sheet.rows()[0]);
    let sizes: Vec<_> = grid.filled(first).map(str::parse::<usize>).collect();
    let &[Ok(rows), Ok(columns), Ok(entries)] = &sizes[..] else {
        let what = "the numbers of rows, columns and entries, as the coordinate format has";
        return Err(NetworkFault::Expected { line: first.line(), what }.into());
    };
    if rows != columns {
        return Err(NetworkFault::NotSquare { rows, columns }.into());
    }
    if entries != sheet.rows().len() - 1 {
        let what = "the number of entries that follow it. The file may be cut short";
        return Err(NetworkFault::Expected { line: first.line(), what }.into());
    }
    let mut draft = Draft::numbered(NetworkFormat::MatrixMarket, rows)?;
    for &row in &sheet.rows()[1..] {
        link(&mut draft, grid, row)?;
    }
    Ok(draft)
}
