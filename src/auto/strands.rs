//! A closer look, for when no gap lasts along the ladder.
//!
//! Thin curves that run side by side, such as the arms of a sparse spiral, are nearer to each other
//! than a point is to its 30th neighbour. Only a graph far narrower than the ladder's parts them.

use std::ops::RangeInclusive;

use super::judge::Trial;
use super::ladder::Ladder;
use super::widths::NEIGHBORS;
use crate::base::error::Result;
use crate::judge::{gap, stands_out};
use crate::spectral::eigen::ZERO;
use crate::spectral::graph::Affinity;

/// Half that of the ladder's narrowest rung.
const FACTOR: f64 = 0.09;
/// So narrow a graph also breaks a single curve by chance, but a break has only one neighbourhood
/// of points beside it. Strands have this many beside each border, and most of their points.
const BORDER: usize = 3;

/// The graph, and the `k` in the `range`, at which the points fall into strands, if they do.
pub fn find(ladder: &Ladder, range: RangeInclusive<usize>) -> Result<Option<(Affinity, usize)>> {
    let Some(links) = &ladder.links else { return Ok(None) };
    let rung = ladder.rung(FACTOR)?;
    let values = &rung.spectrum.values;
    let mut clear: Vec<usize> = range.filter(|&k| stands_out(values, k)).collect();
    clear.sort_by(|&a, &b| gap(values, b, ZERO).total_cmp(&gap(values, a, ZERO)));
    let are_strands = |&k: &usize| {
        let Trial { clusters, sizes, .. } = Trial::new(ladder, &rung, k);
        let least = (BORDER * links.count * (k - 1)).max(clusters.part_of.len() * 3 / 4);
        sizes[0] as usize >= NEIGHBORS && links.border(&clusters) >= least
    };
    Ok(clear.into_iter().find(are_strands).map(|k| (rung.sketch.graph, k)))
}
