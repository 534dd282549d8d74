//! What is chosen when the user chooses nothing.

use std::collections::HashSet;

use super::coding::{Coding, Kind};
use super::rescale::differ_widely;
use super::{is_missing, row_count};
use crate::base::{limits, median};
use crate::data::table::{Column, Table, Values, words_of};

/// The most different values in a column that counts as categories without being named so.
const MOST_CATEGORIES: usize = 20;
/// From this many columns on, it is no accident if most of them have the same range.
const MANY_COLUMNS: usize = 8;
/// The fewest dimensions in which text and images are commonly embedded.
const EMBEDDING_DIMENSIONS: usize = 50;

/// The column that is named like a label, or in a file without names, looks like one.
pub fn truth(Table { columns, header, .. }: &Table) -> Option<usize> {
    const NAMES: [&str; 11] = [
        "truth", "label", "labels", "class", "species", "variety", "cluster", "group", "target",
        "category", "type",
    ];
    let is_named = |column: &Column| match &words_of(&column.name)[..] {
        [name] => NAMES.contains(&name.as_str()),
        [first, last] => first == "true" || last == "label" || last == "truth",
        _ => false,
    };
    let own = own_columns(columns);
    if *header {
        let mut named = own.into_iter().filter(|&place| is_named(&columns[place]));
        return named.find(|&place| has_groups(&columns[place].values, limits::CLUSTERS));
    }
    // Public data sets put the class last or first, and often sort by it.
    let stands_out = |&&place: &&usize| {
        let mut others = own.iter().filter(|&&other| other != place).map(|&other| &columns[other]);
        let alone = own.len() > 2 && !others.any(is_category);
        let by_kind = match &columns[place].values {
            Values::Numbers(numbers) => {
                let runs = numbers.chunk_by(|a, b| a == b).count();
                let sorted = own.len() > 2 && runs <= MOST_CATEGORIES && 5 * runs <= numbers.len();
                numbers.iter().all(|number| number.fract() == 0.0) && (sorted || alone)
            }
            _ => own.iter().filter(|&&at| is_text_category(&columns[at])).count() == 1,
        };
        by_kind && is_category(&columns[place])
    };
    [own.last(), own.first()].into_iter().flatten().find(stands_out).copied()
}

/// A column of vectors; or else every measurement, and the categories too if they are the greater
/// part of the table.
pub fn features(columns: &[Column], truth: Option<usize>) -> Vec<usize> {
    let own = own_columns(columns).into_iter().filter(|&place| Some(place) != truth);
    let of_kind = |test: fn(&Column) -> bool| own.clone().filter(move |&at| test(&columns[at]));
    if let Some(vectors) = of_kind(|c| matches!(c.values, Values::Vectors { .. })).next() {
        return vec![vectors];
    }
    let numbers = of_kind(|column| matches!(column.values, Values::Numbers(_)));
    let mut features = without_emptiest(columns, numbers.collect());
    let categories = of_kind(is_text_category);
    if categories.clone().count() > features.len() {
        features.extend(categories);
    }
    features.sort_unstable();
    features
}

/// Takes the fullest columns first, and none that would leave half of the rows or fewer.
fn without_emptiest(columns: &[Column], mut places: Vec<usize>) -> Vec<usize> {
    let count = columns.first().map_or(0, |column| row_count(&column.values));
    let gaps =
        |place: usize| (0..count).filter(move |&row| is_missing(&columns[place].values, row));
    places.sort_by_cached_key(|&place| gaps(place).count());
    let (mut dropped, mut left) = (vec![false; count], count);
    places.retain(|&place| {
        let after = left - gaps(place).filter(|&row| !dropped[row]).count();
        if 2 * after > count {
            gaps(place).for_each(|row| dropped[row] = true);
            left = after;
        }
        2 * after > count
    });
    places
}

