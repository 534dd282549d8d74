//! Columns as numbers. A vector gives a dimension for each entry, and a category an indicator for
//! each of its values.
//!
//! Standardising an indicator would put a rare answer many deviations from the rest, and that one
//! column would decide the clusters. Instead, any two values of a category lie one typical
//! deviation of the measurements apart, however many values there are and however rare.

use super::groups::groups;
use super::rescale::{Spread, spreads};
use super::{check_lengths, is_missing};
use crate::base::check::require;
use crate::base::error::Result;
use crate::base::mistake::ColumnFault;
use crate::data::points::Points;
use crate::data::table::{Column, Values};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Measurement,
    /// Two numbers that are one apart, such as 0 and 1.
    YesNo,
    /// 1 for one of two values.
    Either,
    /// 1 for one of several values.
    OneOf,
}

pub struct Dimension {
    pub name: String,
    pub kind: Kind,
    /// Its column's place among the features.
    feature: usize,
}

pub struct Coding {
    pub points: Points,
    pub dimensions: Vec<Dimension>,
}

/// The rows that have every number. A missing category is a value of its own, unless all are missing.
pub fn complete_rows(features: &[&Column]) -> Result<Vec<u32>> {
    require(!features.is_empty(), ColumnFault::NoFeatures)?;
    let count = check_lengths(features.iter().copied())?;
    let (mut complete, mut answered) = (vec![true; count], vec![false; count]);
    for Column { values, .. } in features {
        for row in 0..count {
            let missing = is_missing(values, row);
            complete[row] &= !missing || matches!(values, Values::Text(_));
            answered[row] |= !missing;
        }
    }
    let rows = (0..count).filter(|&row| complete[row] && answered[row]);
    let rows: Vec<u32> = rows.map(|row| row as u32).collect();
    require(!rows.is_empty(), ColumnFault::NoCompleteRow)?;
    Ok(rows)
}

impl Coding {
    pub fn of(features: &[&Column], rows: &[u32]) -> Result<Self> {
        let count = check_lengths(features.iter().copied())?;
        let inside = rows.iter().all(|&row| (row as usize) < count);
        require(inside, ColumnFault::NoSuchRow { rows: count })?;

        let (mut dimensions, mut labels) = (Vec::new(), Vec::new());
        for (feature, Column { name, values, .. }) in features.iter().enumerate() {
            let mut add = |name, kind| dimensions.push(Dimension { name, kind, feature });
            match values {
                Values::Numbers(numbers) if is_yes_no(numbers, rows) => {
                    add(name.clone(), Kind::YesNo)
                }
                Values::Numbers(_) => add(name.clone(), Kind::Measurement),
                Values::Vectors { dims, .. } => {
                    (1..=*dims).for_each(|at| add(format!("{name}[{at}]"), Kind::Measurement));
                }
                Values::Text(_) => {
                    let groups = groups(values, rows)?;
                    match &groups.names[..] {
                        [_, second] => add(format!("{name} = {second}"), Kind::Either),
                        all => {
                            all.iter().for_each(|one| add(format!("{name} = {one}"), Kind::OneOf))
                        }
                    }
                    labels.push(groups.labels);
                }
            }
        }
        let dims = dimensions.len();
        Points::check_shape(rows.len().saturating_mul(dims), dims)?;

        let (mut data, mut labels, mut first) =
            (vec![0.0; rows.len() * dims], labels.into_iter(), 0);
        for own in dimensions.chunk_by(|a, b| a.feature == b.feature) {
            let targets = data.chunks_mut(dims).map(|point| &mut point[first..][..own.len()]);
            match &features[own[0].feature].values {
                Values::Numbers(values) | Values::Vectors { values, .. } => {
                    for (target, &row) in targets.zip(rows) {
                        target.copy_from_slice(&values[row as usize * own.len()..][..own.len()]);
                    }
                }
                Values::Text(_) => {
                    for (target, label) in targets.zip(labels.next().unwrap_or_default()) {
                        match own[0].kind {
                            Kind::Either => target[0] = label.into(),
                            _ => target[label as usize] = 1.0,
                        }
                    }
                }
            }
            first += own.len();
        }
        Ok(Self { points: Points::new(data, dims)?, dimensions })
    }

    pub fn names(&self) -> Vec<String> {
        self.dimensions.iter().map(|dimension| dimension.name.clone()).collect()
    }

    pub fn yes_no_features(&self) -> impl Iterator<Item = usize> {
        self.dimensions.iter().filter(|d| d.kind == Kind::YesNo).map(|d| d.feature)
    }

    /// The spreads of the dimensions of these kinds that vary at all.
    pub fn spreads(&self, kinds: &[Kind]) -> Vec<Spread> {
        let all = spreads(&self.points).into_iter().zip(&self.dimensions);
        all.filter(|(s, d)| s.deviation > 0.0 && kinds.contains(&d.kind)).map(|(s, _)| s).collect()
    }

    pub fn take_logarithms(&mut self) -> Result<()> {
        let mut data = self.points.data().to_vec();
        for (value, Dimension { name, kind, .. }) in
            data.iter_mut().zip(self.dimensions.iter().cycle())
        {
            if matches!(kind, Kind::Measurement | Kind::YesNo) {
                if *value <= -1.0 {
                    return Err(ColumnFault::NoLogarithms { name: name.clone() }.into());
                }
                *value = value.ln_1p();
            }
        }
        self.points = Points::unchecked(data, self.points.dims());
        Ok(())
    }

    /// The points to cluster, and the distance between two values of a category.
    pub fn into_points(self, standardize: bool) -> (Points, f64) {
        let measured = if standardize { Vec::new() } else { self.spreads(&[Kind::Measurement]) };
        let mean_deviation = measured.iter().map(|s| s.absolute() / measured.len() as f64).sum();
        let step = if measured.is_empty() { 1.0 } else { f64::min(mean_deviation, f64::MAX) };

        let (spreads, dims) = (spreads(&self.points), self.points.dims());
        let mut data = self.points.into_data();
        for (value, (dimension, spread)) in
            data.iter_mut().zip(self.dimensions.iter().zip(&spreads).cycle())
        {
            *value = match dimension.kind {
                Kind::Measurement if standardize => spread.score(*value),
                Kind::Measurement | Kind::YesNo => *value,
                Kind::Either => *value * step,
                // Two rows differ in two indicators at once.
                Kind::OneOf => *value * step * std::f64::consts::FRAC_1_SQRT_2,
            };
        }
        (Points::unchecked(data, dims), step)
    }
}

fn is_yes_no(numbers: &[f64], rows: &[u32]) -> bool {
    let values = rows.iter().map(|&row| numbers[row as usize]);
    let is_coded = |no: f64| {
        values.clone().all(|value| value == no || value == no + 1.0)
            && [no, no + 1.0].iter().all(|code| values.clone().any(|value| value == *code))
    };
    is_coded(0.0) || is_coded(1.0)
}
