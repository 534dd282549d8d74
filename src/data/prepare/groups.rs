//! A column read as categories.

use std::collections::HashMap;

use crate::base::check::require;
use crate::base::error::Result;
use crate::base::mistake::ColumnFault;
use crate::data::table::Values;

/// The group of each of some rows.
#[derive(Clone, Debug, PartialEq)]
pub struct Groups {
    /// Each row's place in `names`.
    pub labels: Vec<u32>,
    /// The different values, in order. A missing value is a group of its own, "(missing)".
    pub names: Vec<String>,
}

/// Numbers the different values that a column has in these rows.
pub fn groups(values: &Values, rows: &[u32]) -> Result<Groups> {
    let count = super::row_count(values);
    let inside = rows.iter().all(|&row| (row as usize) < count);
    require(inside && !matches!(values, Values::Vectors { .. }), ColumnFault::NoGroups)?;
    let cell = |&row: &u32| match values {
        _ if super::is_missing(values, row as usize) => "(missing)".into(),
        Values::Text(cells) => cells[row as usize].clone(),
        // Adding zero makes one group of 0 and −0.
        Values::Numbers(values) | Values::Vectors { values, .. } => {
            (values[row as usize] + 0.0).to_string()
        }
    };
    let cells: Vec<String> = rows.iter().map(cell).collect();
    let mut places: HashMap<&str, u32> = cells.iter().map(|cell| (cell.as_str(), 0)).collect();
    let mut keyed: Vec<_> = places.keys().map(|&name| (natural_order(name), name)).collect();
    keyed.sort_by(|((a, x), p), ((b, y), q)| a.cmp(b).then(x.total_cmp(y)).then(p.cmp(q)));
    places.extend(keyed.iter().map(|(_, name)| *name).zip(0..));
    Ok(Groups {
        labels: cells.iter().map(|cell| places[cell.as_str()]).collect(),
        names: keyed.into_iter().map(|(_, name)| name.into()).collect(),
    })
}

/// Puts 2 before 10, and "site 2" before "Site 10".
fn natural_order(name: &str) -> (String, f64) {
    name.parse().map(|number| (String::new(), number)).unwrap_or_else(|_| {
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        (stem.to_lowercase(), name[stem.len()..].parse().unwrap_or(0.0))
    })
}
