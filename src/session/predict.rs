//! Labels for new points: each takes that of the nearest point that was clustered.

use crate::base::Mistake;
use crate::base::check::require;
use crate::base::error::Result;
use crate::data::metric::Metric;
use crate::data::points::Points;
use crate::neighbors::nearest_rows;
use crate::spectral::Cache;
use crate::spectral::space::Space;

/// In the points' own unit, nothing further out than this has a finite squared distance.
const FURTHEST: f64 = 1e150;

/// What a prediction needs of a result.
pub struct Labelled {
    pub labels: Vec<u32>,
    pub metric: Metric,
}

pub(super) fn run(cache: &mut Cache, last: Option<&Labelled>, points: &Points) -> Result<Vec<u32>> {
    let (dims, given) = (cache.points()?.dims(), points.dims());
    let Labelled { labels, metric } = last.ok_or(Mistake::NothingToPredictFrom)?;
    require(given == dims, Mistake::OtherColumns { given, dims })?;
    cache.measure(*metric)?;
    let Space { tree, unit, .. } = cache.space(0)?;
    // A constant column is as far from one point as from any other.
    let (low, high) = tree.corners(tree.root());
    let in_unit = |(column, value): (usize, &f64)| match low[column] < high[column] {
        true => (value / unit).clamp(-FURTHEST, FURTHEST),
        false => low[column],
    };
    let measured = metric.apply(points)?;
    let queries = measured.rows().flat_map(|row| row.iter().enumerate().map(in_unit)).collect();
    let nearest = nearest_rows(&tree.points, &Points::unchecked(queries, dims));
    Ok(nearest.into_iter().map(|(place, _)| labels[tree.row_at[place] as usize]).collect())
}
