//! From a table to points: which columns and rows, in what units. And back: a flat picture of the
//! points, and a profile of each cluster in the table's own terms.

mod choices;
mod coding;
mod components;
mod defaults;
mod groups;
mod medians;
mod profile;
mod rescale;

pub use choices::{Choices, ColumnRef};
use coding::Coding;
pub use components::{Components, principal_components};
pub use groups::{Groups, groups};
pub use medians::medians;
pub use profile::{ClusterProfile, Clustered, Contrast, Profile, profile};
pub use rescale::{log1p, spreads_differ, standardize};

use super::metric::Metric;
use super::points::Points;
use super::table::{Column, Table, Values};
use crate::base::error::Result;
use crate::base::mistake::ColumnFault;

/// A table's rows as points, and what was done to make them.
#[derive(Clone, Debug, PartialEq)]
pub struct Prepared {
    /// One for each of `rows`.
    pub points: Points,
    /// Each point's row. The others lack a feature.
    pub rows: Vec<u32>,
    /// The name of each of the points' columns, such as `mass`, `island = Dream` or `vector[3]`.
    pub names: Vec<String>,
    /// The places of the table's columns that were used.
    pub features: Vec<usize>,
    /// The place of the column with the true groups.
    pub truth: Option<usize>,
    /// Whether the numbers' logarithms were taken.
    pub log1p: bool,
    /// Whether the numbers were standardised.
    pub standardize: bool,
    /// Whether they would be by default.
    pub standardize_advised: bool,
    /// The features that answer yes or no with numbers, and were therefore not standardised.
    pub yes_no: Vec<usize>,
    /// The distance between two rows that differ in one category only.
    pub category_distance: f64,
    /// The metric to cluster the points with.
    pub metric: Metric,
    /// The places of the longitude and the latitude, if every point has them.
    pub map: Option<[usize; 2]>,
}

/// Makes points of a table. With default choices, these are what the playground clusters.
///
/// ```
/// use spectral_playground::{Choices, TableOptions, prepare, read_table};
///
/// let table = read_table("id,x,y\n1,0.5,2\n2,,3\n3,1.5,4\n", &TableOptions::default())?;
/// let prepared = prepare(&table, &Choices::default())?;
/// assert_eq!((prepared.points.data(), &prepared.rows[..]), (&[0.5, 2.0, 1.5, 4.0][..], &[0, 2][..]));
/// # Ok::<(), spectral_playground::Error>(())
/// ```
pub fn prepare(table: &Table, choices: &Choices) -> Result<Prepared> {
    let columns = &table.columns;
    let (features, truth) = choose_columns(table, choices)?;
    let chosen: Vec<&Column> = features.iter().map(|&place| &columns[place]).collect();
    let rows = coding::complete_rows(&chosen)?;
    let mut coding = Coding::of(&chosen, &rows)?;
    if choices.log1p {
        coding.take_logarithms()?;
    }

    let map = defaults::map(columns, &rows);
    let only_map = map.is_some_and(|map| features.iter().all(|place| map.contains(place)));
    let embeddings = defaults::are_embeddings(&chosen, &coding);
    let metric =
        choices.metric.unwrap_or(if embeddings { Metric::Cosine } else { Metric::Euclidean });
    let standardize_advised =
        !only_map && metric == Metric::Euclidean && defaults::needs_standardizing(&coding);
    let standardize = choices.standardize.unwrap_or(standardize_advised);
    let yes_no = coding.yes_no_features().map(|feature| features[feature]).collect();
    let names = coding.names();
    let (points, category_distance) = coding.into_points(standardize);
    Ok(Prepared {
        points,
        rows,
        names,
        features,
        truth,
        log1p: choices.log1p,
        standardize,
        standardize_advised,
        yes_no,
        category_distance,
        metric,
        map,
    })
}

/// The places of the features and of the true groups, as chosen or by default.
pub(crate) fn choose_columns(
    table: &Table,
    choices: &Choices,
) -> Result<(Vec<usize>, Option<usize>)> {
    let columns = &table.columns;
    check_lengths(columns.iter())?;
    let given =
        choices.features.as_ref().map(|given| choices::places(given, columns)).transpose()?;
    let is_free = |place: &usize| given.as_ref().is_none_or(|given| !given.contains(place));
    let truth = match &choices.truth {
        Some(truth) => choices::places(truth.as_slice(), columns)?.pop(),
        None => defaults::truth(table).filter(is_free),
    };
    Ok((given.unwrap_or_else(|| defaults::features(columns, truth)), truth))
}

/// Gives the number of rows. A table that a program made, and not the reader, may be uneven.
fn check_lengths<'a>(mut columns: impl Iterator<Item = &'a Column>) -> Result<usize> {
    let count = columns.next().map_or(0, |column| row_count(&column.values));
    for Column { name, values, .. } in columns {
        let rows = row_count(values);
        if rows != count {
            return Err(ColumnFault::Uneven { name: name.clone(), rows, first: count }.into());
        }
    }
    Ok(count)
}

fn row_count(values: &Values) -> usize {
    match values {
        Values::Numbers(numbers) => numbers.len(),
        Values::Text(cells) => cells.len(),
        Values::Vectors { values, dims } => values.len().checked_div(*dims).unwrap_or(0),
    }
}

fn is_missing(values: &Values, row: usize) -> bool {
    match values {
        Values::Numbers(numbers) => !numbers[row].is_finite(),
        Values::Text(cells) => cells[row].is_empty(),
        Values::Vectors { values, dims } => {
            !values[row * dims..][..*dims].iter().all(|v| v.is_finite())
        }
    }
}
