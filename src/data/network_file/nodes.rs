//! The table of nodes: a row for each, which gives their order and whatever else is known of them.

use super::Attribute;
use super::draft::Draft;
use super::sheet::{Sheet, without_comments};
use crate::base::error::Result;
use crate::base::mistake::NetworkFault;
use crate::data::table::{Row, is_number, unguarded};

pub fn join(draft: &mut Draft, text: &str) -> Result<()> {
    let text = without_comments(text);
    let sheet = Sheet::new(&text, usize::MAX)?;
    let (grid, all) = (&sheet.grid, sheet.rows());
    let (count, width) = (draft.names.len(), sheet.width(all));
    let listed = |column: usize| {
        let mut found = vec![false; count];
        let nodes = all.iter().filter_map(|&row| draft.find(unguarded(grid.cell(row, column))));
        nodes.for_each(|node| found[node as usize] = true);
        found
    };
    let missing = |column: usize| listed(column).iter().filter(|&&found| !found).count();
    let key = (0..width).min_by_key(|&column| missing(column)).unwrap_or(0);
    let unlisted = listed(key).iter().position(|&found| !found);

    // Nodes that have no names yet are the rows, in order.
    let by_place =
        unlisted.is_some() && draft.anonymous && (count..=count + 1).contains(&all.len());
    if let Some(node) = unlisted.filter(|_| !by_place) {
        return Err(NetworkFault::NotInTable {
            name: draft.names[node].clone(),
            count: missing(key),
        }
        .into());
    }
    let corner = grid.cell(all[0], key);
    let has_header = if by_place {
        all.len() > count
    } else {
        draft.find(corner).is_none() && !is_number(corner)
    };
    let rows = &all[usize::from(has_header)..];
    let column =
        |at: usize| rows.iter().map(|&row| grid.cell(row, at).to_string()).collect::<Vec<_>>();
    let key = if by_place {
        draft.adopt(&column(0)).then_some(0)
    } else {
        let order = order_of(draft, &sheet, rows, key)?;
        draft.reorder(&order);
        Some(key)
    };

    for at in (0..width).filter(|&at| Some(at) != key) {
        let heading = Some(grid.cell(all[0], at)).filter(|name| has_header && !name.is_empty());
        let name = heading.map_or(format!("column {}", at + 1), String::from);
        draft.attributes.push(Attribute { name, values: column(at) });
    }
    Ok(())
}

/// The node of each row. Those that the network lacks are added, with no links.
fn order_of(draft: &mut Draft, sheet: &Sheet, rows: &[Row], key: usize) -> Result<Vec<u32>> {
    let mut seen = std::collections::HashSet::new();
    let node_of = |&row: &Row| {
        let (name, line) = (unguarded(sheet.grid.cell(row, key)), row.line());
        if name.is_empty() {
            return Err(
                NetworkFault::Expected { line, what: "a name in the table of nodes" }.into()
            );
        }
        let node = draft.node(name)?;
        if seen.insert(node) {
            Ok(node)
        } else {
            Err(NetworkFault::RepeatedNode { line, name: name.into() }.into())
        }
    };
    rows.iter().map(node_of).collect()
}