/// The places of the columns that are neither IDs nor the results in an earlier export.
fn own_columns(columns: &[Column]) -> Vec<usize> {
    let results = columns.windows(2).position(|c| c[0].name == "kmeans" && c[1].name == "spectral");
    let is_result = |place: usize, name: &str| {
        let starts = ["kmeans", "spectral", "embedding_", "value_"];
        results.is_some_and(|first| place >= first) && starts.iter().any(|s| name.starts_with(s))
    };
    let own =
        columns.iter().enumerate().filter(|(at, c)| !c.identifier && !is_result(*at, &c.name));
    own.map(|(place, _)| place).collect()
}

fn is_category(column: &Column) -> bool {
    has_groups(&column.values, MOST_CATEGORIES.min(row_count(&column.values) / 2))
}

fn is_text_category(column: &Column) -> bool {
    matches!(column.values, Values::Text(_)) && is_category(column)
}

/// Whether the column has from two to `most` different values.
fn has_groups(values: &Values, most: usize) -> bool {
    fn few<T: std::hash::Hash + Eq>(mut items: impl Iterator<Item = T>, most: usize) -> bool {
        let mut seen = HashSet::new();
        items.all(|item| !seen.insert(item) || seen.len() <= most) && seen.len() > 1
    }
    match values {
        Values::Numbers(numbers) => few(numbers.iter().map(|number| number.to_bits()), most),
        Values::Text(cells) => few(cells.iter(), most),
        Values::Vectors { .. } => false,
    }
}

/// The longitude and the latitude, if the table has them for these rows.
pub fn map(columns: &[Column], rows: &[u32]) -> Option<[usize; 2]> {
    let find = |names: &[&str], most: f64| {
        columns.iter().position(|Column { name, values, .. }| {
            matches!(values, Values::Numbers(degrees)
                if words_of(name).iter().any(|word| names.contains(&word.as_str()))
                    && rows.iter().all(|&row| degrees[row as usize].abs() <= most))
        })
    };
    let latitude = find(&["lat", "latitude"], 90.0)?;
    let longitude = find(&["lon", "lng", "long", "longitude"], 360.0)?;
    (longitude != latitude).then_some([longitude, latitude])
}

/// Whether the rows are directions: vectors in one cell, or many columns that are alike, lie about
/// zero and have rows of much the same length.
pub fn are_embeddings(features: &[&Column], coding: &Coding) -> bool {
    let points = &coding.points;
    let lengths =
        points.rows().map(|row| row.iter().map(|value| value * value).sum::<f64>().sqrt());
    let (shortest, longest) = lengths.fold((f64::MAX, 0.0), |(a, b), x| (x.min(a), x.max(b)));
    let in_cells = features.iter().all(|column| matches!(column.values, Values::Vectors { .. }));
    let is_signed = |row: &[f64]| {
        let negative = row.iter().filter(|value| **value < 0.0).count();
        (row.len()..=3 * row.len()).contains(&(4 * negative))
    };
    let signed = 10 * points.rows().filter(|row| is_signed(row)).count() >= 9 * points.len();
    let many = points.dims() >= MANY_COLUMNS;
    let alike = points.dims() >= EMBEDDING_DIMENSIONS && signed && longest < 5.0 * shortest;
    shortest > 0.0 && many && (in_cells || alike || (signed && longest < 1.01 * shortest))
}

/// Whether the spreads differ widely, and not because some columns of one unit hardly vary, as the
/// corners of a picture do.
pub fn needs_standardizing(coding: &Coding) -> bool {
    let spreads = coding.spreads(&[Kind::Measurement, Kind::YesNo]);
    let mut ranges: Vec<f64> = spreads.iter().map(|spread| spread.range).collect();
    let widest = ranges.iter().copied().fold(0.0, f64::max);
    let share_a_unit = ranges.len() >= MANY_COLUMNS && 2.0 * median(&mut ranges) >= widest;
    let measured = coding.dimensions.iter().any(|dimension| dimension.kind == Kind::Measurement);
    measured && differ_widely(&spreads) && !share_a_unit
}
