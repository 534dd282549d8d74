//! How the distance between two points is measured.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::points::Points;
use crate::base::Mistake;
use crate::base::check::require;
use crate::base::error::Result;

/// How distances are measured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Metric {
    /// Along a straight line.
    #[default]
    Euclidean,
    /// Between rows scaled to length 1, which is `√(2 − 2 cos θ)`. It suits embeddings and word
    /// counts, where a row's direction matters and its length does not.
    Cosine,
}

impl Metric {
    /// Points whose Euclidean distances are the given points' distances in this metric.
    pub fn apply(self, points: &Points) -> Result<Cow<'_, Points>> {
        if self == Self::Euclidean {
            return Ok(Cow::Borrowed(points));
        }
        let mut data = points.data().to_vec();
        for (row, values) in data.chunks_mut(points.dims()).enumerate() {
            // Dividing by the largest keeps the squares in range, and makes multiples identical.
            let largest = values.iter().map(|value| value.abs()).fold(0.0, f64::max);
            require(largest > 0.0, Mistake::NoDirection { row })?;
            values.iter_mut().for_each(|value| *value /= largest);
            let length = values.iter().map(|value| value * value).sum::<f64>().sqrt();
            values.iter_mut().for_each(|value| *value /= length);
        }
        Ok(Cow::Owned(Points::unchecked(data, points.dims())))
    }
}
