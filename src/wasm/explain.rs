//! The steps and the experiments, for the page's workers.

use js_sys::{Array, Object, Reflect};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::boundary::{self, JsPoints};
use super::session::Session;
use crate::Options;
use crate::session::explain::{
    self, Cut, Edges, HeatMaps, Ink, Moment, Pair, Pile, Piles, Probe, Round, Run,
};

/// Makes a struct a plain object with a TypeScript type. Vectors of numbers become typed arrays,
/// and other vectors go through [`list`].
macro_rules! records {
    ($($name:ident { $($field:ident: $type:literal $(via $convert:ident)?),* })*) => {
        #[wasm_bindgen(typescript_custom_section)]
        const RECORDS: &str = concat!($(
            "export interface ", stringify!($name), " { ", $(stringify!($field), ": ", $type, "; ",)* "}\n",
        )*);

        $(impl From<$name> for JsValue {
            fn from(record: $name) -> Self {
                let object = Object::new();
                $(
                    let value = record.$field;
                    $(let value = $convert(value);)?
                    Reflect::set(&object, &stringify!($field).into(), &value.into()).ok();
                )*
                object.into()
            }
        })*
    };
}

records! {
    Edges { ends: "Uint32Array", weights: "Float64Array", thinned: "boolean" }
    Pair { distance: "number", weight: "number" }
    Probe { edges: "Edges", links: "number", degree: "number", reach: "number", pair: "Pair | undefined" }
    HeatMaps {
        order: "Uint32Array", weights: "Float64Array", degrees: "Float64Array",
        laplacian: "Float64Array", diagonal: "Float64Array", sampled: "boolean"
    }
    Pile { point: "number", count: "number" }
    Piles { places: "number", largest: "Pile[]" via list }
    Round { centers: "Float64Array", labels: "Uint8Array", inertia: "number" }
    Run { rounds: "Round[]" via list, settled: "boolean" }
    Moment { time: "number", shades: "Uint8Array", filled: "number", leaked: "number" }
    Ink { moments: "Moment[]" via list, lambda2: "number", complete: "boolean" }
    Cut { sizes: "Uint32Array", normalized: "number", variance: "number" }
}

fn list<T: Into<JsValue>>(items: Vec<T>) -> JsValue {
    items.into_iter().map(Into::<JsValue>::into).collect::<Array>().into()
}

fn read(options: Ts<Options>) -> crate::Result<Options> {
    boundary::options(options)
}

type Answer = Result<JsValue, JsValue>;

#[wasm_bindgen]
impl Session {
    /// The graph's links, or a sample of them.
    #[wasm_bindgen(unchecked_return_type = "Edges")]
    pub fn edges(&mut self, options: Ts<Options>) -> Answer {
        Ok(self.0.edges(&read(options)?)?.into())
    }

    /// A point's links and degree, and how it stands to another.
    #[wasm_bindgen(unchecked_return_type = "Probe")]
    pub fn probe(&mut self, options: Ts<Options>, point: usize, other: Option<usize>) -> Answer {
        Ok(self.0.probe(&read(options)?, point, other)?.into())
    }

    /// W, D and the Laplacian, in input order or sorted by the labels.
    #[wasm_bindgen(js_name = heatMaps, unchecked_return_type = "HeatMaps")]
    pub fn heat_maps(&mut self, options: Ts<Options>, labels: Option<Vec<u32>>) -> Answer {
        Ok(self.0.heat_maps(&read(options)?, labels.as_deref())?.into())
    }

    /// The lowest eigenvectors, before any scaling of rows.
    #[wasm_bindgen(unchecked_return_type = "Float64Array[]")]
    pub fn eigenvectors(&mut self, options: Ts<Options>) -> Answer {
        Ok(list(self.0.eigenvectors(&read(options)?)?))
    }

    /// A random walk from a point.
    #[wasm_bindgen(unchecked_return_type = "Ink")]
    pub fn ink(
        &mut self,
        options: Ts<Options>,
        point: usize,
        labels: &[u32],
        darkest: u8,
    ) -> Answer {
        Ok(self.0.ink(&read(options)?, point, labels, darkest)?.into())
    }

    /// A partition's normalised cut and within-cluster variance.
    #[wasm_bindgen(unchecked_return_type = "Cut")]
    pub fn cut(&mut self, options: Ts<Options>, labels: &[u32]) -> Answer {
        Ok(self.0.cut(&read(options)?, labels)?.into())
    }
}

/// Every round of one start of k-means, with the centres where `plotted` has them.
#[wasm_bindgen(js_name = kmeansSteps, unchecked_return_type = "Run")]
pub fn kmeans_steps(points: &JsPoints, plotted: &JsPoints, k: usize, seed: u32) -> Answer {
    let (points, plotted) = (boundary::points(points)?, boundary::points(plotted)?);
    Ok(explain::kmeans_steps(&points, &plotted, k, seed.into())?.into())
}

/// Where points in the plane coincide.
#[wasm_bindgen(unchecked_return_type = "Piles")]
pub fn piles(points: &JsPoints) -> Answer {
    Ok(explain::piles(&boundary::points(points)?)?.into())
}
