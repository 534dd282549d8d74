//! What `prepare` can be told, in place of its defaults.

use serde::{Deserialize, Deserializer};

use crate::base::error::Result;
use crate::base::mistake::ColumnFault;
use crate::data::metric::Metric;
use crate::data::table::Column;

/// A column of a table.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged, expecting = "expected a column's name, or its place counted from 0")]
pub enum ColumnRef {
    /// Counted from 0.
    Place(usize),
    /// As the table has it.
    Name(String),
}

/// How to make points of a table. Whatever is left out is chosen from the data.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct Choices {
    /// The columns to cluster: numbers, vectors or categories.
    pub features: Option<Vec<ColumnRef>>,
    /// The column with the true groups. `Some(None)`, or `null`, says that there is none.
    #[serde(deserialize_with = "given")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ColumnRef | null"))]
    pub truth: Option<Option<ColumnRef>>,
    /// Whether to take ln(1 + x) of the numbers first.
    pub log1p: bool,
    /// Whether to give each column of numbers mean 0 and deviation 1.
    pub standardize: Option<bool>,
    /// The metric that the points are meant for.
    pub metric: Option<Metric>,
}

fn given<'de, D: Deserializer<'de>>(
    from: D,
) -> std::result::Result<Option<Option<ColumnRef>>, D::Error> {
    Option::deserialize(from).map(Some)
}

pub fn places(wanted: &[ColumnRef], columns: &[Column]) -> Result<Vec<usize>> {
    let place = |wanted: &ColumnRef| match wanted {
        &ColumnRef::Place(place) if place < columns.len() => Ok(place),
        &ColumnRef::Place(place) => Err(ColumnFault::UnknownPlace { place }.into()),
        ColumnRef::Name(name) => {
            let found = columns.iter().position(|column| column.name == *name);
            found.ok_or_else(|| ColumnFault::UnknownName { name: name.clone() }.into())
        }
    };
    wanted.iter().map(place).collect()
}
