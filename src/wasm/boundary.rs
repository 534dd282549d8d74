//! Turns JavaScript values into checked Rust ones, and errors into `Error`s with a `code`.

use js_sys::{Array, Float64Array, Object, Reflect, Uint32Array};
use serde::de::DeserializeOwned;
use serde::de::value::MapDeserializer;
use wasm_bindgen::prelude::*;

use crate::base::error::{Error, Result};
use crate::base::mistake::ValueFault;
use crate::data::points::Points;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Rows of numbers, or the same row by row in one array. */
export type Points = ArrayLike<number>[] | { data: Float64Array; dims: number };
/** One label for each point. Only which labels are equal matters. */
export type Labels = ArrayLike<number> | ArrayLike<string>;
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Points")]
    pub type JsPoints;
    #[wasm_bindgen(typescript_type = "Labels")]
    pub type JsLabels;
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.message);
        Reflect::set(&thrown, &"code".into(), &error.code.as_str().into()).ok();
        thrown.into()
    }
}

pub fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// The length of an array or a typed array.
pub fn length(value: &JsValue) -> Option<usize> {
    let listed = Array::is_array(value) || js_sys::ArrayBuffer::is_view(value);
    listed.then(|| field(value, "length").as_f64()).flatten().map(|length| length as usize)
}

pub fn describe(value: &JsValue) -> String {
    // JSON would call these null, or have no word for them.
    if value.as_f64().is_some_and(|number| !number.is_finite()) {
        return "not finite".into();
    } else if value.is_bigint() {
        return "a BigInt".into();
    }
    let json = js_sys::JSON::stringify(value).ok().and_then(|text| text.as_string());
    json.map_or_else(|| "missing".into(), |text| text.chars().take(40).collect())
}

/// Appends `count` numbers, which continue rows of `dims`.
pub fn append(data: &mut Vec<f64>, values: &JsValue, count: usize, dims: usize) -> Result<()> {
    let start = data.len();
    if let Some(typed) = values.dyn_ref::<Float64Array>() {
        data.resize(start + count, 0.0);
        typed.copy_to(&mut data[start..]);
        return Ok(());
    }
    for at in 0..count {
        let value = values.unchecked_ref::<Array>().get(at as u32);
        let (row, column) = ((start + at) / dims, (start + at) % dims);
        let fault = || ValueFault::Cell { row, column, given: describe(&value) };
        data.push(value.as_f64().ok_or_else(fault)?);
    }
    Ok(())
}

pub fn points(input: &JsPoints) -> Result<Points> {
    let mut data = Vec::new();
    if let Some(rows) = input.dyn_ref::<Array>() {
        let width = |at: u32| {
            let row = rows.get(at);
            length(&row).ok_or_else(|| ValueFault::Row { row: at as usize, given: describe(&row) })
        };
        let dims = if rows.length() == 0 { 0 } else { width(0)? };
        Points::check_shape((rows.length() as usize).saturating_mul(dims), dims)?;
        for at in 0..rows.length() {
            Points::check_row(at as usize, width(at)?, dims)?;
            append(&mut data, &rows.get(at), dims, dims)?;
        }
        return Points::new(data, dims);
    }
    let (values, dims) = (field(input, "data"), field(input, "dims").as_f64());
    let (Some(count), Some(dims)) = (length(&values), dims.filter(|dims| dims.fract() == 0.0))
    else {
        return Err(ValueFault::Points.into());
    };
    Points::check_shape(count, dims as usize)?;
    append(&mut data, &values, count, dims as usize)?;
    Points::new(data, dims as usize)
}

/// A `Uint32Array` as it is; other labels numbered in order of first appearance.
pub fn labels(input: &JsLabels) -> Result<Vec<u32>> {
    if let Some(typed) = input.dyn_ref::<Uint32Array>() {
        return Ok(typed.to_vec());
    }
    let count = length(input).ok_or_else(|| ValueFault::Labels { given: describe(input) })?;
    let numbers = js_sys::Map::new();
    let number = |at: u32| {
        let label = input.unchecked_ref::<Array>().get(at);
        let valid = label
            .as_f64()
            .map_or_else(|| label.is_string() || label.as_bool().is_some(), f64::is_finite);
        if !valid {
            return Err(ValueFault::Label { place: at as usize, given: describe(&label) }.into());
        }
        Ok(numbers.get(&label).as_f64().map_or_else(
            || numbers.set(&label, &numbers.size().into()).size() - 1,
            |number| number as u32,
        ))
    };
    (0..count as u32).map(number).collect()
}

/// Serde's terms, and what they mean to someone who writes JavaScript.
const PLAIN_WORDS: [(&str, &str); 12] = [
    ("Error: ", ""),
    ("invalid type: ", "got "),
    ("invalid value: ", "got "),
    ("floating point ", ""),
    (".0`", "`"),
    ("unit value", "null"),
    ("there are no fields", "as kind `auto` takes no settings. Choose another kind, or drop it"),
    ("enum Laplacian", "one of `symmetric`, `random-walk`, `unnormalized`"),
    ("enum Metric", "`euclidean` or `cosine`"),
    ("usize", "a positive whole number"),
    ("u64", "a whole number of 0 or more"),
    ("f64", "a number"),
];

/// Reads an options object, which may be left out. A misspelt name is an error that lists the right ones.
pub fn options<T: DeserializeOwned>(input: impl Into<JsValue>) -> Result<T> {
    let input = &input.into();
    if !input.is_object() && !input.is_null_or_undefined() {
        return Err(ValueFault::Options { given: describe(input) }.into());
    }
    // As a map, because a struct would be read by its known names alone.
    let names = if input.is_object() {
        Object::keys(input.unchecked_ref::<Object>())
    } else {
        Array::new()
    };
    let entries = names.iter().filter_map(|name| {
        let name = name.as_string()?;
        let value = field(input, &name);
        (!value.is_undefined()).then(|| (name, serde_wasm_bindgen::Deserializer::from(value)))
    });
    serde_path_to_error::deserialize(MapDeserializer::new(entries)).map_err(|error| {
        let path = error.path().to_string();
        let cause = error.into_inner().to_string();
        let cause = PLAIN_WORDS.iter().fold(cause, |text, (from, to)| text.replace(from, to));
        match path.as_str() {
            "." => ValueFault::OptionNames { cause }.into(),
            _ => ValueFault::OptionValue { path, cause }.into(),
        }
    })
}
