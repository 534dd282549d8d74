//! Reads a network, or either kind of input, from JavaScript.

use js_sys::{Array, Uint32Array};
use wasm_bindgen::prelude::*;

use super::boundary::{self, append, describe, field, length};
use crate::base::check::require;
use crate::base::error::Result;
use crate::base::mistake::ValueFault;
use crate::data::network::Names;
use crate::{Input, Mistake, Network};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Links as three columns. Nodes are named by their place, from 0. */
export interface LinkColumns { source: Uint32Array; target: Uint32Array; weight?: Float64Array }
/** A link by place or by name. Its weight is 1 unless given. */
export type Link = readonly [source: number | string, target: number | string, weight?: number];
/** Undirected, with weights of 0 or more. */
export type Network =
  | { nodes: number | readonly string[]; links: readonly Link[] | LinkColumns }
  | { affinity: readonly ArrayLike<number>[] };
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Network")]
    pub type JsNetwork;
    #[wasm_bindgen(typescript_type = "Points | Network")]
    pub type JsInput;
}

pub fn input(value: &JsInput) -> Result<Input> {
    if ["nodes", "links", "affinity"].iter().any(|name| !field(value, name).is_undefined()) {
        network(value.unchecked_ref()).map(Input::Network)
    } else {
        boundary::points(value.unchecked_ref()).map(Input::Points)
    }
}

pub fn network(value: &JsNetwork) -> Result<Network> {
    let [nodes, links, matrix] = ["nodes", "links", "affinity"].map(|name| field(value, name));
    if !matrix.is_undefined() {
        require(links.is_undefined(), ValueFault::LinksAndAffinity)?;
        return affinity(&matrix);
    }
    let whole = nodes.as_f64().filter(|count| count.fract() == 0.0 && *count >= 0.0);
    let Some(count) = whole.map(|count| count as usize).or(length(&nodes)) else {
        return Err(ValueFault::Nodes { given: describe(&nodes) }.into());
    };
    let listed = length(&links)
        .or(length(&field(&links, "source")))
        .ok_or_else(|| ValueFault::Links { given: describe(&links) })?;
    Network::check_shape(count, listed)?;
    let names = (0..length(&nodes).unwrap_or(0)).map(|at| {
        let name = item(&nodes, at);
        name.as_string().ok_or_else(|| ValueFault::Name { node: at, given: describe(&name) }.into())
    });
    let names = names.collect::<Result<Vec<String>>>()?;
    let reader = Reader { nodes: count, names: Names::new(&names)? };
    let links = if links.is_array() {
        (0..listed).map(|link| reader.row(link, &item(&links, link))).collect()
    } else {
        reader.columns(&links, listed)
    };
    Network::new(count, &links?)
}

fn item(list: &JsValue, at: usize) -> JsValue {
    list.unchecked_ref::<Array>().get(at as u32)
}

fn affinity(matrix: &JsValue) -> Result<Network> {
    let rows = length(matrix).ok_or_else(|| ValueFault::Affinity { given: describe(matrix) })?;
    Network::check_affinity_size(rows)?;
    let mut data = Vec::with_capacity(rows * rows);
    for row in 0..rows {
        let values = item(matrix, row);
        match length(&values).unwrap_or(0) {
            length if length == rows => append(&mut data, &values, rows, rows)?,
            length => return Err(Mistake::NotSquare { rows, row, length }.into()),
        }
    }
    Network::from_affinity(&data.chunks(rows.max(1)).collect::<Vec<_>>())
}

struct Reader<'a> {
    nodes: usize,
    names: Names<'a>,
}

impl Reader<'_> {
    fn row(&self, link: usize, row: &JsValue) -> Result<(u32, u32, f64)> {
        let size = row.dyn_ref::<Array>().map(|row| row.length() as usize).or_else(|| length(row));
        if !matches!(size, Some(2 | 3)) {
            return Err(ValueFault::Link { link, given: describe(row) }.into());
        }
        let weight = if size == Some(3) { weight(link, &item(row, 2))? } else { 1.0 };
        Ok((self.node(link, &item(row, 0))?, self.node(link, &item(row, 1))?, weight))
    }

    fn columns(&self, links: &JsValue, count: usize) -> Result<Vec<(u32, u32, f64)>> {
        let column = |name| -> Result<JsValue> {
            let column = field(links, name);
            require(length(&column) == Some(count), ValueFault::LinkColumn { name, count })?;
            Ok(column)
        };
        let ends = |name| -> Result<Vec<u32>> {
            let column = column(name)?;
            match column.dyn_ref::<Uint32Array>() {
                Some(typed) => Ok(typed.to_vec()),
                None => (0..count).map(|link| self.node(link, &item(&column, link))).collect(),
            }
        };
        let weights = if field(links, "weight").is_null_or_undefined() {
            vec![1.0; count]
        } else {
            let column = column("weight")?;
            match column.dyn_ref::<js_sys::Float64Array>() {
                Some(typed) => typed.to_vec(),
                None => (0..count)
                    .map(|link| weight(link, &item(&column, link)))
                    .collect::<Result<_>>()?,
            }
        };
        let links = ends("source")?.into_iter().zip(ends("target")?).zip(weights);
        Ok(links.map(|((source, target), weight)| (source, target, weight)).collect())
    }

    fn node(&self, link: usize, end: &JsValue) -> Result<u32> {
        match end.as_f64() {
            Some(node) if f64::from(node as u32) == node => Ok(node as u32),
            Some(node) => Err(Mistake::UnknownNode { link, node, nodes: self.nodes }.into()),
            None => match end.as_string() {
                Some(name) => self.names.find(link, &name),
                None => Err(ValueFault::End { link, given: describe(end) }.into()),
            },
        }
    }
}

fn weight(link: usize, value: &JsValue) -> Result<f64> {
    let given = value.as_f64().or(value.is_undefined().then_some(1.0));
    given.ok_or_else(|| ValueFault::Weight { link, given: describe(value) }.into())
}
