//! Preparing columns and profiling clusters, for JavaScript.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::boundary::{self, JsPoints};
use super::record::{Answer, Array, Float64Array, Uint32Array, output, records};
use super::session::FlatPoints;
use super::table::{self, JsTable};
use crate::base::check::require;
use crate::base::mistake::ValueFault;
use crate::{Choices, Clustered, Metric};

records! {
    /// The result of `prepare`.
    Prepared from crate::Prepared {
        points: FlatPoints,
        /// Each point's row. The others lack a feature.
        rows: Uint32Array,
        /// The name of each of the points' columns.
        names: Vec<String>,
        /// The places of the table's columns that were used, and of that with the true groups.
        features: Vec<usize>,
        truth: Option<usize>,
        log1p: bool,
        standardize: bool,
        standardize_advised: bool,
        /// The features that answer yes or no with numbers, and were not standardised.
        yes_no: Vec<usize>,
        /// The distance between two rows that differ in one category only.
        category_distance: f64,
        /// The metric to cluster the points with.
        metric: Metric,
        /// The places of the longitude and the latitude.
        map: Option<[usize; 2]>,
    }

    /// The columns that `prepare` would take.
    ChosenColumns { features: Vec<usize>, truth: Option<usize> }

    /// Each row's group, and the groups' names.
    Groups from crate::Groups { labels: Uint32Array, names: Vec<String> }

    /// How far a cluster's mean is from the overall mean, in standard deviations.
    Contrast from crate::Contrast { dimension: usize, deviations: f64 }

    /// What sets one cluster apart, and some of its points.
    ClusterProfile from crate::ClusterProfile {
        contrasts: Array<Contrast>,
        typical: Vec<u32>,
        doubtful: Vec<u32>,
    }

    /// The clusters in the table's own terms.
    Profile from crate::Profile {
        names: Vec<String>,
        is_share: Vec<bool>,
        /// A row of medians or shares for each cluster, and a last one for all the points.
        middles: Float64Array,
        clusters: Array<ClusterProfile>,
    }

    /// The result of `principalComponents`.
    Components from crate::Components {
        /// Each point's place along the first two components: n × 2, row by row.
        scores: Float64Array,
        /// The share of the total variance along each, from 0 to 1.
        shares: [f64; 2],
    }

    /// The result of `crossTable`.
    CrossTable from crate::CrossTable {
        /// The labels that occur in the first labelling, and in the second, ascending.
        rows: Vec<u32>,
        columns: Vec<u32>,
        /// How many points have each pair, row by row.
        counts: Uint32Array,
    }
}

/// Makes points of a table. Without choices, they are what the page would cluster.
#[wasm_bindgen]
pub fn prepare(table: &JsTable, choices: Option<Ts<Choices>>) -> Answer<Prepared> {
    output(&crate::prepare(&table::table(table)?, &boundary::options(choices)?)?.into())
}

/// The default columns, even if they give no points.
#[wasm_bindgen(js_name = defaultColumns)]
pub fn default_columns(table: &JsTable) -> Answer<ChosenColumns> {
    let (features, truth) =
        crate::data::prepare::choose_columns(&table::table(table)?, &Choices::default())?;
    output(&ChosenColumns { features, truth })
}

/// Numbers the different values that a column has in these rows.
#[wasm_bindgen]
pub fn groups(
    #[wasm_bindgen(unchecked_param_type = "Column")] column: &JsValue,
    rows: &[u32],
) -> Answer<Groups> {
    output(&crate::groups(&table::column(column)?.values, rows)?.into())
}

/// Describes clusters of the points from these rows of the features. `space` is what k-means saw.
#[wasm_bindgen]
pub fn profile(
    features: &JsTable,
    choices: Ts<Choices>,
    rows: &[u32],
    labels: &[u32],
    points: &JsPoints,
    space: Option<JsPoints>,
) -> Answer<Profile> {
    let Choices { log1p, metric, .. } = boundary::options(choices)?;
    let (features, given) = (table::table(features)?.columns, boundary::points(points)?);
    let points = &*metric.unwrap_or_default().apply(&given)?;
    let space = space.map(|space| boundary::points(&space)).transpose()?;
    let clustered = Clustered { rows, labels, points, space: space.as_ref().unwrap_or(points) };
    output(&crate::profile(&features.iter().collect::<Vec<_>>(), log1p, clustered)?.into())
}

/// Where the answer is laid out by label, labels cannot be renumbered as they are elsewhere.
fn numbered(labels: &js_sys::Uint32Array) -> crate::Result<Vec<u32>> {
    require(labels.is_instance_of::<js_sys::Uint32Array>(), ValueFault::UntypedLabels)?;
    Ok(labels.to_vec())
}

/// ln(1 + x) of every value.
// Under its own name, the export would clash with the C library's `log1p`.
#[wasm_bindgen(js_name = logOnePlus)]
pub fn log1p(points: &JsPoints) -> Answer<FlatPoints> {
    output(&crate::log1p(&boundary::points(points)?)?.into())
}

/// Gives each column mean 0 and deviation 1, dividing by n − 1. A constant column becomes zeros.
#[wasm_bindgen]
pub fn standardize(points: &JsPoints) -> Answer<FlatPoints> {
    output(&crate::standardize(&boundary::points(points)?).into())
}

/// Whether one column's deviation is over three times another's.
#[wasm_bindgen(js_name = spreadsDiffer)]
pub fn spreads_differ(points: &JsPoints) -> Result<bool, JsValue> {
    Ok(crate::spreads_differ(&boundary::points(points)?))
}

/// The points on their first two principal components.
#[wasm_bindgen(js_name = principalComponents)]
pub fn principal_components(points: &JsPoints) -> Answer<Components> {
    output(&crate::principal_components(&boundary::points(points)?).into())
}

/// Each cluster's median of each column: k × dims, row by row.
#[wasm_bindgen]
pub fn medians(points: &JsPoints, labels: &js_sys::Uint32Array) -> Result<Vec<f64>, JsValue> {
    Ok(crate::medians(&boundary::points(points)?, &numbered(labels)?)?)
}

/// Counts the points with each pair of labels.
#[wasm_bindgen(js_name = crossTable)]
pub fn cross_table(a: &js_sys::Uint32Array, b: &js_sys::Uint32Array) -> Answer<CrossTable> {
    output(&crate::cross_table(&numbered(a)?, &numbered(b)?)?.into())
}

/// The number of different points.
#[wasm_bindgen(js_name = countDistinct)]
pub fn count_distinct(points: &JsPoints) -> Result<usize, JsValue> {
    Ok(boundary::points(points)?.copies().count)
}
