//! What `prepare` can be told, in place of its defaults.

use serde::{Deserialize, Deserializer};

use crate::base::error::{Error, ErrorCode, Result};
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
    let place = |wanted: &ColumnRef| {
        let (found, name) = match wanted {
            ColumnRef::Place(at) => (Some(*at).filter(|&at| at < columns.len()), at.to_string()),
            ColumnRef::Name(name) => {
                (columns.iter().position(|c| c.name == *name), format!("{name:?}"))
            }
        };
        let message = || format!("The table has no column {name}. Give a name, or a place from 0.");
        found.ok_or_else(|| Error::new(ErrorCode::BadOption, message()))
    };
    wanted.iter().map(place).collect()
}
