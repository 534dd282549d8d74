//! JSON records: a list of objects or of rows, one record to a line, or a list inside an object.
//!
//! Values stay as they were written. A nested object gives columns such as `size.width`.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::push_row;
use crate::base::limits;
use crate::base::mistake::TableFault;
use crate::data::table::Attempt;

/// Objects nested deeper than this stay text.
const DEEPEST: usize = 3;

/// An object's fields in their order.
struct Fields<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str("an object")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}

fn parse<'a, T: Deserialize<'a>>(value: &'a RawValue) -> Option<T> {
    serde_json::from_str(value.get()).ok()
}

/// The CSV, and whether its first row has the names.
pub fn as_csv(text: &str) -> Attempt<(String, bool)> {
    let values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    let values: Vec<_> =
        values.collect::<Result<_, _>>().map_err(|error| TableFault::BadJson(error.to_string()))?;
    let records = match values[..] {
        [only] => list_in(only, DEEPEST).ok_or(TableFault::NoRecords)?,
        _ => values,
    };
    let mut csv = String::new();
    if let Some(rows) = records.iter().map(|row| parse(row)).collect::<Option<Vec<Vec<_>>>>() {
        rows.into_iter().for_each(|row| push_row(&mut csv, row.into_iter().map(cell), ','));
        return Ok((csv, false));
    }

    let (mut names, mut places, mut rows) = (Vec::new(), HashMap::new(), Vec::new());
    for &record in &records {
        let mut row = Vec::new();
        for (name, value) in flatten(parse(record).ok_or(TableFault::NoRecords)?, DEEPEST) {
            let place = *places.entry(name).or_insert_with_key(|name| {
                names.push(name.clone());
                names.len() - 1
            });
            row.resize(row.len().max(place + 1), Cow::from(""));
            row[place] = cell(value);
        }
        if names.len().saturating_mul(records.len()) > limits::TABLE_CELLS {
            return Err(TableFault::TooManyCells);
        }
        rows.push(row);
    }
    push_row(&mut csv, names.iter(), ',');
    for row in rows {
        push_row(&mut csv, (0..names.len()).map(|at| row.get(at).map_or("", |cell| cell)), ',');
    }
    Ok((csv, true))
}

/// The value as a list of objects or lists, or else the longest such list among its fields.
fn list_in(value: &RawValue, depth: usize) -> Option<Vec<&RawValue>> {
    if let Some(list) = parse::<Vec<&RawValue>>(value) {
        return list.first()?.get().starts_with(['{', '[']).then_some(list);
    }
    let (Fields(fields), depth) = (parse(value)?, depth.checked_sub(1)?);
    fields.into_iter().filter_map(|(_, field)| list_in(field, depth)).max_by_key(Vec::len)
}

fn flatten(Fields(fields): Fields<'_>, depth: usize) -> Vec<(String, &RawValue)> {
    let mut flat = Vec::new();
    for (name, value) in fields {
        match (depth > 1 && value.get().starts_with('{')).then(|| parse(value)).flatten() {
            Some(inner) => {
                let inner = flatten(inner, depth - 1).into_iter();
                flat.extend(inner.map(|(key, value)| (format!("{name}.{key}"), value)));
            }
            None => flat.push((name, value)),
        }
    }
    flat
}

fn cell(value: &RawValue) -> Cow<'_, str> {
    match value.get() {
        "null" => "".into(),
        text if text.starts_with('"') => parse::<String>(value).map_or(text.into(), Cow::from),
        // A list that is printed over several lines would shift the rows' numbers.
        text if text.contains('\n') => text.lines().map(str::trim).collect::<String>().into(),
        text => text.into(),
    }
}
