//! Tables, to and from JavaScript.

use js_sys::JsString;
use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::boundary::{self, field};
use super::record::{Answer, Array, Float64Array, output, records};
use crate::base::error::Result;
use crate::base::mistake::ValueFault;
use crate::{Decimal, Preview, TableNotice, TableOptions, Values};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ columns: Column[]; header?: boolean }")]
    pub type JsTable;
}

/// Cells cross the boundary as one string, which is far quicker than one at a time.
pub struct Strings(Vec<String>);

impl Serialize for Strings {
    fn serialize<S: Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        let mut joined = String::new();
        for cell in &self.0 {
            joined.extend(cell.split('\0'));
            joined.push('\0');
        }
        joined.pop();
        serde_wasm_bindgen::preserve::serialize(&JsString::from(joined).split("\0"), to)
    }
}

/// One column of a table. A missing number is NaN, and missing text is "". Vectors lie row by row.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Column {
    Number {
        #[serde(flatten)]
        base: ColumnBase,
        values: Float64Array,
    },
    Text {
        #[serde(flatten)]
        base: ColumnBase,
        #[tsify(type = "string[]")]
        values: Strings,
    },
    Vector {
        #[serde(flatten)]
        base: ColumnBase,
        values: Float64Array,
        dims: usize,
    },
}

/// What every kind of column has.
#[derive(Serialize, Tsify)]
pub struct ColumnBase {
    /// Never empty, and different from the other columns' names.
    name: String,
    /// Whether it looks like an index or an ID.
    identifier: bool,
    /// What the file has over the column, if that is not the name.
    #[serde(skip_serializing_if = "Option::is_none")]
    heading: Option<String>,
    /// The cells as they were written, where `values` loses some of that: "007", or Namibia's "NA".
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "string[]")]
    written: Option<Strings>,
    /// The same for measurements, such as "1.50", as one text with a line for each cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    digits: Option<String>,
}

impl From<crate::Column> for Column {
    fn from(column: crate::Column) -> Self {
        let crate::Column { name, heading, values, written, digits, identifier } = column;
        let base = ColumnBase { name, identifier, heading, written: written.map(Strings), digits };
        match values {
            Values::Numbers(values) => Self::Number { base, values: values.into() },
            Values::Text(cells) => Self::Text { base, values: Strings(cells) },
            Values::Vectors { values, dims } => Self::Vector { base, values: values.into(), dims },
        }
    }
}

records! {
    /// Columns of equal length.
    Table from crate::Table {
        columns: Array<Column>,
        /// Whether the names came from the file.
        header: bool,
        /// A space stands for any run of spaces, and `null` for a single column.
        separator: Option<char>,
        decimal: Decimal,
        /// What was skipped or assumed.
        notices: Array<TableNotice>,
    }

    /// Why a file gives no table.
    Refusal { code: &'static str, message: String }

    /// A table or else a refusal, with the rows that it was to be read from.
    Reading {
        encoding: &'static str,
        preview: Preview,
        table: Option<Table>,
        refusal: Option<Refusal>,
    }
}

/// Reads a file's bytes. It throws only where there is nothing to preview.
#[wasm_bindgen(js_name = readFile)]
pub fn read_file(bytes: &[u8], options: Ts<TableOptions>) -> Answer<Reading> {
    let crate::Reading { encoding, preview, table } =
        crate::read_file(bytes, &boundary::options(options)?)?;
    let refusal = table.as_ref().err().cloned();
    let refusal =
        refusal.map(|error| Refusal { code: error.code.as_str(), message: error.message });
    output(&Reading { encoding, preview, table: table.ok().map(Table::from), refusal })
}

/// Refuses a file by its size, before it is read.
#[wasm_bindgen(js_name = checkTableSize)]
pub fn check_table_size(bytes: f64) -> std::result::Result<(), JsValue> {
    Ok(crate::data::table::check_table_size(bytes)?)
}

/// As much of a table as `prepare` looks at.
pub fn table(input: &JsTable) -> Result<crate::Table> {
    let columns =
        field(input, "columns").dyn_into::<js_sys::Array>().map_err(|_| ValueFault::Table)?;
    Ok(crate::Table {
        columns: columns.iter().map(|input| column(&input)).collect::<Result<_>>()?,
        header: field(input, "header").as_bool().unwrap_or(true),
        separator: None,
        decimal: Decimal::Point,
        notices: Vec::new(),
    })
}

pub fn column(input: &JsValue) -> Result<crate::Column> {
    let (given, dims) = (field(input, "values"), field(input, "dims").as_f64());
    let values = match (given.dyn_ref::<js_sys::Float64Array>(), dims) {
        (Some(values), Some(dims)) => {
            Values::Vectors { values: values.to_vec(), dims: dims as usize }
        }
        (Some(values), None) => Values::Numbers(values.to_vec()),
        (None, _) if field(input, "kind") == "text" => {
            let cells = given.dyn_ref::<js_sys::Array>().ok_or(ValueFault::Table)?;
            let joined = String::from(cells.join("\0"));
            Values::Text(joined.split('\0').map(String::from).collect())
        }
        (None, _) => return Err(ValueFault::Table.into()),
    };
    let name = field(input, "name").as_string().ok_or(ValueFault::Table)?;
    let identifier = field(input, "identifier").is_truthy();
    Ok(crate::Column { name, heading: None, values, written: None, digits: None, identifier })
}

/// Whether a column that no file was read for looks like an index or an ID.
#[wasm_bindgen(js_name = isIdentifier)]
pub fn is_identifier(
    #[wasm_bindgen(unchecked_param_type = "Column")] input: &JsValue,
    place: usize,
    width: usize,
) -> std::result::Result<bool, JsValue> {
    Ok(crate::data::table::is_identifier(&column(input)?, place, width))
}
