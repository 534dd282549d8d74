//! Reading tables, for JavaScript. www/table/read.ts decodes the bytes and declares the types.

use js_sys::{Float64Array, JsString};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::boundary;
use crate::{TableNotice, TableOptions, Values};

#[derive(Serialize)]
struct Table {
    columns: Vec<Column>,
    header: bool,
    notices: Vec<TableNotice>,
}

#[derive(Serialize)]
struct Column {
    name: String,
    kind: &'static str,
    #[serde(with = "preserve")]
    values: JsValue,
    identifier: bool,
    #[serde(with = "preserve", skip_serializing_if = "JsValue::is_undefined")]
    written: JsValue,
}

/// A column crosses the boundary as one string, which is far quicker than a cell at a time.
fn strings(cells: Vec<String>) -> JsValue {
    let mut joined = String::new();
    for cell in &cells {
        joined.extend(cell.split('\0'));
        joined.push('\0');
    }
    joined.pop();
    JsString::from(joined).split("\0").into()
}

impl From<crate::Column> for Column {
    fn from(crate::Column { name, values, written, identifier }: crate::Column) -> Self {
        let (kind, values) = match values {
            Values::Numbers(numbers) => ("number", Float64Array::from(&numbers[..]).into()),
            Values::Text(cells) => ("text", strings(cells)),
        };
        Self { name, kind, values, identifier, written: written.map(strings).unwrap_or_default() }
    }
}

/// Reads a table from UTF-8. It takes bytes because a long string is slow to pass.
#[wasm_bindgen(js_name = parseTable, unchecked_return_type = "unknown")]
pub fn parse_table(utf8: &[u8], options: Ts<TableOptions>) -> Result<JsValue, JsValue> {
    let text = str::from_utf8(utf8).map_err(JsError::from)?;
    let table = crate::read_table(text, &boundary::options(options)?)?;
    let columns = table.columns.into_iter().map(Column::from).collect();
    Ok(serde_wasm_bindgen::to_value(&Table {
        columns,
        header: table.header,
        notices: table.notices,
    })?)
}

/// Refuses a file by its size, before it is read.
#[wasm_bindgen(js_name = checkTableSize)]
pub fn check_table_size(bytes: f64) -> Result<(), JsValue> {
    Ok(crate::data::table::check_table_size(bytes)?)
}
